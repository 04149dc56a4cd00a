import Tintproof
import TintproofViews

/// The completions of a ``PromptEditor``. The focus and the keys stay with the editor.
struct CompletionList: CanvasView {
  let completions: [PromptEditor.Completion]
  let selected: Int
  let accept: (Int) -> Void

  private static let maximumRows: Int = 8
  /// How many completions decide the widths of the columns. Later ones are cut to fit.
  private static let measuredCount: Int = 200

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let metrics = context.environment.metrics
    let details = widest { $0.detail ?? "" }
    let width = widest(\.text) + (details > 0 ? metrics.columnGap + details : 0)
    // Add one column of padding and one for the scroll bar.
    return Size(
      width: metrics.rowGutter + width + 2, height: min(completions.count, Self.maximumRows))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let rows = Rows(
      count: completions.count, selected: selected, select: { _ in }, activate: accept,
      activatesOnFirstClick: true, sharesFocus: true)
    let name = context.environment.localized(.completions)
    let control = Control(.results, label: name, value: completions[selected].text)
    let textWidth = widest(\.text)
    let gap = context.environment.metrics.columnGap
    rows.draw(on: canvas, in: context, as: control) { index, line in
      let completion = completions[index]
      line.draw(completion.text, alignment: .leading, attributes: index == selected ? .bold : [])
      line.inset(by: Insets(leading: max(textWidth, completion.text.cellWidth) + gap))
        .draw(completion.detail ?? "", alignment: .leading, ink: .muted)
    }
  }

  /// Draws the list in a panel below `box`, or above it if there is more room there. The texts line
  /// up with `column` of the box.
  func present(beside box: Canvas, column: Int, in context: ViewContext) {
    box.drawAbove(trapsFocus: false) { screen, anchor in
      let panel = context.subview(Panel(content: self))
      var size = panel.size(fitting: screen.size)
      // The panel gets shorter rather than cover the text, down to one row inside its border.
      let room = max(screen.size.height - anchor.maxY, anchor.y)
      size.height = min(size.height, max(room, 3))
      var word = anchor
      word.origin.x += max(column - context.environment.metrics.rowGutter - 1, 0)
      let place = PresentationStyle.popup(fillsAnchor: false)
        .place(size, in: screen.bounds, anchor: word)
      if screen.inlineHeight != nil {
        // The list is indented to its word, which would leave the first letters of the hints.
        let rows = Rect(x: anchor.x, y: place.y, width: anchor.width, height: place.height)
        _ = screen[rows].painted(.surface(.background))
      }
      // Above the box, the shadow would cut a gap in the box's focus ring.
      guard place.y >= anchor.y else { return panel.draw(on: screen[place]) }
      screen.draw(panel: panel, at: place, in: context)
    }
  }

  private func widest(_ part: (PromptEditor.Completion) -> String) -> Int {
    completions.prefix(Self.measuredCount).map { part($0).cellWidth }.max() ?? 0
  }
}

extension Phrase {
  fileprivate static let completions: Phrase = Phrase(
    "Completions", es: "Sugerencias", de: "Vorschläge", ar: "اقتراحات", hi: "सुझाव")
}
