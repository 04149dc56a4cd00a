extension Canvas {
  /// Draws above everything else, once that is done: a menu, a dialog, a toast.
  ///
  /// - Parameters:
  ///   - trapsFocus: Whether only this layer takes input. When it goes, the focus returns.
  ///   - draw: Gets a canvas over the whole screen, and the place of this canvas on that one.
  public func drawAbove(
    trapsFocus: Bool, _ draw: @escaping @MainActor (_ screen: Canvas, _ anchor: Rect) -> Void
  ) {
    var above = wholeScreen
    // The screen's canvas starts at zero, so the mapping to the screen is its own inverse.
    let anchor = above.onScreen(frame)
    if trapsFocus && !isInert { pass.trapCount += 1 }
    pass.pendingLayers.append { [pass, owner, isInert] in
      if trapsFocus && !isInert {
        (above.layer, above.parentResponder) = (owner, nil)
        pass.responders.layers.append(owner)
      }
      draw(above, anchor)
    }
  }

  /// Fades all that is drawn on the canvas so far, to show that it takes no input.
  public func drawScrim() {
    let faded = styleIndex(.behindDialog)
    // A shape in the colour of a fill would be left as a stray block.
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
