import Tintproof
import TintproofViews

extension Frame {
  /// The screen as a picture that needs no other file.
  ///
  /// Lines, blocks and braille are drawn as shapes and all other text is aligned to the cell grid,
  /// so the picture has no gaps in any font. Colours that only a terminal knows are taken from a
  /// typical light or dark scheme.
  ///
  /// - Parameter title: What the picture shows, for screen readers and tooltips.
  public func svg(title: String) -> String { svg(title: title, id: "window") }

  /// One picture of several pages, each below the one before.
  package static func svg(of pages: [Frame], title: String) -> String {
    svg(of: SVGLayers(pages), title: title, id: "window", marks: [])
  }

  /// - Parameters:
  ///   - title: What the picture shows.
  ///   - id: A name that is unique among the pictures in one HTML page. It is not escaped.
  ///   - marks: The areas to outline, in cells.
  func svg(title: String, id: String, marks: [Rect] = []) -> String {
    Self.svg(of: SVGLayers([self]), title: title, id: id, marks: marks)
  }

  private static func svg(of picture: SVGLayers, title: String, id: String, marks: [Rect]) -> String
  {
    let width = picture.bounds.width
    let height = picture.bounds.height
    // The size is part of the id, so two pictures with the same id also have the same clip path.
    let clip = "\(id)-\(width)x\(height)"
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" \
      viewBox="0 0 \(width) \(height)" role="img">
      <title>\(title.xmlEscaped)</title>
      <clipPath id="\(clip)"><rect width="\(width)" height="\(height)" rx="10"/></clipPath>
      <g clip-path="url(#\(clip))">
      \((picture.elements + Self.outlines(around: marks)).joined(separator: "\n"))
      </g>
      <rect x=".5" y=".5" width="\(width - 1)" height="\(height - 1)" rx="9.5" fill="none" \
      stroke="#808080" stroke-opacity=".3"/>
      </svg>

      """
  }

  /// A red line on a wider white one, so that it shows on any colour. Both are outside the cells.
  private static func outlines(around marks: [Rect]) -> [String] {
    guard !marks.isEmpty else { return [] }
    let data = marks.map { mark in
      let corner = CellGrid.origin(column: mark.x, row: mark.y)
      let width = mark.width * CellGrid.width + 4
      return
        "M\(corner.x - 2) \(corner.y - 1)h\(width)v\(mark.height * CellGrid.height + 2)h-\(width)z"
    }.joined()
    return [("#ffffff", 4), ("#e0182d", 2)].map { color, width in
      #"<path fill="none" stroke="\#(color)" stroke-width="\#(width)" stroke-linejoin="round" d="\#(data)"/>"#
    }
  }
}

extension String {
  /// The text as XML or HTML content, but not as an attribute.
  /// Control characters, and others that XML does not allow, become U+FFFD.
  var xmlEscaped: String {
    unicodeScalars.map { scalar -> String in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
      default: String(scalar)
      }
    }.joined()
  }
}

/// Frames sorted into the layers of an SVG, bottom first.
private struct SVGLayers {
  let bounds: Size
  private var grounds: RectLayer = RectLayer()
  private var blocks: RectLayer = RectLayer()
  private var lines: RectLayer = RectLayer()
  private var curves: CurveLayer = CurveLayer()
  private var text: TextLayer = TextLayer()

  init(_ pages: [Frame]) {
    let end = CellGrid.origin(
      column: pages.first?.size.width ?? 0, row: pages.reduce(0) { $0 + $1.size.height })
    bounds = Size(width: end.x + CellGrid.margin, height: end.y + CellGrid.margin)
    var top = 0
    for page in pages {
      add(page, fromRow: top)
      top += page.size.height
    }
  }

  private mutating func add(_ frame: Frame, fromRow top: Int) {
    let styles = frame.styles.map { SVGCellStyle($0, appearance: frame.appearance) }
    for y in 0..<frame.size.height {
      for (x, cell) in frame.row(y).enumerated() {
        let origin = CellGrid.origin(column: x, row: top + y)
        let style = styles[Int(cell.style)]
        addGround(style.ground, at: origin)
        if let character = frame.character(of: cell.glyph) {
          add(character, columns: cell.glyph.isWide ? 2 : 1, style: style, at: origin)
        }
        addDecorations(style, at: origin)
        if frame.cursor == Frame.Cursor(position: Point(x: x, y: y), isVisible: true) {
          lines.add(CellGrid.cursor, at: origin, color: style.ink)
        }
      }
    }
  }

  var elements: [String] {
    // Fills snap to pixels, so that a scaled picture has no gaps between them. Lines do not
    // snap, because a thin one could disappear.
    [#"<g shape-rendering="crispEdges">"#] + grounds.elements(covering: bounds) + blocks.elements
      + ["</g>"] + lines.elements + curves.elements + text.elements
  }

  /// The background of a cell at the edge extends through the margin, so that bars reach the border.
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

  private mutating func add(
    _ character: Character, columns: Int, style: SVGCellStyle, at origin: Point
  ) {
    guard columns == 1, let shapes = GlyphShape.shapes(for: character) else {
      return text.add(character, columns: columns, style: style, at: origin)
    }
    for shape in shapes {
      switch shape {
      case .block(let rect, let quarters):
        blocks.add(rect, at: origin, color: style.ink.covering(style.ground, quarters: quarters))
      case .line(let rect):
        lines.add(rect, at: origin, color: style.ink)
      case .curve(let path, let curveStyle):
        curves.add(path, style: curveStyle, at: origin, color: style.ink)
      }
    }
  }

  private mutating func addDecorations(_ style: SVGCellStyle, at origin: Point) {
    if style.attributes.contains(.underline) {
      lines.add(CellGrid.underline, at: origin, color: style.ink)
    }
    if style.attributes.contains(.strikethrough) {
      lines.add(CellGrid.strikethrough, at: origin, color: style.ink)
    }
  }
}
