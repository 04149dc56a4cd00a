import Tintproof
import TintproofViews

/// What a snapshot says of a cell's style, such as `text on surface, bold`.
struct StyleName: Hashable {
  let text: String
  let isSwatch: Bool

  private static let attributeNames: [(attribute: TextAttributes, name: String)] = [
    (.bold, "bold"), (.dim, "dim"), (.italic, "italic"), (.underline, "underline"),
    (.strikethrough, "strikethrough"), (.reverse, "reverse"),
  ]

  init(_ style: CellStyle, isBlank: Bool) {
    isSwatch = style.pair == nil
    let ground = "on " + (style.pair?.background.name ?? Self.name(of: style.background))
    guard !isBlank || !style.attributes.isDisjoint(with: .visibleOnBlanks) else {
      text = ground
      return
    }
    let ink = style.pair?.foreground.name ?? Self.name(of: style.foreground)
    let attributes = Self.attributeNames.filter { style.attributes.contains($0.attribute) }
    text = (["\(ink) \(ground)"] + attributes.map(\.name)).joined(separator: ", ")
  }

  /// FNV-1a, because `hashValue` differs from run to run.
  var stableHash: UInt64 {
    text.utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
  }

  private static func name(of color: CellColor) -> String {
    switch color {
    case .terminalDefault: "default"
    case .indexed(let index): "index \(index)"
    case .rgb(let color): color.description
    }
  }
}
