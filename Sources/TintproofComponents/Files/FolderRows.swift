import Tintproof
import TintproofViews

/// The list of a ``FilePicker``, with its loading, empty and error states.
struct FolderRows: CanvasView {
  let browser: FolderBrowser
  let target: FilePicker.Target
  /// Whether the picker's text field has the focus. The rows never take it.
  let isFocused: Binding<Bool>

  /// Most folders are read sooner than this, and a spinner for them would only flicker.
  private static let spinnerDelay: Duration = .milliseconds(150)

  /// The height does not follow the contents, so that a dialog stays still.
  func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 40, height: 10) }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let selected = browser.selectedRow
    browser.pageHeight = max(canvas.size.height, 1)
    let rows = Rows(
      count: browser.rowCount, selected: selected,
      select: { focusing(browser.select, $0) }, activate: { focusing(browser.activate, $0) },
      sharesFocus: isFocused.wrappedValue, takesKeys: false)
    let value = selected.map { title(of: browser.row(at: $0), in: environment) } ?? ""
    rows.draw(on: canvas, in: context, as: Control(.results, label: "", value: value)) {
      draw(browser.row(at: $0), on: $1, isSelected: $0 == selected, in: environment)
    }
    drawState(on: canvas.inset(by: Insets(top: browser.rowCount)), in: context)
  }

  private func focusing(_ action: (Int) -> Void, _ row: Int) {
    isFocused.wrappedValue = true
    action(row)
  }

  private func title(of row: FolderBrowser.Row, in environment: EnvironmentValues) -> String {
    switch row {
    case .thisFolder: return environment.localized(.chooseThisFolder)
    case .parent: return "../"
    case .entry(let index):
      guard let entry = browser.listing?.entries[index] else { return "" }
      return entry.name.shownAsName + (entry.kind == .folder ? "/" : "")
    }
  }

  private func draw(
    _ row: FolderBrowser.Row, on line: Canvas, isSelected: Bool, in environment: EnvironmentValues
  ) {
    let title = title(of: row, in: environment)
    let attributes: TextAttributes = isSelected ? .bold : []
    guard case .entry(let index) = row, let listing = browser.listing else {
      let ink: Ink = row == .parent ? .muted : .tone(.primary)
      return line.draw(title, alignment: .leading, ink: ink, attributes: attributes)
    }
    let entry = listing.entries[index]
    let isBroken = entry.kind == .brokenLink
    let detail = isBroken ? environment.localized(.brokenLink) : Self.sizeText(of: entry)
    // The details keep their place whether or not there is a scroll bar.
    var line = line.inset(by: Insets(trailing: browser.rowCount > browser.pageHeight ? 0 : 1))
    if !detail.isEmpty, detail.cellWidth < line.size.width / 2 {
      line.draw(detail, alignment: .trailing, ink: isBroken ? .tone(.warning) : .muted)
      line = line.inset(by: Insets(trailing: detail.cellWidth + environment.metrics.columnGap))
    }
    line.draw(
      title, matched: listing.matchedCharacters(of: index, for: browser.query),
      ink: isBroken ? .muted : .text, attributes: attributes)
  }

  /// Such as `940 B`, `2.1 kB` or `48 MB`.
  private static func sizeText(of entry: FileEntry) -> String {
    guard entry.kind == .file, let bytes = entry.size, bytes >= 0 else { return "" }
    var amount = Double(bytes)
    var units = ["B", "kB", "MB", "GB", "TB", "PB", "EB"][...]
    while amount >= 999.5 {
      amount /= 1000
      units.removeFirst()
    }
    let hasTenths = bytes >= 1000 && amount < 9.95
    let number = hasTenths ? "\((amount * 10).rounded() / 10)" : "\(Int(amount.rounded()))"
    return "\(number) \(units[units.startIndex])"
  }

  private func drawState(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let loadingSince: Stored<Duration?> = context.state(nil)
    switch browser.contents {
    case .loading:
      let start = loadingSince.value ?? context.time
      loadingSince.value = start
      let wait = start + Self.spinnerDelay - context.time
      guard wait <= .zero else { return context.redraw(after: wait) }
      context.subview(Spinner(environment.localized(.readingFolder)).foreground(.muted), id: 0)
        .draw(on: canvas, alignment: .center)
      return
    case .failed(let error):
      let state = EmptyState(
        environment.localized(.cannotOpenFolder),
        message: environment.localized(.reason(for: error)), tone: .error)
      context.subview(state, id: 1).draw(on: canvas)
    case .listed where browser.matches.isEmpty:
      let empty: Phrase = target == .folder ? .noSubfolders : .nothingInFolder
      canvas[row: (canvas.size.height - 1) / 2].draw(
        environment.localized(browser.query.isEmpty ? empty : .nothingMatches),
        alignment: .center, ink: .muted)
    case .listed: break
    }
    loadingSince.value = nil
  }
}
