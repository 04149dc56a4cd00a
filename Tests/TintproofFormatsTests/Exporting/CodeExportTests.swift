import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// The exports for VS Code, bat, delta and lazygit. Tests/Consumers loads them in those programs.
struct CodeExportTests {
  static let cases: [(Theme, Appearance)] =
    [
      (.forest, .light), (.awkward, .dark), (.highContrast, .light), (.highContrast, .dark),
    ] + brands

  static var brands: [(Theme, Appearance)] {
    var random = SeededGenerator(seed: 20)
    return (0..<6).map { index in
      let brand = Color(rgb: .random(in: 0...0xff_ffff, using: &random))
      let theme = BrandTheme(id: "brand", brand: brand, level: index < 4 ? .aa : .aaa).theme
      return (theme, index.isMultiple(of: 2) ? .light : .dark)
    }
  }

  struct Style: Decodable { let foreground: String? }
  struct Rule: Decodable { let settings: Style }

  struct VSCodeFile: Decodable {
    let name: String
    let colors: [String: String]
    let tokenColors: [Rule]

    init(_ theme: Theme, _ mode: Appearance) throws {
      let json = theme.exported(as: .vscode, appearance: mode).split(separator: "\n")
        .drop { $0.hasPrefix("//") }.joined(separator: "\n")
      self = try JSONDecoder().decode(Self.self, from: Data(json.utf8))
    }

    /// The colour that these keys make, each drawn over the one before.
    func color(_ keys: [String]) throws -> Color {
      try keys.reduce(Color.black) { ground, key in
        let hex = try #require(colors[key], "\(key)")
        let top = try Color(css: String(hex.prefix(7)))
        let alpha = Double(Int(hex.dropFirst(7), radix: 16) ?? 255) / 255
        func blend(_ channel: KeyPath<Color, UInt8>) -> UInt8 {
          let (from, to) = (Double(ground[keyPath: channel]), Double(top[keyPath: channel]))
          return UInt8((from + (to - from) * alpha).rounded())
        }
        return Color(red: blend(\.red), green: blend(\.green), blue: blend(\.blue))
      }
    }
  }

  func worstRatio(of rules: [Rule], on grounds: [Color]) throws -> Double {
    let inks = try rules.compactMap(\.settings.foreground).map { try Color(css: $0) }
    return try #require(inks.flatMap { grounds.map($0.contrast(with:)) }.min())
  }

  @Test(arguments: cases)
  func vscodeIsReadable(theme: Theme, mode: Appearance) throws {
    let file = try VSCodeFile(theme, mode)
    #expect(file.name == theme.name)
    let highlights = [
      [], ["editor.findMatchHighlightBackground"], ["editor.wordHighlightBackground"],
      ["diffEditor.insertedLineBackground", "diffEditor.insertedTextBackground"],
      ["diffEditor.removedLineBackground", "diffEditor.removedTextBackground"],
    ]
    let grounds = try ["background", "lineHighlightBackground", "selectionBackground"]
      .flatMap { line in try highlights.map { try file.color(["editor.\(line)"] + $0) } }
    #expect(try worstRatio(of: file.tokenColors, on: grounds) >= theme.level.textRatio)
    #expect(grounds[3].distance(to: theme[mode][.diffAddedStrong]) < 0.01)

    let row = try file.color(["list.activeSelectionBackground"])
    #expect(row.distance(to: theme[mode][.surfaceRaised]) >= 0.03)

    // VS Code names a label and its background alike.
    let pairs = file.colors.keys
      .map { ($0, $0.replacing("foreground", with: "background").replacing("Fore", with: "Back")) }
      .filter { $0 != $1 && file.colors[$1] != nil }
    #expect(pairs.count > 25)
    for (ink, ground) in pairs {
      let ratio = try file.color([ink]).contrast(with: file.color(["editor.background", ground]))
      #expect(ratio >= theme.level.textRatio, "\(ink)")
    }
  }

  @Test(arguments: cases)
  func vscodesSelectionShows(theme: Theme, mode: Appearance) throws {
    let file = try VSCodeFile(theme, mode)
    let page = try file.color(["editor.background"])
    #expect(try file.color(["editor.selectionBackground"]).contrast(with: page) >= 1.1)
  }

  @Test(arguments: Appearance.allCases)
  func vscodeImportsAgain(mode: Appearance) throws {
    let theme = Theme.forest
    let text = theme.exported(as: .vscode, appearance: mode)
    let back = try ThemeImporter().importTheme(from: Array(text.utf8), name: "export").theme
    let kept: [ColorRole] = [.background, .surface, .text, .primary, .focus]
    #expect(kept.filter { back[mode][$0] != theme[mode][$0] } == [])
    #expect(back.appearances == [mode] && back.ansi[mode] == theme.ansiColors(for: mode))
  }

  @Test(arguments: cases)
  func tmThemeIsReadableOnEachOfDeltasBackgrounds(theme: Theme, mode: Appearance) throws {
    struct File: Decodable { let settings: [Rule] }
    let text = theme.exported(as: .tmTheme, appearance: mode)
    let rules = try PropertyListDecoder().decode(File.self, from: Data(text.utf8)).settings
    let grounds = try theme.exported(as: .delta, appearance: mode)
      .components(separatedBy: "syntax #").dropFirst().map { try Color(css: "#" + $0.prefix(6)) }
    #expect(Set(grounds).count == 6)
    let page = theme[mode][.background]
    #expect(try worstRatio(of: rules, on: grounds + [page]) >= theme.level.textRatio)
  }

  @Test func deltaQuotesTheId() {
    var theme = Theme.forest
    theme.id = #"a"; b\ #c"#
    #expect(theme.exported(as: .delta).contains(#"  syntax-theme = "a\"; b\\ #c""# + "\n"))
  }

  @Test func lazygitFillsTheSelectedRowOnlyWhereBrightColorsStayReadable() {
    var theme = Theme.standard
    theme.light[.background] = .white
    theme.light[.selection] = "#d0e0ff"
    func row(bright: Color) -> Substring? {
      theme.ansi.light = Array(repeating: bright, count: 16)
      return theme.exported(as: .lazygit, appearance: .light).split(separator: "\n")
        .first { $0.contains(" selectedLineBgColor") }?.split(separator: " ").last
    }
    #expect(row(bright: .black) == "['#d0e0ff']")
    // This grey has 4.54:1 on white, so it fails on anything that is visibly darker.
    #expect(row(bright: "#767676") == "[underline]")
  }
}
