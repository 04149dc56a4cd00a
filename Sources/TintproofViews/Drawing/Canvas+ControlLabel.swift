extension Canvas {
  /// Names the control around this canvas after the words that are drawn on it, unless that control
  /// has a label. This is for a control whose label is a view; call it after drawing that view.
  public func labelControlWithDrawnText() {
    guard !isInert, let parentResponder else { return }
    let outwards = sequence(first: parentResponder) { pass.responders.all[$0].parent }
    guard let index = outwards.first(where: { pass.responders.all[$0].control != nil }),
      pass.responders.all[index].control?.label.isEmpty == true
    else { return }
    pass.responders.all[index].control?.label = drawnWords.joined(separator: " ")
  }

  /// Icons and other marks are left out, unless there is nothing else.
  private var drawnWords: [Substring] {
    let runs = (clip.y..<clip.maxY).flatMap { y in
      String((clip.x..<clip.maxX).compactMap { wordCharacter(x: $0, y: y) }).split(separator: " ")
    }
    let words = runs.filter { $0.contains { $0.isLetter || $0.isNumber } }
    return words.isEmpty ? runs : words
  }

  /// The end cap of a badge touches its word, but is no part of it.
  private func wordCharacter(x: Int, y: Int) -> Character? {
    let cell = pass.frame.cells[y * pass.frame.size.width + x]
    if case .edge = pass.origins[Int(cell.style)].paint { return " " }
    return pass.frame.character(at: Point(x: x, y: y))
  }
}
