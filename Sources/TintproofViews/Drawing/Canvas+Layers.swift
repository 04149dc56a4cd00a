extension Canvas {
  /// Draws a menu, a dialog or a toast above all other views, after they have been drawn.
  ///
  /// In an inline app the screen is the tallest that the live region can be, and the region grows to
  /// hold what is drawn.
  ///
  /// - Parameters:
  ///   - trapsFocus: Whether only this layer takes input. The focus returns when it closes.
  ///   - draw: Gets a canvas over the whole screen, and the place of this canvas on that one.
  public func drawAbove(
    trapsFocus: Bool, _ draw: @escaping @MainActor (_ screen: Canvas, _ anchor: Rect) -> Void
  ) {
    var above = wholeScreen
    // The screen's canvas starts at zero, so the mapping to the screen is its own inverse.
    let anchor = above.onScreen(frame)
    if trapsFocus && !isInert { pass.focusTrapCount += 1 }
    pass.enqueue { [pass, owner, isInert] in
      if trapsFocus && !isInert {
        above.layer = owner
        above.parentResponder = nil
        pass.responders.layers.append(owner)
      }
      draw(above, anchor)
    }
  }

  /// The rows that an inline app's live region takes so far, or `nil` on a full screen. A layer that
  /// has no anchor goes below them, so that the region grows no more than it must.
  public var inlineHeight: Int? { pass.inlineHeight }

  /// Fades all that is drawn on the canvas so far, to show that it takes no input.
  public func drawScrim() {
    let faded = styleIndex(.behindDialog)
    // Remove glyphs that only extend a fill. They would show as stray blocks once it is faded.
    let keepsGlyph: [Bool] = pass.origins.map {
      switch $0.paint {
      case .edge, .shadow, .swatch: false
      default: true
      }
    }
    let width = pass.frame.size.width
    for y in clip.y..<clip.maxY {
      for index in y * width + clip.x..<y * width + clip.maxX {
        let cell = pass.frame.cells[index]
        pass.frame.cells[index] = Cell(
          glyph: keepsGlyph[Int(cell.style)] ? cell.glyph : .space, style: faded)
      }
    }
  }
}
