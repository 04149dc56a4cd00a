import Tintproof
import TintproofRemote
import TintproofSystem
import TintproofThemeLog

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

enum PublishCommand {
  private static let site: Option = Option(
    name: Option.output.name, shortName: "-o", value: .text("SITE"),
    summary: "The folder to write, for a web server to serve.")
  private static let key: Option = Option(
    name: "--key", value: .text("KEY"),
    summary: "An OpenSSH private key to sign with. Repeat it while you change keys.")
  private static let serial: Option = Option(
    name: "--serial", value: .text("NUMBER"),
    summary: "Clients refuse a lower one than they have. The default is the Unix time.")
  private static let force: Option = Option(
    name: Option.force.name, summary: "Replace what was published there before.")

  static let command: Command = Command(
    name: "publish", summary: "Sign each tenant's theme, as a site for any web server.",
    details: "If any tenant's theme is refused, nothing is written and the exit status is 1.",
    operands: [Operand(name: "FOLDER", summary: "A folder of themes with its tenants.json.")],
    options: [site, key, serial, force],
    examples: [
      Command.Example("publish themes -o site --key signer", "Write site/ID.json for each tenant."),
      Command.Example("publish themes -o site --key old --key new --force", "Change keys."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    guard let path = arguments.outputPath else {
      throw Failure("-o SITE is missing", help: "name the folder to write, as in -o site")
    }
    guard let keys = arguments.values[key.name] else {
      throw Failure("--key is missing", help: "\"ssh-keygen -t ed25519 -f signer\" makes a key")
    }
    let serial = try serial(in: arguments)
    guard let themes = try acceptedThemes(in: arguments.operands[0], console: console) else {
      return .refused
    }
    let site = SiteFolder(path: path)
    try site.checkReplacing(themes.keys.sorted(), serial: serial)
    if !arguments.contains(force), site.tenants.contains(where: { themes[$0] != nil }) {
      throw Failure("\(path) already holds published themes", help: "add --force to replace them")
    }
    let signatures = SSHSignatures(environment: console.environment.variables)
    let publisher = ThemePublisher(keys: keys, signatures: signatures)
    try await Interruption.deferred {
      try await site.write(publisher.envelopes(forAccepted: themes, serial: serial))
    }
    for tenant in site.tenants where themes[tenant] == nil {
      let file = (try? site.file(of: tenant)) ?? tenant
      console.warn("\(file) is for a tenant that is no longer listed; delete it to withdraw it")
    }
    let (tenants, signers) = (String.count(themes.count, "tenant"), String.count(keys.count, "key"))
    try console.output.print([
      "\(Line.mark(passes: true)) \(path, .strong): \(tenants), serial \(serial), signed by \(signers)"
    ])
    return .success
  }

  private static func serial(in arguments: Arguments) throws(Failure) -> Int {
    guard let text = arguments[serial] else { return Int(Date().timeIntervalSince1970) }
    if let number = Int(text), Payload.serials.contains(number) { return number }
    throw Failure(
      "\(text.quotedForMessage) is not a serial",
      help: "write a whole number from 0 to \(Payload.serials.upperBound)")
  }

  /// The theme of each tenant, or nil after a report of those that are refused.
  private static func acceptedThemes(in folder: String, console: Console) throws -> [String: Theme]?
  {
    guard File.kind(at: folder) == .folder else { throw Failure("there is no folder \(folder)") }
    let (file, themes) = ThemeLoader().checkTenantThemes(in: folder)
    guard file.status == .refused || !themes.isEmpty else {
      throw Failure(
        file.findings.first?.message ?? "\(file.path) lists no tenant",
        help: #"it must give each tenant a theme's id, as in { "acme": "forest" }"#)
    }
    let refused = ([file] + themes.map(\.result)).filter { $0.status != .accepted }
    refused.forEach(ThemeLog.checked)
    guard refused.isEmpty else {
      let report = TextReport(channel: console.errors)
      try console.errors.write(report.bytes(of: refused.map { report.entry(for: Verdict($0)) }))
      console.remark(["\("error:", .strong) nothing was published"])
      return nil
    }
    var accepted: [String: Theme] = [:]
    for (tenants, result) in themes {
      for tenant in tenants { accepted[tenant] = result.theme }
    }
    return accepted
  }
}
