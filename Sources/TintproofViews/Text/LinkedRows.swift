/// Lets Tab reach the links of a long text of which only the visible rows are drawn.
///
/// Tab goes on to the rows below, and Shift-Tab to those above. So the focus enters the text at the
/// part that is in view, and the arrows only scroll past the rest.
@MainActor
package struct LinkedRows {
  /// A link that has been given the focus, and is not yet in view.
  private struct Sought {
    let row: Int
    let id: ViewID
  }

  private let count: Int
  private let context: ViewContext
  private let destinations: @MainActor (_ row: Int) -> [String]
  private let sought: Stored<Sought?>

  /// `destinations` gives those of the links in a row, in order.
  package init(
    count: Int, context: ViewContext, destinations: @escaping @MainActor (_ row: Int) -> [String]
  ) {
    self.count = count
    self.context = context
    self.destinations = destinations
    sought = context.state(Sought?.none)
  }

  /// Calls `drawRow` for each row that must be drawn, from the top.
  package func draw(on canvas: Canvas, _ drawRow: (_ row: Int) -> Void) {
    let all = 0..<max(min(count, canvas.size.height), 0)
    let top = canvas.clip.y - canvas.frame.y
    let visible = (top..<top + canvas.visibleRows.count).clamped(to: all)
    // The scroll view finds the focused link by where it is drawn, even if that is out of sight.
    let extra = soughtRow(outside: visible)

    addGap(0..<visible.lowerBound, step: -1, beside: visible, on: canvas)
    if let extra, extra < visible.lowerBound { drawRow(extra) }
    visible.forEach(drawRow)
    if let extra, extra >= visible.upperBound { drawRow(extra) }
    addGap(visible.upperBound..<all.upperBound, step: 1, beside: visible, on: canvas)
  }

  private func soughtRow(outside visible: Range<Int>) -> Int? {
    guard let link = sought.value else { return nil }
    let focus = context.host.focus
    if focus.wantsReveal, focus.current == link.id, link.row < count, !visible.contains(link.row) {
      return link.row
    }
    sought.value = nil
    return nil
  }

  private func addGap(_ rows: Range<Int>, step: Int, beside visible: Range<Int>, on canvas: Canvas)
  {
    guard !rows.isEmpty, canvas.isEnabled, context.environment.viewport?.vertical != nil else {
      return
    }
    var gap = FocusGap(takesArrows: false)
    if context.host.isSearchingForFocus || canvas.pass.isProbe {
      // A lazy stack probes a row on either side of what is in view, and knows which.
      let step = canvas.pass.isProbe ? nil : step
      gap.search = { search in
        guard search.step == step ?? search.step else { return nil }
        return seekLink(in: rows, search: search, except: Set(visible.flatMap(destinations)))
      }
    }
    canvas.addFocusGap(gap)
  }

  /// Links with one destination are one stop, so those that are `shown` have had their turn.
  private func seekLink(in rows: Range<Int>, search: FocusSearch, except shown: Set<String>)
    -> ViewID?
  {
    let isForward = search.step > 0
    for row in isForward ? Array(rows.prefix(search.lines)) : rows.suffix(search.lines).reversed() {
      let others = destinations(row).filter { !shown.contains($0) }
      guard let destination = isForward ? others.first : others.last else { continue }
      let id = LinkPainter.scope(ofLinkTo: destination, in: context).id
      sought.value = Sought(row: row, id: id)
      return id
    }
    return nil
  }
}
