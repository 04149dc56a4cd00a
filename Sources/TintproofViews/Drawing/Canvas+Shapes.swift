import Tintproof

extension Canvas {
  /// Repeats a one-cell mark over `rect`.
  public func fill(_ rect: Rect, with mark: Character, stroke: Stroke) {
    fill(rect, with: mark, paint: paint(for: stroke, mark: mark))
  }

  /// Repeats a block glyph over `rect` in the colour of another ground. This shapes that ground's
  /// edge more finely than whole cells can, as with the end caps of a button.
  public func fill(_ rect: Rect, with block: Character, edgeOf other: Ground) {
    // The validator does not check this pair, so letters and digits must not use it.
    fill(rect, with: block.isLetter || block.isNumber ? " " : block, paint: .edge(other))
  }

  /// Repeats a block glyph over `rect`, and fills the rest of each cell with a second stroke.
  package func fill(_ rect: Rect, with block: Character, stroke: Stroke, under upper: Stroke) {
    guard isEnabled, styleSheet.paintsSurfaces else { return fill(rect, with: "█", stroke: stroke) }
    fill(rect, with: block, paint: .boundary(stroke, under: upper))
  }

  /// Fills `rect` with a raw colour. Nothing can be written on it. Without colour it is hatched.
  public func fill(_ rect: Rect, swatch color: Color) {
    fill(rect, with: styleSheet.paintsSurfaces ? " " : "▒", paint: .swatch(color))
  }

  /// Draws a line along the first row or column.
  public func drawLine(along axis: Axis, style: LineStyle, stroke: Stroke = .border) {
    let glyphs = BoxGlyphs.of(style, corners: .square)
    var line = bounds
    line.size[axis.cross] = 1
    fill(line, with: axis == .horizontal ? glyphs.horizontal : glyphs.vertical, stroke: stroke)
  }

  /// Draws a box around the edge of the canvas.
  public func drawBorder(_ style: LineStyle, corners: CornerStyle, stroke: Stroke = .border) {
    guard size.width >= 2, size.height >= 2 else { return }
    let glyphs = BoxGlyphs.of(style, corners: corners)
    let right = size.width - 1
    let bottom = size.height - 1
    for y in [0, bottom] {
      fill(Rect(x: 1, y: y, width: right - 1, height: 1), with: glyphs.horizontal, stroke: stroke)
    }
    for x in [0, right] {
      fill(Rect(x: x, y: 1, width: 1, height: bottom - 1), with: glyphs.vertical, stroke: stroke)
    }
    for (index, corner) in glyphs.corners.enumerated() {
      draw(mark: corner, at: Point(x: index % 2 * right, y: index / 2 * bottom), stroke: stroke)
    }
  }

  /// Draws a scroll bar down the last column, for `total` rows of which `shown` are visible.
  public func drawScrollBar(showing shown: Range<Int>, of total: Int) {
    drawScrollBar(along: .vertical, showing: shown, of: total)
  }

  /// Draws a scroll bar down the last column or along the last row.
  func drawScrollBar(along axis: Axis, showing shown: Range<Int>, of total: Int) {
    guard total > shown.count, size[axis] > 0 else { return }
    let length = max(1, size[axis] * shown.count / total)
    let travel = Double(shown.lowerBound) / Double(total - shown.count)
    let start = Int((min(max(travel, 0), 1) * Double(size[axis] - length)).rounded())
    let thumb =
      axis == .vertical
      ? Rect(x: size.width - 1, y: start, width: 1, height: length)
      : Rect(x: start, y: size.height - 1, width: length, height: 1)
    fill(
      thumb, with: axis == .vertical ? Mark.scrollThumb : .scrollThumbHorizontal, stroke: .strong)
  }

  /// Casts a shadow on the column after `rect` and the row below it.
  public func drawShadow(of rect: Rect, style: ShadowStyle) {
    guard style != .none, styleSheet.paintsSurfaces, !isASCII, !rect.isEmpty else { return }
    let below = Rect(x: rect.x + 1, y: rect.maxY, width: rect.width - 1, height: 1)
    shade(below, with: style == .thin ? "▔" : "▀")
    shade(
      Rect(x: rect.maxX, y: rect.y + 1, width: 1, height: rect.height - 1),
      with: style == .thin ? "▎" : "█")
    guard style == .solid else { return }
    shade(Rect(x: rect.maxX, y: rect.y, width: 1, height: 1), with: "▄")
    shade(Rect(x: rect.maxX, y: rect.maxY, width: 1, height: 1), with: "▀")
  }

  private func fill(_ rect: Rect, with mark: Character, paint: Paint) {
    let area = clip.intersection(onScreen(rect))
    guard !area.isEmpty else { return }
    let glyph = narrowGlyph(for: isMirrored ? mark.mirrored : mark)
    pass.frame.fill(area, with: Cell(glyph: glyph, style: styleIndex(paint)))
  }

  private func narrowGlyph(for mark: Character) -> Glyph {
    if !isASCII, let scalar = mark.drawingScalar { return Glyph(scalar: scalar, isWide: false) }
    let shown = mark.printable
    return glyph(for: shown.cellWidth == 1 ? shown : "?")
  }

  /// A shadow may fall on several grounds, so each cell keeps the background that it has.
  private func shade(_ rect: Rect, with block: Character) {
    let area = clip.intersection(onScreen(rect))
    let glyph = glyph(for: isMirrored ? block.mirrored : block)
    for y in area.y..<area.maxY {
      for x in area.x..<area.maxX {
        let under = Int(pass.frame.cells[y * pass.frame.size.width + x].style)
        let origin = StyleOrigin(paint: .shadow, ground: pass.origins[under].ground)
        var style = styleSheet.style(.shadow, on: origin.ground, attributes: [])
        style.background = pass.frame.styles[under].background
        pass.frame.put(glyph, style: pass.index(of: style, origin: origin), x: x, y: y)
      }
    }
  }
}

/// The glyphs of a box in one line style.
private struct BoxGlyphs {
  let horizontal: Character
  let vertical: Character
  /// Top left, top right, bottom left, bottom right.
  let corners: [Character]

  static func of(_ line: LineStyle, corners style: CornerStyle) -> BoxGlyphs {
    // Unicode has rounded corners for light lines only.
    let light: [Character] = style == .rounded ? ["╭", "╮", "╰", "╯"] : ["┌", "┐", "└", "┘"]
    return switch line.key {
    case .light: BoxGlyphs(horizontal: "─", vertical: "│", corners: light)
    case .dashed: BoxGlyphs(horizontal: "╌", vertical: "╎", corners: light)
    case .heavy: BoxGlyphs(horizontal: "━", vertical: "┃", corners: ["┏", "┓", "┗", "┛"])
    case .double: BoxGlyphs(horizontal: "═", vertical: "║", corners: ["╔", "╗", "╚", "╝"])
    }
  }
}
