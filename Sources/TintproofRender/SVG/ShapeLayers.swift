import Tintproof
import TintproofViews

/// Filled rectangles. Those of one colour are joined into one path, so that no gaps show between them.
struct RectLayer {
  private var rects: [Color: [Rect]] = [:]

  mutating func add(_ rect: Rect, at origin: Point, color: Color) {
    rects[color, default: []].append(
      Rect(x: origin.x + rect.x, y: origin.y + rect.y, width: rect.width, height: rect.height))
  }

  var elements: [String] {
    rects.sorted { $0.key.rgb < $1.key.rgb }.map { Self.path($0.value, color: $0.key) }
  }

  /// The elements of a layer that covers all of `size`. Its most common colour is drawn as one
  /// rectangle behind the rest.
  func elements(covering size: Size) -> [String] {
    let commonest = rects.max { ($0.value.count, $0.key.rgb) < ($1.value.count, $1.key.rgb) }
    guard let backdrop = commonest?.key else { return [] }
    var rest = self
    rest.rects[backdrop] = nil
    return [Self.path([Rect(size: size)], color: backdrop)] + rest.elements
  }

  private static func path(_ rects: [Rect], color: Color) -> String {
    let rows = joinedAcross(rects)
    let joined = joinedAcross(rows.map(\.transposed)).map(\.transposed)
    let data = joined.map { "M\($0.x) \($0.y)h\($0.width)v\($0.height)h-\($0.width)z" }
    return #"<path fill="\#(color)" d="\#(data.joined())"/>"#
  }

  private static func joinedAcross(_ rects: [Rect]) -> [Rect] {
    var joined: [Rect] = []
    for rect in rects.sorted(by: { ($0.y, $0.height, $0.x) < ($1.y, $1.height, $1.x) }) {
      if let last = joined.last, last.y == rect.y, last.height == rect.height, rect.x <= last.maxX {
        joined[joined.count - 1] = Rect(
          x: last.x, y: last.y, width: max(last.maxX, rect.maxX) - last.x, height: last.height)
      } else {
        joined.append(rect)
      }
    }
    return joined
  }
}

extension Rect {
  /// The same rectangle with its axes exchanged.
  var transposed: Rect { Rect(x: y, y: x, width: height, height: width) }
}

/// Arcs, diagonals, dots and rounded ends, in one path for each style and colour.
struct CurveLayer {
  /// The path data, keyed by the SVG attributes that it is drawn with.
  private var paths: [String: String] = [:]

  mutating func add(_ path: String, style: GlyphShape.CurveStyle, at origin: Point, color: Color) {
    let attributes =
      switch style {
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
