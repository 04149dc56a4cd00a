internal import CNcurses
import Tintproof
import TintproofViews

/// Gives each pair of colours an ncurses pair number.
///
/// `alloc_pair` fails for good after 65,537 pairs, and redefining a number makes ncurses search the
/// screen for it. So each new pair gets a fresh number, and the whole cache is reset when it is full.
struct CursesStyleCache {
  private static let pairsBeforeReset: Int = 1 << 14

  private let attributes: [(attribute: TextAttributes, bits: attr_t)] = [
    (.bold, tp_bold), (.dim, tp_dim), (.italic, tp_italic), (.underline, tp_underline),
    (.reverse, tp_reverse), (.strikethrough, tp_invisible),
  ]
  private var pairs: [SIMD2<Int32>: Int32] = [:]

  var isFull: Bool { pairs.count > Self.pairsBeforeReset }

  /// Forgets every pair. ncurses must then be given all of the screen again.
  mutating func reset() {
    pairs.removeAll()
    reset_color_pairs()
    use_default_colors()
  }

  /// A space in `style`, as ncurses takes it.
  mutating func blank(in style: CellStyle) -> cchar_t {
    let pair = pair(SIMD2(number(of: style.foreground), number(of: style.background)))
    let bits = attributes.reduce(0) { style.attributes.contains($1.attribute) ? $0 | $1.bits : $0 }
    return tp_blank(bits, pair)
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
    switch color {
    case .terminalDefault: -1
    case .indexed(let index): Int32(index)
    case .rgb(let color): TerminfoEntry.directColorBase + Int32(color.rgb)
    }
  }
}
