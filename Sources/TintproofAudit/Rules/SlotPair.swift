import TintproofViews

/// The slots of the terminal's palette in which a cell appears. Nil stands for an exact colour.
package struct SlotPair: Hashable {
  package enum Slot: Hashable, CustomStringConvertible {
    case defaultText
    case defaultBackground
    /// From 0 to 15.
    case ansi(UInt8)

    private static let hues: [String] = [
      "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
    ]

    fileprivate init?(_ color: CellColor, default slot: Slot) {
      switch color {
      case .terminalDefault: self = slot
      case .indexed(let index) where index < 16: self = .ansi(index)
      case .indexed, .rgb: return nil
      }
    }

    package var description: String {
      switch self {
      case .defaultText: "default text"
      case .defaultBackground: "default background"
      case .ansi(let index): (index < 8 ? "" : "bright ") + Self.hues[Int(index % 8)]
      }
    }
  }

  package let foreground: Slot?
  package let background: Slot?

  /// A slot that the program has redefined counts as an exact colour.
  init(_ key: TextTally.Key) {
    let rendition = key.rendition
    let front =
      key.redefinedForeground == nil ? Slot(rendition.foreground, default: .defaultText) : nil
    let back =
      key.redefinedBackground == nil ? Slot(rendition.background, default: .defaultBackground) : nil
    foreground = rendition.isReversed ? back : front
    background = rendition.isReversed ? front : back
  }

  var isSame: Bool { foreground != nil && foreground == background }

  /// Whether these are the terminal's two default colours, in either order.
  var isDefault: Bool {
    (foreground, background) == (.defaultText, .defaultBackground)
      || (foreground, background) == (.defaultBackground, .defaultText)
  }
}
