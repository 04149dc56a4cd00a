import Tintproof

// Drawing with the theme's marks, in the form that the terminal can show.
extension Canvas {
  /// The glyph that is drawn for a mark here. Use it to put a mark inside a string.
  public func glyph(of mark: Mark) -> Character { mark.glyph(in: styleSheet, glyphSet: glyphSet) }

  /// Draws one of the theme's marks. Arrows and corners are mirrored with the layout.
  ///
  /// Use it in a component of your own, so that the component follows the theme's glyphs and works
  /// on an ASCII terminal.
  ///
  /// ```swift
  /// @MainActor func drawCursor(on canvas: Canvas, row: Int) {
  ///   canvas.draw(mark: .cursor, at: Point(x: 0, y: row), stroke: .border)
  /// }
  /// ```
  public func draw(
    mark: Mark, at point: Point = .zero, stroke: Stroke, attributes: TextAttributes = []
  ) {
    draw(mark: glyph(of: mark), at: point, stroke: stroke, attributes: attributes)
  }

  /// Draws one of the theme's marks in the ink of the text beside it.
  public func draw(mark: Mark, at point: Point = .zero, ink: Ink) {
    draw(mark: glyph(of: mark), at: point, ink: ink)
  }

  /// Repeats one of the theme's marks over `rect`.
  public func fill(_ rect: Rect, with mark: Mark, stroke: Stroke) {
    fill(rect, with: glyph(of: mark), stroke: stroke)
  }

  /// Repeats one of the theme's marks over `rect`, in the colour of another ground.
  public func fill(_ rect: Rect, with mark: Mark, edgeOf other: Ground) {
    fill(rect, with: glyph(of: mark), edgeOf: other)
  }
}

extension Mark {
  /// The glyph to draw: the theme's own if the terminal can show it, else that of the glyph set.
  @MainActor
  public func glyph(in environment: EnvironmentValues) -> Character {
    glyph(in: environment.styleSheet, glyphSet: environment.glyphSet)
  }

  @MainActor
  fileprivate func glyph(in sheet: StyleSheet, glyphSet: GlyphSet) -> Character {
    // Components reserve exactly one cell for a mark.
    if let own = sheet.theme.marks.replacement(for: self), own.cellWidth == 1,
      own.isASCII || glyphSet != .ascii
    {
      return own
    }
    return switch glyphSet {
    case .nerdFont: nerdFont ?? unicode
    case .unicode: unicode
    case .ascii: ascii
    }
  }
}
