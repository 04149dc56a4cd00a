import Tintproof

extension Canvas {
  /// Draws one line of text, and returns the columns that it takes.
  ///
  /// Control characters are shown as symbols, so no text can reach the terminal as a command.
  /// In a disabled view the ink is always ``Ink/disabled``, and italic so that colour is not the
  /// only sign.
  @discardableResult
  public func draw(
    _ text: String, at point: Point = .zero, ink: Ink = .text, attributes: TextAttributes = []
  ) -> Int {
    draw(
      text, at: point, paint: .ink(isEnabled ? ink : .disabled),
      attributes: isEnabled ? attributes : attributes.union(.italic))
  }

  /// Draws one line of text across the canvas, ending in `…` if it is cut.
  public func draw(
    _ text: String, alignment: HorizontalAlignment, ink: Ink = .text,
    attributes: TextAttributes = []
  ) {
    let shown = text.truncated(toWidth: size.width, ellipsis: glyph(of: .ellipsis))
    let x = alignment == .leading ? 0 : alignment.offset(slack: size.width - shown.cellWidth)
    draw(shown, at: Point(x: x, y: 0), ink: ink, attributes: attributes)
  }

  /// Draws a mark, such as a tick or a piece of a line. Arrows and corners are mirrored with
  /// the layout.
  public func draw(
    mark: Character, at point: Point = .zero, stroke: Stroke, attributes: TextAttributes = []
  ) {
    draw(mark: mark, at: point, paint: paint(for: stroke, mark: mark), attributes: attributes)
  }

  /// Draws a mark in the ink of the text beside it. A tone keeps its hue even with 16 colours.
  public func draw(mark: Character, at point: Point = .zero, ink: Ink) {
    if let tone = ink.role.tone { return draw(mark: mark, at: point, stroke: .tone(tone)) }
    draw(mark: mark, at: point, paint: .ink(isEnabled ? ink : .disabled), attributes: [])
  }

  private func draw(mark: Character, at point: Point, paint: Paint, attributes: TextAttributes) {
    let mark = isMirrored ? mark.mirrored : mark
    // Fast path: charts and borders draw thousands of box characters, which need no measuring.
    guard !isASCII, let scalar = mark.drawingScalar else {
      draw(String(mark), at: point, paint: paint, attributes: attributes)
      return
    }
    let place = onScreen(Rect(origin: point, size: Size(width: 1, height: 1))).origin
    guard clip.contains(place) else { return }
    let style = styleIndex(paint, attributes: attributes)
    pass.frame.put(Glyph(scalar: scalar, isWide: false), style: style, x: place.x, y: place.y)
  }

  /// An icon can be a letter or digit. Those need the contrast of text, so they get an ink.
  func paint(for stroke: Stroke, mark: Character) -> Paint {
    guard isEnabled else { return .ink(.disabled) }
    let shown = isASCII ? mark.asciiFallback : mark
    guard shown.drawingScalar == nil, shown.isLetter || shown.isNumber else {
      return .stroke(stroke)
    }
    return .ink(stroke.tone.map(Ink.tone) ?? .text)
  }

  @discardableResult
  func draw(_ text: String, at point: Point, paint: Paint, attributes: TextAttributes) -> Int {
    var text = text
    let isPlain = text.isPrintableASCII
    let width = isPlain ? text.utf8.count : text.cellWidth
    let run = onScreen(Rect(x: point.x, y: point.y, width: width, height: 1))
    let shown = clip.intersection(run)
    guard !shown.isEmpty else { return width }
    let style = styleIndex(paint, attributes: attributes)
    if isPlain {
      pass.frame.put(
        ascii: &text, range: shown.x - run.x..<shown.maxX - run.x, style: style, at: shown.origin)
    } else {
      put(text, from: run.x, in: shown, style: style)
    }
    return width
  }

  private func put(_ text: String, from start: Int, in shown: Rect, style: UInt32) {
    var x = start
    for original in text {
      let character = original.printable
      let place = Rect(x: x, y: shown.y, width: character.cellWidth, height: 1)
      x = place.maxX
      guard place.x < shown.maxX else { break }
      let part = shown.intersection(place)
      guard !part.isEmpty else { continue }
      if part != place || isASCII {
        // Half of a wide character cannot be shown, and its ASCII fallback is narrow.
        pass.frame.fill(part, with: Cell(glyph: .space, style: style))
      }
      guard part == place else { continue }
      pass.frame.put(glyph(for: character), style: style, x: place.x, y: place.y)
    }
  }

  func glyph(for character: Character) -> Glyph {
    let shown = isASCII ? character.asciiFallback : character
    return pass.frame.glyph(for: shown, width: shown.cellWidth)
  }
}
