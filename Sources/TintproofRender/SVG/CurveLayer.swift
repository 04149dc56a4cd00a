import Tintproof
import TintproofViews

/// Arcs, diagonals, dots and caps: one path for each pen and colour.
struct CurveLayer {
  /// Path data by the attributes that draw it.
  private var paths: [String: String] = [:]

  mutating func add(_ path: String, pen: GlyphShape.Pen, at origin: Point, color: Color) {
    let attributes =
      switch pen {
      case .fill: #"fill="\#(color)""#
      case .line: #"fill="none" stroke="\#(color)""#
      case .dot: #"stroke="\#(color)" stroke-width="3" stroke-linecap="round""#
      }
    paths[attributes, default: ""] += "M\(origin.x) \(origin.y)\(path)"
  }

  var elements: [String] {
    paths.sorted { $0.key < $1.key }.map { #"<path \#($0.key) d="\#($0.value)"/>"# }
  }
}
