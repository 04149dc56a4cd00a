import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ANSIColorTests {
  /// A dark terminal whose red is lovely and whose blue cannot be read.
  private static let scheme: TerminalScheme = TerminalScheme(
    background: "#101010", foreground: "#e0e0e0",
    ansi: (0..<16).map { $0 == 1 ? "#ff8877" : Color(xtermIndex: $0) })

  private static func themes() throws -> [Theme] {
    let gray = TerminalScheme(
      background: "#757575", foreground: "#ffffff", ansi: Array(repeating: "#777777", count: 16))
    var strict = Theme.standard
    strict.level = .aaa
    return [
      .sunset, try strict.repaired().theme, Theme(id: "gray", name: "Gray", scheme: gray),
      Theme(id: "dark", name: "Dark", scheme: scheme),
    ]
  }

  private func style(_ parameters: String, depth: ColorDepth = .truecolor) throws -> CellStyle {
    let frame = ANSIText("\u{1B}[\(parameters)mx")
      .theme(Theme(id: "dark", name: "Dark", scheme: Self.scheme))
      .rendered(size: Size(width: 1, height: 1), options: ViewOptions(depth: depth))
    return try #require(frame.style(at: .zero))
  }

  @Test func aColorThatPassesIsDrawnAsItIs() throws {
    #expect(try style("31").foreground == .rgb("#ff8877"))
    #expect(try style("31").background == .rgb("#101010"))
    let own = try style("38;2;255;255;0;48;2;0;0;128")
    #expect([own.foreground, own.background] == [.rgb("#ffff00"), .rgb("#000080")])
    let indexed = try style("38;5;208;48;5;17", depth: .indexed)
    #expect([indexed.foreground, indexed.background] == [.indexed(208), .indexed(17)])
  }

  @Test func aColorThatFailsKeepsItsHueAndMovesNoFurtherThanItMust() throws {
    let blue = try #require(style("34").foreground.known)
    #expect(abs(blue.oklch.hue - Color(xtermIndex: 4).oklch.hue) < 2)
    #expect((4.5..<4.6).contains(blue.contrast(with: "#101010")))
    let indexed = try #require(style("34", depth: .indexed).foreground.known)
    #expect(abs(indexed.oklch.hue - blue.oklch.hue) < 30)
  }

  @Test func dimIsAFainterColorThatStillPasses() throws {
    let dim = try style("2;31")
    let ratio = try #require(dim.foreground.known).contrast(with: "#101010")
    #expect(ratio >= 4.5 && ratio < Color(rgb: 0xff8877).contrast(with: "#101010"))
    #expect(dim.attributes.isEmpty)
    #expect(try style("2").pair?.foreground == .textMuted)
  }

  @Test func attributesAreKept() throws {
    #expect(
      try style("1;3;4;7;9;35").attributes == [
        .bold, .italic, .underline, .reverse, .strikethrough,
      ])
  }

  @Test(arguments: [ColorDepth.basic, .mono])
  func withFewColorsWordsKeepTheTerminalsOwn(depth: ColorDepth) throws {
    let red = try style("1;31", depth: depth)
    #expect(red.foreground == .terminalDefault && red.attributes == .bold)
    let label = try style("30;42", depth: depth)
    #expect(label.background == .terminalDefault && label.attributes == .reverse)
  }

  @Test(arguments: [ColorDepth.truecolor, .indexed])
  func everyPairThatIsDrawnPasses(depth: ColorDepth) throws {
    var random = SeededGenerator(seed: 4)
    let grounds: [Ground] = [.surface(.background), .surface(.diffAdded), .fill(.primary)]
    for theme in try Self.themes() {
      for appearance in theme.appearances {
        for ground in grounds {
          let text = (0..<24).map { _ in Self.randomLetter(using: &random) }.joined()
          let frame = ANSIText(text).background(ground).theme(theme, appearance: appearance)
            .rendered(size: Size(width: 24, height: 1), options: ViewOptions(depth: depth))
          #expect(frame.text == String(repeating: "x", count: 24) + "\n")
          for x in 0..<24 {
            let style = try #require(frame.style(at: Point(x: x, y: 0)))
            let ink = try #require(style.foreground.known)
            let ratio = try ink.contrast(with: #require(style.background.known))
            #expect(ratio >= theme.level.textRatio, "\(theme.id) \(ground): \(style)")
          }
        }
      }
    }
  }

  /// A letter that always has a colour, and often the same one behind it.
  private static func randomLetter(using random: inout SeededGenerator) -> String {
    func byte() -> UInt8 { UInt8.random(in: 0...255, using: &random) }
    func color() -> String {
      ["5;\(byte() % 16)", "5;\(byte())", "2;\(byte());\(byte());\(byte())"][Int(byte() % 3)]
    }
    let first = color()
    let colors = [
      "38;\(first)", "48;\(first)", "38;\(first);48;\(first)", "38;\(first);48;\(color())",
    ]
    return "\u{1B}[0;\(colors[Int(byte() % 4)]);\(["1", "2", "7", "8"][Int(byte() % 4)])mx"
  }
}
