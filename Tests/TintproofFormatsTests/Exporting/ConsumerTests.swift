import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// Exports as other people's parsers read them.
@Suite(.enabled(if: Python.isReady, "needs python3-yaml and python3-jsonschema"))
struct ConsumerTests {
  let dark = Theme.awkward.dark
  let ansi = Theme.awkward.ansi.dark ?? []
  let hexName = Theme.awkwardName.utf8.map { String(format: "%02x", $0) }.joined()

  func read(_ format: ExportFormat) throws -> [String: String] {
    try Python.read(Theme.awkward.exported(as: format), as: format.name)
  }

  func colors(_ keys: [String], in values: [String: String]) -> [Color?] {
    keys.map { try? Color(css: values[$0] ?? "") }
  }

  @Test func tomllibReadsAlacritty() throws {
    let names = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]
    let keys =
      ["primary.background", "primary.foreground", "selection.background", "selection.text"]
      + ["normal", "bright"].flatMap { table in names.map { "\(table).\($0)" } }
    let roles: [ColorRole] = [.background, .text, .selection, .onSelection]
    #expect(
      colors(keys.map { "colors.\($0)" }, in: try read(.alacritty)) == roles.map { dark[$0] } + ansi
    )
  }

  @Test func pyYAMLReadsBase16() throws {
    let values = try read(.base16)
    let keys = ["00", "05", "08", "0D"].map { "palette.base\($0)" }
    #expect(colors(keys, in: values) == [dark[.background], dark[.text], ansi[1], ansi[4]])
    #expect(values["name"] == hexName)
  }

  @Test func plistlibReadsITerm() throws {
    let keys = ["Background", "Foreground", "Selection"] + (0..<16).map { "Ansi \($0)" }
    let roles: [ColorRole] = [.background, .text, .selection]
    #expect(
      colors(keys.map { "\($0) Color" }, in: try read(.iterm2)) == roles.map { dark[$0] } + ansi)
  }

  @Test func jsonReadsWindowsTerminal() throws {
    let values = try read(.windowsTerminal)
    let keys = ["background", "foreground", "black", "purple", "brightBlack", "brightWhite"]
    let expected = [dark[.background], dark[.text], ansi[0], ansi[5], ansi[8], ansi[15]]
    #expect(colors(keys, in: values) == expected)
    #expect(values["name"] == hexName)
  }

  @Test(arguments: ["hex", "components"])
  func jsonReadsTokens(part: String) throws {
    let values = try read(.dtcg)
    let tokens = dark.roles.map { "dark.\($0)" } + (0..<16).map { "ansi.dark.\($0)" }
    let expected = dark.roles.map { dark[$0] } + ansi
    #expect(colors(tokens.map { "\($0).$value.\(part)" }, in: values) == expected)
    #expect(values["$description"] == hexName && values["motion.slow.$value.value"] == "500")
  }

  @Test(.enabled(if: Checkout.hasShared, "needs the DTCG schema in ../shared"))
  func theOfficialSchemaAcceptsTokens() throws {
    let schema = Checkout.shared + "/corpus/dtcg/schema/2025.10"
    var theme = Theme.awkward
    theme.dark[Tone("$a.{b}").fill] = "#b197fc"
    let text = theme.exported(as: .dtcg)
    #expect(try Python.read(text, as: "schema", schema).isEmpty)
    let spoiled = text.replacingOccurrences(of: "\"ms\"", with: "\"min\"")
    #expect(try !Python.read(spoiled, as: "schema", schema).isEmpty)
  }
}

/// The system's Python, which is the one that Debian's packages are for.
private enum Python {
  static let isReady =
    ProcessInfo.processInfo.environment["TINTPROOF_REQUIRE_TOOLS"] == "1"
    || (try? run(["-c", "import jsonschema, tomllib, yaml"]))?.status == 0

  static func read(_ text: String, as kind: String, _ more: String...) throws -> [String: String] {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let script = Checkout.root + "/Tests/Consumers/read_export.py"
    let (status, output) = try run([script, kind, folder.write("export", text)] + more)
    try #require(status == 0, "\(output)")
    let pairs = output.split(separator: "\n").map { $0.components(separatedBy: "=") }
    return Dictionary(pairs.map { ($0[0], $0.dropFirst().joined(separator: "=")) }) { $1 }
  }

  private static func run(_ arguments: [String]) throws -> (status: Int32, output: String) {
    let process = Process()
    let pipe = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/python3")
    process.arguments = ["-W", "ignore"] + arguments
    process.standardOutput = pipe
    process.standardError = pipe
    try process.run()
    let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    return (process.terminationStatus, output)
  }
}
