import Tintproof
import TintproofFoundation
import TintproofRemote
import TintproofSystem
import TintproofThemeLog

enum PublishCommand {
  private static let site: Option<String, Never> = Option(
    name: SharedOptions.output.name, shortName: "-o", placeholder: "SITE",
    summary: "The folder to write, for a web server to serve.", completion: .folders)
  private static let key: Option<String, Never> = Option(
    name: "--key", placeholder: "KEY",
    summary: "An OpenSSH private key to sign with. Repeat it while you change keys.",
    completion: .files)
  private static let serial: Option<Int, CommandError> = Option(
    name: "--serial", placeholder: "NUMBER",
    summary: "Clients reject a lower one than they have. The default is the Unix time.",
    parse: serialNumber)
  private static let force: Flag = Flag(
    name: SharedOptions.force.name, summary: "Replace what was published there before.")

  static let command: CommandDefinition = CommandDefinition(
    name: "publish", summary: "Sign each tenant's theme, as a site for any web server.",
    details: "If any tenant's theme is rejected, nothing is written and the exit status is 1.",
    operands: [
      Operand(
        name: "FOLDER", summary: "A folder of themes with its tenants.json.", completion: .folders)
    ],
    options: [site, key, serial, force],
    examples: [
      UsageExample("publish themes -o site --key signer", "Write site/ID.json for each tenant."),
      UsageExample("publish themes -o site --key old --key new --force", "Change keys."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    guard let path = arguments.outputPath else {
      throw CommandError("-o SITE is missing", help: "name the folder to write, as in -o site")
    }
    let keys = arguments.values(of: key)
    guard !keys.isEmpty else {
      throw CommandError(
        "--key is missing", help: "\"ssh-keygen -t ed25519 -f signer\" makes a key")
    }
    let serial = try arguments.value(of: serial) ?? Int(Date().timeIntervalSince1970)
    guard let themes = try acceptedThemes(in: arguments.operands[0], console: console) else {
      return .rejected
    }
    let site = try SiteFolder(path: path)
    try site.checkReplacing(themes.keys.sorted(), serial: serial)
    if !arguments.contains(force), site.tenants.contains(where: { themes[$0] != nil }) {
      throw CommandError(
        "\(path) already holds published themes", help: "add --force to replace them")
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
    let tenants = String.count(themes.count, "tenant")
    let signers = String.count(keys.count, "key")
    try console.output.print([
      "\(StyledLine.mark(passes: true)) \(path, .strong): \(tenants), serial \(serial), signed by \(signers)"
    ])
    return .success
  }

  private static func serialNumber(_ text: String) throws(CommandError) -> Int {
    if let number = Int(text), Payload.serials.contains(number) { return number }
    throw CommandError(
      "\(text.quotedForMessage) is not a serial",
      help: "write a whole number from 0 to \(Payload.serials.upperBound)")
  }

  /// The theme of each tenant. If any is rejected, prints a report and returns nil.
  private static func acceptedThemes(in folder: String, console: Console) throws -> [String: Theme]?
  {
    guard File.kind(at: folder) == .folder else {
      throw CommandError("there is no folder \(folder)")
    }
    let (file, themes) = ThemeLoader().checkTenantThemes(in: folder)
    guard file.status == .refused || !themes.isEmpty else {
      throw CommandError(
        file.findings.first?.message ?? "\(file.path) lists no tenant",
        help: #"it must give each tenant a theme's id, as in { "acme": "forest" }"#)
    }
    let refused = ([file] + themes.map(\.result)).filter { $0.status != .accepted }
    refused.forEach(ThemeLog.checked)
    guard refused.isEmpty else {
      let report = TextReport(channel: console.errors)
      try console.errors.write(report.pieces(of: refused.map { report.entry(for: Verdict($0)) }))
      console.report(["\("error:", .strong) nothing was published"])
      return nil
    }
    for result in [file] + themes.map(\.result) {
      // What was ignored or left out, but not advice about colours, which is for `validate`.
      for warning in result.findings where warning.appearance == nil {
        console.warn("\(warning.location?.description ?? result.path): \(warning.message)")
      }
    }
    var accepted: [String: Theme] = [:]
    for (tenants, result) in themes {
      for tenant in tenants { accepted[tenant] = result.theme }
    }
    return accepted
  }
}
