import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct TemplateFilterTests {
  func output(_ expression: String, _ theme: Theme = .forest) throws -> ExportTemplate.Output {
    try ExportTemplate("{{ \(expression) }}").filled(with: theme)
  }

  func colors(_ count: Int, using random: inout SeededGenerator) -> [Color] {
    (0..<count).map { _ in Color(rgb: .random(in: 0...0xff_ffff, using: &random)) }
  }

  /// WCAG 2's formula, written out so that it does not share the library's code.
  func ratio(_ first: Color, _ second: Color) -> Double {
    func linear(_ channel: UInt8) -> Double {
      let value = Double(channel) / 255
      return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    let levels = [first, second].map { color -> Double in
      let luminance = 0.2126 * linear(color.red) + 0.7152 * linear(color.green)
      return luminance + 0.0722 * linear(color.blue) + 0.05
    }
    return max(levels[0] / levels[1], levels[1] / levels[0])
  }

  @Test(arguments: [
    ("#0B5CAD", "#0b5cad"), ("#0b5cad | hex", "0b5cad"), ("#0b5cad | hex | upper", "0B5CAD"),
    ("#0b5cad | rgb", "11, 92, 173"), ("#0b5cad | sgr", "11;92;173"),
    ("#0b5cad | x11", "rgb:0b/5c/ad"), ("#0b5cad | red", "11"), ("#0b5cad | green", "92"),
    ("#0b5cad | blue", "173"), ("#336699 | red | fraction", "0.2"), ("255 | fraction", "1"),
    ("#336699 | hsl", "hsl(210.0, 50.0%, 40.0%)"), ("#f0f | hsl", "hsl(300.0, 100.0%, 50.0%)"),
    ("#fff | oklch", "oklch(1.0 0 0)"), ("#f00 | oklch", "oklch(0.627955 0.257683 29.2339)"),
    ("#123 | mix #fff 0", "#112233"), ("#123 | mix #fff 1", "#ffffff"),
    // Half way in OKLab is a lightness of 0.5, which is a luminance of 0.125.
    ("#000 | mix #fff 0.5", "#636363"),
    // These two are in xterm's colour cube: 16 + 36r + 6g + b.
    ("#00005f | index", "17"), ("#ffd700 | indexOn #00005f", "220"),
    // The lightest greys that reach 4.6 and 3.1 on white.
    ("#ccc | on #fff", "#757575"), ("#ccc | markOn #fff", "#929292"), ("#00f | on #fff", "#0000ff"),
    (#""onPrimary 2-B" | snake"#, "on_primary_2_b"), (#""onPrimary" | kebab"#, "on-primary"),
    (#""on-primary" | pascal"#, "OnPrimary"), (#""On primary" | camel"#, "onPrimary"),
    (#""ÉA" | lower"#, "éa"), (#""it's" | vim"#, "'it''s'"), ("isDark | not", "false"),
    (#""a */ --> vim: é" | comment"#, "a - vim é"),
  ])
  func gives(expression: String, expected: String) throws {
    #expect(try output(expression).text == expected)
  }

  @Test(arguments: ["hsl", "oklch"])
  func aNotationKeepsTheColour(filter: String) throws {
    var random = SeededGenerator(seed: 20)
    let colors = colors(200, using: &random) + [.black, .white, "#0000ff", "#010000", "#fffffe"]
    let template = colors.map { "{{ \($0) | \(filter) }}\n" }.joined()
    let lines = try ExportTemplate(template).filled(with: .forest).text.split(separator: "\n")
    #expect(try lines.map { try Color(css: String($0)) } == colors)
  }

  @Test(arguments: [("forest", 4.5), ("high-contrast", 7.0)])
  func onPassesOrNoGreyDoes(id: String, needed: Double) throws {
    var random = SeededGenerator(seed: 21)
    let theme = try #require(Theme.builtIn.first { $0.id == id })
    for round in 0..<40 {
      let grounds = colors(1 + round % 5, using: &random)
      let list = grounds.map(\.description).joined(separator: " ")
      let result = try output("\(colors(1, using: &random)[0]) | on \(list)", theme)
      let passes = { (ink: Color) in grounds.allSatisfy { ratio(ink, $0) >= needed } }
      #expect(passes(try Color(css: result.text)) == result.warnings.isEmpty, "\(list)")
      if !result.warnings.isEmpty {
        #expect(!(0...255).contains { passes(Color(rgb: 0x01_0101 * $0)) }, "\(list)")
      }
    }
  }

  @Test func indexOnPassesOnTheBackgroundsIndex() throws {
    var random = SeededGenerator(seed: 22)
    let pairs = (0..<60).map { _ in colors(2, using: &random) }
    let template =
      pairs.map { "{{ \($0[0]) | indexOn \($0[1]) }} {{ \($0[1]) | index }}\n" }.joined()
      + "{{ for p in pairs }}{{ p.foreground | indexOn p.background }} "
      + "{{ p.background | index }}\n{{ end }}"
    for line in try ExportTemplate(template).filled(with: .forest).text.split(separator: "\n") {
      let indexes = line.split(separator: " ").compactMap { Int($0) }
      // The first 16 are the user's own, so they promise nothing.
      try #require(indexes.count == 2 && indexes.allSatisfy { $0 >= 16 })
      #expect(ratio(xterm(indexes[0]), xterm(indexes[1])) >= 4.5, "\(line)")
    }
  }

  private func xterm(_ index: Int) -> Color {
    guard index < 232 else { return Color(rgb: .init(0x01_0101 * (8 + 10 * (index - 232)))) }
    let steps = [0, 95, 135, 175, 215, 255]
    let channels = [36, 6, 1].map { steps[(index - 16) / $0 % 6] }
    return Color(rgb: .init(channels.reduce(0) { $0 << 8 | $1 }))
  }

  /// Each reader prints the name from the file in `$0`.
  @Test(
    .enabled(if: Checkout.canRun("vim") && Checkout.canRun("python3"), "needs vim and python3"),
    arguments: [
      ("printf %s {{ name | shell }}", "sh \"$0\""),
      (
        "call writefile([{{ name | vim }}], 'out', 'b')",
        "vim -es -u NONE -i NONE --cmd 'set encoding=utf-8' -S \"$0\" -c q; cat out"
      ),
      ("print({{ name | json }}, end='')", "python3 -X utf8 \"$0\""),
      ("{{ name | json }}", python("json.load(file)")),
      ("a = {{ name | json }}", python("tomllib.load(file)['a']")),
      (#"<a b="{{ name | xml }}"/>"#, python("tree.parse(file).getroot().get('b')")),
      (
        #"<!--{{ name | comment }}--><a>{{ name | xml }}</a>"#,
        python("tree.parse(file).getroot().text")
      ),
    ])
  func aRealParserGetsTheNameBack(template: String, reader: String) throws {
    var random = SeededGenerator(seed: 23)
    let pieces = "\"'\\`$(){}<>&|#!*/-] \u{301}é配🎨\n\r\0\u{1b}\u{85}\u{2028}u0".unicodeScalars
    var theme = Theme.forest
    theme.name = Theme.awkwardName
    theme.name.unicodeScalars += (0..<2000).compactMap { _ in pieces.randomElement(using: &random) }
    let folder = try TemporaryFolder()
    let file = try folder.write("file", ExportTemplate(template).filled(with: theme).text)
    let process = Process()
    process.executableURL = URL(filePath: "/bin/sh")
    process.arguments = ["-c", "cd \"${0%/*}\"; { \(reader); } </dev/null >read", file]
    try process.run()
    process.waitUntilExit()
    #expect(try Array(folder.read("read").utf8) == Array(output("name", theme).text.utf8))
  }

  private static func python(_ expression: String) -> String {
    "python3 -X utf8 -c \"import json, tomllib, xml.etree.ElementTree as tree; "
      + "file = open('file', 'rb'); print(\(expression), end='')\""
  }
}
