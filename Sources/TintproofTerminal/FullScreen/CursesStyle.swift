internal import CNcurses
import Tintproof
import TintproofViews

/// A style as ncurses takes it.
struct CursesStyle {
  /// A space in this style.
  let blank: cchar_t
  /// The background colour, or `nil` if a space also shows an attribute such as underline.
  let spaceColor: Int32?
  let isReadable: Bool

  /// Whether a space looks the same in this style as in `other`.
  func canDrawSpace(of other: CursesStyle) -> Bool {
    isReadable && spaceColor != nil && spaceColor == other.spaceColor
  }
}

/// Gives each pair of colours an ncurses pair number.
///
/// `alloc_pair` fails for good after 65,537 pairs, and redefining a number makes ncurses search the
/// screen for it. So each new pair gets a fresh number, and the whole cache is reset when it is full.
struct CursesStyleCache {
  private static let pairsBeforeReset: Int = 1 << 14

  private let colorCount: Int32
  private let attributes: [(attribute: TextAttributes, bits: attr_t)] = [
    (.bold, tp_bold), (.dim, tp_dim), (.italic, tp_italic), (.underline, tp_underline),
    (.reverse, tp_reverse), (.strikethrough, tp_invisible),
  ]
  private var pairs: [SIMD2<Int32>: Int32] = [:]

  init(curses: Curses) {
    colorCount = curses.colorCount
  }

  var isFull: Bool { pairs.count > Self.pairsBeforeReset }

  /// Forgets every pair. ncurses must then be given all of the screen again.
  mutating func reset() {
    pairs.removeAll()
    reset_color_pairs()
    use_default_colors()
  }

  mutating func style(for style: CellStyle) -> CursesStyle {
    let pair = pair(SIMD2(number(of: style.foreground), number(of: style.background)))
    let bits = attributes.reduce(0) { style.attributes.contains($1.attribute) ? $0 | $1.bits : $0 }
    return CursesStyle(
      blank: tp_blank(bits, pair),
      spaceColor: style.marksSpaces ? nil : number(of: style.background),
      isReadable: style.hasReadableForeground)
  }

  private mutating func pair(_ colors: SIMD2<Int32>) -> Int32 {
    if colors == SIMD2(-1, -1) { return 0 }
    if let known = pairs[colors] { return known }
    let fresh = Int32(pairs.count + 1)
    guard init_extended_pair(fresh, colors.x, colors.y) == OK else { return 0 }
    pairs[colors] = fresh
    return fresh
  }

  /// -1 is the terminal's default.
  private func number(of color: CellColor) -> Int32 {
    let number: Int32 =
      switch color {
      case .terminalDefault: -1
      case .indexed(let index): Int32(index)
      case .rgb(let color): TerminfoEntry.directColorBase + Int32(color.rgb)
      }
    return number < colorCount ? number : -1
  }
}
