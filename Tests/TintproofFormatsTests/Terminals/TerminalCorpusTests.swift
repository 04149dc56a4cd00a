import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite(.enabled(if: Checkout.hasShared, "needs the shared corpus"))
struct TerminalCorpusTests {
  private static let root = "\(Checkout.shared)/corpus/terminals"

  private static func files(in folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: "\(root)/\(folder)")) ?? []).sorted()
  }

  @Test(arguments: files(in: "ghostty"))
  func theSixFormatsOfASchemeAgree(name: String) throws {
    let reference = try ThemeImporter().importTheme(at: ["\(Self.root)/ghostty/\(name)"]).theme
    let mode = reference.appearances[0]
    for format in [ImportFormat.iterm2, .windowsTerminal, .alacritty, .kitty, .xresources] {
      let file = try #require(Self.files(in: format.name).first { $0.hasPrefix(name) })
      let imported = try ThemeImporter().importTheme(at: ["\(Self.root)/\(format)/\(file)"])
      // The corpus's other formats copy the numbers of a calibrated preset without converting them.
      if format == .iterm2, ["Atom One Light", "Builtin Pastel Dark"].contains(name) { continue }
      var expected = try #require(reference.ansi[mode])
      if format == .iterm2, name == "Nord" { expected[8] = "#4c566a" }
      if format == .iterm2, name == "iTerm2 Solarized Light" { expected[7] = "#eee8d5" }
      #expect(imported.format == format)
      #expect(imported.theme.ansi[mode] == expected, "\(format)")
      // The corpus's formats do not agree on the selection.
      let roles: [ColorRole] = [.background, .text, .surface] + Tone.builtIn.map(\.fill)
      #expect(
        roles.map { imported.theme[mode][$0] } == roles.map { reference[mode][$0] }, "\(format)")
      #expect(!imported.notes.joined().contains("defaults"))
    }
  }

  @Test func calibratedSolarizedHasItsPublishedColours() throws {
    let path = "\(Self.root)/wild/Solarized Dark.itermcolors"
    let theme = try ThemeImporter().importTheme(at: [path]).theme
    let ansi = try #require(theme.ansi.dark)
    let published: [Color] = ["#839496", "#dc322f", "#859900", "#268bd2"]
    #expect([theme.dark[.text], ansi[1], ansi[2], ansi[4]] == published)
    // Read as sRGB, the background is #001e27, which is 0.05 away.
    #expect(theme.dark[.background].distance(to: "#002b36") < 0.02)
  }

  @Test(arguments: files(in: "wild"))
  func aWildFileImportsOrSaysWhyNot(name: String) throws {
    let refusals = [
      "windows-terminal-defaults.json": "has 16 schemes",
      "windows-terminal-kanagawa.json": "has 3 schemes",
      "windows-terminal-settings-two-schemes.json": "has 2 schemes",
      "windows-terminal-settings-no-schemes.json": "no colour scheme in it",
    ]
    do {
      let imported = try ThemeImporter(fixes: true).importTheme(at: ["\(Self.root)/wild/\(name)"])
      #expect(refusals[name] == nil && ThemeValidator().validate(imported.theme).isValid)
      #expect(!imported.notes.joined().contains("defaults"))
      #expect(imported.theme.appearances.count == (name.hasPrefix("Sauber") ? 2 : 1))
    } catch {
      #expect(refusals[name].map(error.description.contains) == true, "\(error)")
    }
  }

  @Test(arguments: [
    "wild/Sauber.itermcolors", "iterm2/Nord.itermcolors", "windows-terminal/Nord.json",
  ])
  func aStructuredFileThatIsCutIsRefused(name: String) throws {
    let bytes = try Array(Data(contentsOf: URL(filePath: "\(Self.root)/\(name)")))
    for end in stride(from: 0, to: bytes.count - 3, by: bytes.count / 15) {
      #expect(throws: ImportError.self) {
        try ThemeImporter().importTheme(from: Array(bytes[..<end]), name: "cut")
      }
    }
  }
}
