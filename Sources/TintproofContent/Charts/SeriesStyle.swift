import Tintproof
import TintproofViews

/// The colour and the glyphs of one series.
struct SeriesStyle {
  enum Pen: Equatable {
    /// Braille, which has eight dots to a cell.
    case dots
    /// Blocks, which have eight heights to a cell.
    case blocks
    /// Box-drawing glyphs, indexed by their arms: left (1), right (2), up (4) and down (8).
    case box([Character])
    /// One glyph in every cell.
    case symbol(Character)
  }

  let stroke: Stroke
  let pen: Pen
  /// What stands for the series in the legend.
  let sample: String

  /// Whether a glyph of its own, and not only its colour, tells the series from the others.
  var isPatterned: Bool {
    if case .symbol = pen { true } else { false }
  }

  /// The number of chart roles in a theme.
  private static let colorCount: Int = 8

  private static let linePens: [Pen] =
    ["━╸╺━╹┛┗┻╻┓┏┳┃┫┣╋", "─╴╶─╵╯╰┴╷╮╭┬│┤├┼", "════║╝╚╩║╗╔╦║╣╠╬"].map { Pen.box(Array($0)) }
    + "•×○+◇".map(Pen.symbol)
  private static let fillPens: [Pen] = "█░▓▒▚╱╳╲".map(Pen.symbol)
  private static let asciiLinePens: [Pen] = "*+o~x^".map(Pen.symbol)
  private static let asciiFillPens: [Pen] = "#:=%/@&$".map(Pen.symbol)
  private static let sparePens: [Pen] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map(Pen.symbol)

  /// The finest glyphs if colour tells the series apart, and otherwise different ones for each.
  static func styles(for series: [ChartContent], hasColor: Bool, isASCII: Bool) -> [SeriesStyle] {
    let isFine = !isASCII && series.count <= (hasColor ? colorCount : 1)
    let hasOneFill = series.count { $0.kind != .line } == 1
    var lines = (isASCII ? asciiLinePens : linePens)[...]
    var fills = (isASCII ? asciiFillPens : hasOneFill ? [.blocks] : fillPens)[...]
    return series.enumerated().map { index, content in
      let fine: Pen = content.kind == .bar ? .blocks : .dots
      let pen = isFine ? fine : content.kind == .line ? lines.popFirst() : fills.popFirst()
      return SeriesStyle(
        kind: content.kind, stroke: .chart(index + 1),
        pen: pen ?? sparePens[index % sparePens.count])
    }
  }

  private init(kind: ChartContent.Kind, stroke: Stroke, pen: Pen) {
    self.stroke = stroke
    self.pen = pen
    sample =
      switch pen {
      case .dots where kind == .line: "━━"
      case .dots, .blocks: "■"
      case .box(let glyphs): String(repeating: glyphs[0], count: 2)
      case .symbol(let glyph): String(repeating: glyph, count: 2)
      }
  }
}
