import Tintproof
import TintproofViews

/// A frame sorted into the layers of an SVG, bottom first.
struct Picture {
  let bounds: Size
  private var grounds: RectLayer = RectLayer()
  private var blocks: RectLayer = RectLayer()
  private var lines: RectLayer = RectLayer()
  private var curves: CurveLayer = CurveLayer()
  private var text: TextLayer = TextLayer()

  init(_ frame: Frame) {
    let end = CellGrid.origin(column: frame.size.width, row: frame.size.height)
    bounds = Size(width: end.x + CellGrid.margin, height: end.y + CellGrid.margin)
    let paints = frame.styles.map { Paint($0, appearance: frame.appearance) }
    for y in 0..<frame.size.height {
      for (x, cell) in frame.row(y).enumerated() {
        let (origin, paint) = (CellGrid.origin(column: x, row: y), paints[Int(cell.style)])
        addGround(paint.ground, at: origin)
        if let character = frame.character(of: cell.glyph) {
          add(character, columns: cell.glyph.isWide ? 2 : 1, paint: paint, at: origin)
        }
        addDecorations(paint, at: origin)
        if frame.cursor == Frame.Cursor(position: Point(x: x, y: y), isVisible: true) {
          lines.add(CellGrid.cursor, at: origin, color: paint.ink)
        }
      }
    }
  }

  var elements: [String] {
    // Fills snap to pixels, or their edges would show as seams in a scaled picture. Lines do not,
    // or a thin one could vanish.
    [#"<g shape-rendering="crispEdges">"#] + grounds.elements(covering: bounds) + blocks.elements
      + ["</g>"] + lines.elements + curves.elements + text.elements
  }

  /// A cell at the edge runs on through the margin, so that bars reach the window's rim.
  private mutating func addGround(_ color: Color, at origin: Point) {
    func span(from start: Int, length: Int, limit: Int) -> Range<Int> {
      let end = start + length
      return (start == CellGrid.margin ? 0 : start)..<(end + CellGrid.margin == limit ? limit : end)
    }
    let across = span(from: origin.x, length: CellGrid.width, limit: bounds.width)
    let down = span(from: origin.y, length: CellGrid.height, limit: bounds.height)
    let rect = Rect(x: 0, y: 0, width: across.count, height: down.count)
    grounds.add(rect, at: Point(x: across.lowerBound, y: down.lowerBound), color: color)
  }

  private mutating func add(_ character: Character, columns: Int, paint: Paint, at origin: Point) {
    guard columns == 1, let shapes = GlyphShape.shapes(for: character) else {
      return text.add(character, columns: columns, paint: paint, at: origin)
    }
    for shape in shapes {
      switch shape {
      case .block(let rect, let quarters):
        blocks.add(rect, at: origin, color: paint.ink.covering(paint.ground, quarters: quarters))
      case .line(let rect):
        lines.add(rect, at: origin, color: paint.ink)
      case .curve(let path, let pen):
        curves.add(path, pen: pen, at: origin, color: paint.ink)
      }
    }
  }

  private mutating func addDecorations(_ paint: Paint, at origin: Point) {
    if paint.attributes.contains(.underline) {
      lines.add(CellGrid.underline, at: origin, color: paint.ink)
    }
    if paint.attributes.contains(.strikethrough) {
      lines.add(CellGrid.strikethrough, at: origin, color: paint.ink)
    }
  }
}
