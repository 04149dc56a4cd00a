import Tintproof
import TintproofViews

/// The dimensions of a cell and of the margin in an SVG, in pixels.
enum CellGrid {
  static let width: Int = 10
  static let height: Int = 20
  static let margin: Int = 12
  /// Most monospaced fonts advance by 0.602 em, which at this size is one cell.
  static let fontSize: Double = 16.61
  static let baseline: Int = 15

  static let underline: Rect = Rect(x: 0, y: 17, width: width, height: 1)
  static let strikethrough: Rect = Rect(x: 0, y: 10, width: width, height: 1)
  static let cursor: Rect = Rect(x: 0, y: 1, width: 2, height: height - 2)

  /// The top left corner of a cell.
  static func origin(column: Int, row: Int) -> Point {
    Point(x: margin + column * width, y: margin + row * height)
  }
}

/// A cell's style for an SVG: two RGB colours, with reverse and dim already applied.
struct SVGCellStyle {
  let ink: Color
  let ground: Color
  let attributes: TextAttributes

  init(_ style: CellStyle, appearance: Appearance) {
    let scheme = TerminalScheme.typical(appearance)
    var ink = scheme.color(style.foreground) ?? scheme.foreground
    var ground = scheme.color(style.background) ?? scheme.background
    if style.attributes.contains(.reverse) { swap(&ink, &ground) }
    self.ink = style.attributes.contains(.dim) ? ink.covering(ground, quarters: 2) : ink
    self.ground = ground
    attributes = style.attributes
  }
}

extension Color {
  /// This colour blended over `ground`, with an opacity of `quarters` / 4.
  func covering(_ ground: Color, quarters: Int) -> Color {
    func mix(_ channel: KeyPath<Color, UInt8>) -> UInt8 {
      let over = Int(self[keyPath: channel])
      let under = Int(ground[keyPath: channel])
      return UInt8((over * quarters + under * (4 - quarters) + 2) / 4)
    }
    return Color(red: mix(\.red), green: mix(\.green), blue: mix(\.blue))
  }
}

extension TerminalScheme {
  fileprivate func color(_ color: CellColor) -> Color? {
    if case .indexed(let index) = color, index < 16 { return ansi?[Int(index)] }
    return color.known
  }
}
