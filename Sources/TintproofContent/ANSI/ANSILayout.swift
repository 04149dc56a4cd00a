import TintproofText
import TintproofViews

/// What an ``ANSIText`` keeps between frames, so that it wraps only the lines that are new.
@MainActor
final class ANSILayout {
  enum Source {
    case output(ANSIOutput)
    case text(String)
  }

  /// Layout may try a few widths in each frame, and none of them should wrap the text again.
  private static let keptWidthLimit: Int = 4

  var position: ScrollPosition

  private var output: ANSIOutput = ANSIOutput()
  /// The string that `output` was read from, if it was.
  private var text: String?
  /// The most recently used is last.
  private var wrappings: [WrappedOutput] = []
  private var drawnWidth: Int?

  init(position: ScrollPosition) {
    self.position = position
  }

  /// Takes this frame's output, and keeps the work on the lines before any change.
  func update(_ source: Source) {
    switch source {
    case .output(let new):
      text = nil
      update(new)
    case .text(let new):
      // Swift compares the storage of two strings first, so the same string costs nothing.
      if new != text { update(ANSIOutput(new)) }
      text = new
    }
  }

  func size(width: Int) -> Size { wrapping(width: width).size }

  func draw(on canvas: Canvas) {
    let visible = canvas.visibleRows
    guard !visible.isEmpty else { return }
    drawnWidth = canvas.size.width
    let wrapping = wrapping(width: canvas.size.width)
    for number in wrapping.lines(inRows: visible) {
      let line = StyledLine(output[line: number])
      let top = wrapping.firstRow(ofLine: number)
      let rows = LineWrapping.anywhere.rows(of: line.text, width: wrapping.width)
      for y in visible.clamped(to: top..<top + rows.count) {
        line.draw(rows[y - top], on: canvas[row: y])
      }
    }
  }

  private func update(_ new: ANSIOutput) {
    let changed = new.firstLine(changedSince: output)
    // When old lines are dropped, someone who has scrolled up keeps their place in the text.
    if !position.isAtEnd, changed > new.droppedLineCount,
      let drawn = wrappings.first(where: { $0.width == drawnWidth })
    {
      position.offset.y -= drawn.firstRow(ofLine: new.droppedLineCount)
    }
    for index in wrappings.indices { wrappings[index].keep(new.droppedLineCount..<changed) }
    output = new
  }

  private func wrapping(width: Int) -> WrappedOutput {
    let known = wrappings.firstIndex { $0.width == width }
    var wrapping =
      known.map { wrappings.remove(at: $0) }
      ?? WrappedOutput(width: width, firstLine: output.droppedLineCount)
    wrapping.addNewLines(of: output)
    wrappings = wrappings.suffix(Self.keptWidthLimit - 1) + [wrapping]
    return wrapping
  }
}
