import Tintproof

/// Remembers the readable pairs that were found for another program's colours. Finding one is a
/// search, and a style sheet lasts for only one frame.
@MainActor
final class RawColorCache {
  /// The background is nil if the program asked for none.
  typealias Pair = (foreground: CellColor, background: CellColor?)

  /// What is drawn where a program asks for no colour.
  struct Defaults: Hashable {
    let text: Color
    let background: Color
  }

  private struct Key: Hashable {
    let raw: RawColors
    let defaults: Defaults
    let isIndexed: Bool
  }

  /// A gradient can ask for millions of pairs. This is more than a large window has cells.
  private static let pairLimit: Int = 1 << 15
  /// Enough for light and dark side by side, in two themes.
  private static let themeLimit: Int = 4
  private static var recent: [RawColorCache] = []

  private let colors: ColorScheme
  private let ansi: [Color]?
  private let level: ContrastLevel
  private let palette: ProgramPalette
  private var pairs: [Key: Pair] = [:]

  private init(theme: Theme, appearance: Appearance) {
    colors = theme[appearance]
    ansi = theme.ansi[appearance]
    level = theme.level
    palette = ProgramPalette(theme: theme, appearance: appearance)
  }

  static func shared(theme: Theme, appearance: Appearance) -> RawColorCache {
    let known = recent.first {
      $0.level == theme.level && $0.ansi == theme.ansi[appearance] && $0.colors == theme[appearance]
    }
    if let known { return known }
    let cache = RawColorCache(theme: theme, appearance: appearance)
    recent = [cache] + recent.prefix(themeLimit - 1)
    return cache
  }

  func pair(for raw: RawColors, defaults: Defaults, isIndexed: Bool) -> Pair {
    let key = Key(raw: raw, defaults: defaults, isIndexed: isIndexed)
    if let known = pairs[key] { return known }
    if pairs.count >= Self.pairLimit { pairs.removeAll(keepingCapacity: true) }
    let background: CellColor? = raw.background.map {
      isIndexed ? .indexed(palette.backgroundIndex($0)) : .rgb(palette.background($0))
    }
    let behind = background?.known ?? defaults.background
    let foreground: CellColor =
      isIndexed
      ? .indexed(palette.foregroundIndex(of: raw, text: defaults.text, on: behind))
      : .rgb(palette.foreground(of: raw, text: defaults.text, on: behind))
    pairs[key] = (foreground, background)
    return (foreground, background)
  }
}
