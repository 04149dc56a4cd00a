import Tintproof
import TintproofViews

/// A choice of one option from a few, which are all visible.
///
/// ```swift
/// RadioGroup("Billing", selection: .constant("Yearly"), options: ["Monthly", "Yearly"])
/// ```
///
/// The whole group is one Tab stop. The arrows move through it without choosing, and Space chooses.
public struct RadioGroup<Value: Equatable>: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let label: String
  private let titles: [String]
  private let selection: Binding<Value?>
  private let values: [Value]

  /// Tells equal options apart.
  @State private var lastChosen: Int = 0

  /// Creates a group that may have no selection.
  public init(
    _ label: String, selection: Binding<Value?>, options: some Sequence<Value>,
    title: (Value) -> String = { "\($0)" }
  ) {
    self.label = label
    self.selection = selection
    values = Array(options)
    titles = values.map(title)
  }

  /// Creates a group that always has a choice.
  public init(
    _ label: String, selection: Binding<Value>, options: some Sequence<Value>,
    title: (Value) -> String = { "\($0)" }
  ) {
    self.init(label, selection: selection.ignoringNil, options: options, title: title)
  }

  public var body: some View {
    let selected = values.index(of: selection.wrappedValue, preferring: lastChosen)
    FieldContainer(
      label, value: .choice(titles, selected: selected, select: select), options: options
    ) {
      RadioButtons(
        label: label, heading: $0.markedLabel, titles: titles, selected: selected, select: select)
    }
  }

  private func select(_ index: Int) {
    lastChosen = index
    selection.wrappedValue = values[index]
  }
}

extension Control.Role {
  /// A few choices, of which one is chosen.
  public static let radioGroup: Control.Role = Control.Role("radio group")
}

/// The heading and rows of a ``RadioGroup``.
private struct RadioButtons: CanvasView {
  let label: String
  let heading: String
  let titles: [String]
  let selected: Int?
  let select: (Int) -> Void

  /// The row that the arrow keys have moved to. If it is `nil`, the chosen row is highlighted.
  private struct Highlight {
    var row: Int?
  }

  private var headingRows: Int { heading.isEmpty ? 0 : 1 }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let widths = titles.map { ChoiceLabel(title: $0).size.width }
    return Size(
      width: max(widths.max() ?? 0, context.theme.typography.label.apply(to: heading).cellWidth),
      height: headingRows + titles.count)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let highlight = context.state(Highlight())
    if !context.isFocused { highlight.value.row = nil }
    let current = min(highlight.value.row ?? selected ?? 0, titles.count - 1)
    if !titles.isEmpty {
      addControl(to: canvas, current: current, highlight: highlight, in: environment)
    }

    let style = environment.theme.typography.label
    canvas[row: 0].draw(
      style.apply(to: heading), alignment: .leading, ink: context.isFocused ? .text : .muted,
      attributes: style.attributes.union(context.isFocused ? .bold : []))
    for (index, title) in titles.enumerated() {
      let row = canvas[row: headingRows + index]
      let isChosen = index == selected
      let stroke: Stroke = isChosen ? .tone(.primary) : .strong
      let marks: [Character] = [
        row.glyph(of: .parenLeading), isChosen ? row.glyph(of: .radio) : " ",
        row.glyph(of: .parenTrailing),
      ]
      for (x, mark) in marks.enumerated() {
        row.draw(mark: mark, at: Point(x: x, y: 0), stroke: stroke)
      }
      ChoiceLabel(title: title)
        .draw(on: row, isFocused: context.isFocused && index == current, in: environment)
    }
  }

  private func addControl(
    to canvas: Canvas, current: Int, highlight: Stored<Highlight>, in environment: EnvironmentValues
  ) {
    let keys = [
      KeyBinding([.up, .down], environment.localized(.move)),
      KeyBinding([.space], environment.localized(.choose)) { select(current) },
    ]
    let control = Control(.radioGroup, label: label, value: selected.map { titles[$0] } ?? "")
    canvas.addControl(control, keys: keys) { event in
      guard let row = row(after: event, from: current), titles.indices.contains(row) else {
        return false
      }
      highlight.value.row = row
      if event.click != nil || event == .key(.enter) { select(row) }
      return true
    }
    canvas.placeCursor(at: Point(x: 1, y: headingRows + current), isVisible: false)
    let top = current == 0 ? 0 : headingRows + current
    canvas.reveal(
      Rect(x: 0, y: top, width: canvas.size.width, height: headingRows + current + 1 - top))
  }

  private func row(after event: Event, from current: Int) -> Int? {
    switch event {
    case .key(.up): current - 1
    case .key(.down): current + 1
    case .key(.home): 0
    case .key(.end): titles.count - 1
    // On the chosen row, Enter goes to the form and submits it.
    case .key(.enter): current == selected ? nil : current
    default: event.click.map { $0.y - headingRows }
    }
  }
}
