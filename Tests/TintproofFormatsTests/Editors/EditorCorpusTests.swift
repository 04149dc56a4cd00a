import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite(.enabled(if: Checkout.hasShared, "The corpus is not beside the checkout."))
struct EditorCorpusTests {
  static func files(in folders: String...) -> [String] {
    folders.flatMap { folder in
      let root = "\(Checkout.shared)/corpus/\(folder)"
      return (FileManager.default.subpaths(atPath: root) ?? []).filter { $0.contains(".") }
        .map { "\(root)/\($0)" }
    }
  }

  @Test(arguments: files(in: "base16", "base24"))
  func importsScheme(path: String) throws {
    let text = try String(contentsOfFile: path, encoding: .utf8)
    let slots = text.matches(of: /base([01][0-9A-F]): *"#?(\w{6})"/)
      .reduce(into: [Substring: String]()) { $0[$1.1] = "#" + $1.2.lowercased() }
    let brights = path.contains("/base24/") ? "12 14 13 16 17 15" : "08 0B 0A 0D 0E 0C"
    let expected = "00 05 00 08 0B 0A 0D 0E 0C 05 03 \(brights) 07".split(separator: " ")
    let theme = try ThemeImporter().importTheme(at: [path]).theme
    let mode = theme.appearances[0]
    let found = [theme[mode][.background], theme[mode][.text]] + (theme.ansi[mode] ?? [])
    #expect(found.map(\.description) == expected.map { slots[$0] ?? "missing" })
    #expect(EditorFixtures.keepsPromise(theme))
  }

  @Test(arguments: files(in: "vscode"))
  func importsTheme(path: String) throws {
    let theme = try ThemeImporter().importTheme(at: [path]).theme
    let mode: Appearance =
      path.split(separator: "/").last?.contains("light") == true ? .light : .dark
    #expect(theme.appearances == [mode] && EditorFixtures.keepsPromise(theme))
    var found = ["editor.background": theme[mode][.background]]
    found["editor.foreground"] = theme[mode][.text]
    let hues = ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"]
    for (name, color) in zip(hues + hues.map { "Bright" + $0 }, theme.ansi[mode] ?? []) {
      found["terminal.ansi" + name] = color
    }
    for line in try String(contentsOfFile: path, encoding: .utf8).split(whereSeparator: \.isNewline)
    {
      let parts = line.split(separator: "\"").map(String.init)
      guard parts.count > 3, !parts[0].contains("//"), let color = found[parts[1]],
        [4, 7].contains(parts[3].count)
      else { continue }
      #expect(try color == Color(css: parts[3]), "\(line)")
    }
  }

  @Test(arguments: [
    ("hc_black.json", "#000000 #ffffff"), ("include-chain/dark_plus.json", "#1e1e1e #d4d4d4"),
    ("synthwave-color-theme.json", "#262335 #bbbbbb"),
  ])
  func findsColorsOutsideColors(name: String, pair: String) throws {
    let path = "\(Checkout.shared)/corpus/vscode/\(name)"
    let dark = try ThemeImporter().importTheme(at: [path]).theme.dark
    #expect("\(dark[.background]) \(dark[.text])" == pair)
  }
}
