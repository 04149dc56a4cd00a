import Tintproof
import TintproofViews

/// The open list of a ``MultiSelect`` or a filtering ``Picker``: a search field above the options.
struct OptionList<Value: Equatable>: CanvasView {
  /// What choosing a row does. The numbers are indexes of `values`.
  enum Behavior {
    /// Chooses one option, and closes the list.
    case choose((Int) -> Void)
    /// Ticks or unticks options, and leaves the list open.
    case tick((_ options: [Int], _ isOn: Bool) -> Void)
  }

  let values: [Value]
  let title: (Value) -> String
  let query: Binding<String>
  /// The option to highlight at first.
  let initial: Int?
  let isChosen: (Int) -> Bool
  let behavior: Behavior
  let close: @MainActor () -> Void

  private static var maximumRows: Int { 8 }
  /// The search field, and the line under it.
  private static var headerHeight: Int { 2 }
  /// The list is as wide as the longest of this many titles.
  private static var measuredTitles: Int { 200 }

  /// The size does not follow the query, so that the field stays still while it is typed in.
  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let environment = context.environment
    let widest = values.prefix(Self.measuredTitles).lazy.map { title($0).cellWidth }.max() ?? 0
    return Size(
      width: max(environment.metrics.rowGutter + markWidth(in: environment) + widest + 2, 24),
      height: Self.headerHeight + min(max(values.count, 1), Self.maximumRows))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let search = context.state(OptionSearch<Value>(highlight: initial ?? 0)).value
    search.update(query: query.wrappedValue, values: values, title: title)
    let selected = search.selected
    let rows = Rows(
      count: search.count, selected: selected, select: { search.highlight = $0 },
      activate: { activate($0, of: search) }, activatesOnFirstClick: true, sharesFocus: true)
    context.subview(field(for: rows, of: search, in: environment)).draw(on: canvas[row: 0])
    drawDivider(on: canvas[row: 1], count: search.count, in: context)
    let area = canvas.inset(by: Insets(top: Self.headerHeight))
    let control = Control(
      .results, label: "",
      value: selected.map { describe(search[$0].option, in: environment) } ?? "")
    rows.draw(on: area, in: context, as: control, keys: keys(for: rows)) {
      drawOption(search[$0], on: $1, isSelected: $0 == selected, in: environment)
    }
    guard search.count == 0 else { return }
    area[row: (area.size.height - 1) / 2]
      .draw(environment.localized(.nothingMatches), alignment: .center, ink: .muted)
  }

  private var ticks: Bool {
    if case .tick = behavior { true } else { false }
  }

  private func markWidth(in environment: EnvironmentValues) -> Int {
    ticks ? RowTicks.boxWidth : 1 + environment.metrics.iconGap
  }

  /// While the field is empty, the keys that would do nothing there go to the rows.
  private func field(
    for rows: Rows, of search: OptionSearch<Value>, in environment: EnvironmentValues
  )
    -> some View
  {
    let isEmpty = query.wrappedValue.isEmpty
    return TextField("", text: query, placeholder: environment.localized(.typeToFilter))
      .asPanelSearchField()
      .interceptKey(.home, when: isEmpty) { rows.move(by: -rows.count) }
      .interceptKey(.end, when: isEmpty) { rows.move(by: rows.count) }
      .interceptKey(.space, when: isEmpty) { rows.selected.map { activate($0, of: search) } }
      .interceptKey(.control("a"), label: environment.localized(.tickAll), when: ticks) {
        toggle(search.options)
      }
      .interceptKey(.enter, label: environment.localized(ticks ? .tick : .choose)) {
        rows.selected.map { activate($0, of: search) }
      }
  }

  private func keys(for rows: Rows) -> [KeyBinding] {
    [
      KeyBinding([.tab, .shift(.tab)], action: close),
      KeyBinding([.control("p")]) { rows.move(by: -1) },
      KeyBinding([.control("n")]) { rows.move(by: 1) },
    ]
  }

  private func activate(_ row: Int, of search: OptionSearch<Value>) {
    search.highlight = row
    guard case .choose(let choose) = behavior else { return toggle([search[row].option]) }
    close()
    choose(search[row].option)
  }

  private func toggle(_ options: [Int]) {
    if case .tick(let tick) = behavior { tick(options, !options.allSatisfy(isChosen)) }
  }

  private func describe(_ option: Int, in environment: EnvironmentValues) -> String {
    let state = environment.localized(isChosen(option) ? .checked : .notChecked)
    return title(values[option]) + (ticks ? ", " + state : "")
  }

  private func drawDivider(on line: Canvas, count: Int, in context: ViewContext) {
    line.drawLine(along: .horizontal, style: context.theme.border.divider)
    guard count != values.count else { return }
    let text = context.environment.localized(.count(count, of: values.count))
    line.inset(by: Insets(trailing: 1)).draw(" \(text) ", alignment: .trailing, ink: .muted)
  }

  private func drawOption(
    _ match: (option: Int, matched: [Int]), on line: Canvas, isSelected: Bool,
    in environment: EnvironmentValues
  ) {
    if ticks {
      RowTicks.drawBox(isTicked: isChosen(match.option), on: line, in: environment)
    } else if isChosen(match.option) {
      line.draw(mark: Icon.check.glyph(in: environment), ink: .text)
    }
    line.inset(by: Insets(leading: markWidth(in: environment))).draw(
      title(values[match.option]), matched: match.matched, attributes: isSelected ? .bold : [])
  }
}
