/// Lays out and draws the rows of a ``ForEach`` in a ``LazyVStack``.
///
/// It measures the rows in view and a screenful on each side, so a step of up to a page always lands
/// on rows whose place is known. The first row in view is the anchor, which stays where it is on the
/// screen when the rows above it change.
final class LazyRowsNode<ID: Hashable>: Node {
  /// What is kept from one pass to the next. Only drawing changes it.
  private final class Memory {
    var window: RowWindow = RowWindow()
    var span: Range<Int> = 0..<0
    var anchor: (row: LazyRows<ID>.Bookmark, line: Int)?
    /// The row that has the focus. It is drawn even out of view, or it would lose the focus.
    var focus: (row: LazyRows<ID>.Bookmark, control: ViewID?)?
    var widest: Int = 0
  }

  private let rows: LazyRows<ID>
  private let viewport: Viewport
  private let memory: Memory
  private let anchorRow: Int
  /// The lines that are measured beyond each edge of the view.
  private var margin: Int = 1
  /// Whether the rows were offered any width, as in a view that scrolls sideways.
  private var isUnwrapped: Bool = false
  private var reportedHeights: [Int] = []

  private var gap: Int { scope.arrangement.gap }

  init(_ rows: LazyRows<ID>, viewport: Viewport, scope: _Scope) {
    self.rows = rows
    self.viewport = viewport
    memory = scope.host.states.object(for: scope.id) { Memory() }
    anchorRow =
      memory.anchor.map { rows.index(of: $0.row) ?? min($0.row.index, rows.count - 1) } ?? 0
    super.init(scope: scope)
  }

  // MARK: Measuring

  override func computeSizing(along axis: Axis) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  override func computeSize(fitting limit: Size) -> Size {
    isUnwrapped = limit.width > Size.unbounded / 2
    let window = remeasured(width: limit.width).window
    reportedHeights.append(window.height)
    return Size(width: widest(in: window, width: limit.width), height: window.height - gap)
  }

  /// The rows that were measured in the last pass, as they are now.
  private func remeasured(width: Int) -> (window: RowWindow, shift: Int) {
    margin = max(margin, viewport.height)
    var window = memory.window
    window.restart(
      at: anchorRow, line: memory.anchor?.line ?? 0, of: rows.count,
      isJump: anchorRow != memory.anchor?.row.index)
    let shift = window.cover(memory.span, minimum: 2 * margin, sampled: memory.window.rows) {
      extent(ofRow: $0, width: width)
    }
    return (window, shift)
  }

  private func size(ofRow index: Int, width: Int) -> Size {
    var size = rows[index].size(fitting: Size(width: width, height: Size.unbounded))
    // A row that takes whatever height it is offered gets one screenful.
    if size.height > Size.unbounded / 2 {
      size.height = min(viewport.height, Frame.sizeLimit.height)
    }
    return size
  }

  private func extent(ofRow index: Int, width: Int) -> Int {
    let height = size(ofRow: index, width: width).height
    if height > 0 { return height + gap }
    // A row that is empty only for lack of width keeps a line. Otherwise no number of rows would
    // fill the view, and all of them would be measured.
    return size(ofRow: index, width: Size.unbounded).height > 0 ? 1 + gap : 0
  }

  /// The width that can be scrolled to never shrinks, or the view would slide back by itself.
  private func widest(in window: RowWindow, width: Int) -> Int {
    window.rows.reduce(isUnwrapped ? memory.widest : 0) {
      max($0, size(ofRow: $1, width: width).width)
    }
  }

  // MARK: Drawing

  override func draw(on canvas: Canvas) {
    let width = isUnwrapped ? Size.unbounded : canvas.size.width
    var (window, shift) = remeasured(width: width)
    let top = viewport.top - canvas.frame.y
    // At either end the scroll view holds that end still, instead of the anchor.
    if top <= 0 || viewport.holdsEnd { shift = 0 }
    // The shift already allows for rows above that have gone, so the cut must not count as well.
    if shift < 0 { shift += viewport.overshoot }

    let focusRow = memory.focus.flatMap { rows.index(of: $0.row) }
    let soughtRow = (viewport.soughtID?.base as? ID).flatMap { rows.index(of: $0, near: anchorRow) }
    let revealsFocus = viewport.revealsFocus && memory.focus?.control == scope.host.focusedID
    let sampled = window.rows
    let span =
      if let target = soughtRow ?? (revealsFocus ? focusRow : nil) {
        move(&window, toRow: target, width: width)
      } else {
        move(&window, toLine: top + shift, width: width)
      }
    let correction = window.cover(span, minimum: 2 * margin, sampled: sampled) {
      extent(ofRow: $0, width: width)
    }
    shift += correction

    let visible = top + shift..<top + shift + viewport.height
    let drawn = Set(window.rows(in: visible) + [focusRow, soughtRow].compactMap(\.self)).sorted()
    draw(drawn, of: window, sought: soughtRow, on: canvas, width: width)
    rows.keepStates(drawn: drawn)
    report(window, shift: shift, width: width)
    remember(window, span: span.lowerBound + correction..<span.upperBound + correction, at: visible)
  }

  /// Starts the window afresh if it is far from `row`. Returns the lines that it must cover.
  private func move(_ window: inout RowWindow, toRow row: Int, width: Int) -> Range<Int> {
    let line = window.top(of: row)
    if !window.rows.contains(row) {
      window.restart(at: row, line: line, of: rows.count, isJump: true)
    }
    return line - 2 * margin..<line + extent(ofRow: row, width: width) + 2 * margin
  }

  /// The same for a view that starts at `line`.
  private func move(_ window: inout RowWindow, toLine line: Int, width: Int) -> Range<Int> {
    let lastTop = window.height - gap - viewport.height
    let top = max(min(line, lastTop), 0)
    let last = rows.count - 1
    if top == 0 {
      if window.rows.lowerBound > 0 { window.restart(at: 0, line: 0, of: rows.count, isJump: true) }
    } else if top == lastTop && !window.rows.contains(last) {
      let line = window.height - extent(ofRow: last, width: width)
      window.restart(at: last, line: line, of: rows.count, isJump: true)
    } else if !window.lines.overlaps(top..<top + margin) {
      let row = window.row(at: top)
      window.restart(at: row, line: window.top(of: row), of: rows.count, isJump: true)
    }
    return top - margin..<top + 2 * margin
  }

  private func draw(
    _ drawn: [Int], of window: RowWindow, sought: Int?, on canvas: Canvas, width: Int
  ) {
    let pass = canvas.pass
    // The focus comes back to its row when a dialog closes, or when the stack is shown again.
    if !canvas.isInert && !scope.host.isFocusTrapped { memory.focus = nil }
    var next = 0
    for index in drawn {
      addFocusGap(for: next..<index, on: canvas, width: width)
      next = index + 1
      let frame = frame(ofRow: index, top: window.top(of: index), in: canvas.size, width: width)
      // The estimated place of a row outside the window must not make it visible.
      let row = (window.rows.contains(index) ? canvas : canvas.clippedAway)[frame]
      let (firstResponder, traps) = (pass.responders.all.count, pass.focusTrapCount)
      rows[index].draw(on: row)
      if index == sought { viewport.soughtFrame = row.frame }
      let focused = scope.host.focusedID
      if pass.focusTrapCount > traps
        || pass.responders.all[firstResponder...].contains(where: { $0.id == focused })
      {
        memory.focus = (rows.bookmark(at: index), focused)
      }
    }
    addFocusGap(for: next..<rows.count, on: canvas, width: width)
  }

  private func frame(ofRow index: Int, top: Int, in room: Size, width: Int) -> Rect {
    var size = size(ofRow: index, width: width)
    size.width = rows[index].sizing(along: .horizontal).length(in: room.width) ?? size.width
    let x = scope.arrangement.alignment.horizontal.offset(slack: room.width - size.width)
    return Rect(origin: Point(x: x, y: top), size: size)
  }

  /// Asks for another pass if drawing has found another size than measuring did.
  private func report(_ window: RowWindow, shift: Int, width: Int) {
    let widest = isUnwrapped ? widest(in: window, width: width) : 0
    // A height that has not changed since the last pass would not be changed by another.
    let isResized =
      !reportedHeights.contains(window.height) && window.height != memory.window.height
    viewport.hasLazyContent = true
    viewport.shift += shift
    if shift != 0 || isResized || widest > memory.widest { viewport.isSettled = false }
    memory.widest = widest
  }

  private func remember(_ window: RowWindow, span: Range<Int>, at visible: Range<Int>) {
    let line = max(min(visible.lowerBound, window.lines.upperBound - 1), window.lines.lowerBound)
    let row = window.row(at: line)
    memory.window = window
    memory.span = span
    memory.anchor = (rows.bookmark(at: row), window.top(of: row))
  }

  // MARK: Moving the focus

  /// Stands in the Tab order for rows that are not drawn.
  private func addFocusGap(for skipped: Range<Int>, on canvas: Canvas, width: Int) {
    guard !skipped.isEmpty, canvas.isEnabled else { return }
    var gap = FocusGap()
    // A closure that outlived the pass would share the app's array, and each append would copy it.
    if scope.host.isSearchingForFocus {
      gap.search = { [self] search in
        // From the scroll view itself, Tab goes on with what is in view.
        let isAbove = skipped.upperBound <= anchorRow
        let isPassed = search.step > 0 && isAbove
        guard !isPassed || scope.host.focusedID != viewport.owner else { return nil }
        // Links in text are reached only by going away from what is in view.
        var search = search
        if isAbove == (search.step > 0) { search.entersEveryGap = false }
        return firstControl(in: skipped, search: search, room: canvas.size, width: width)
      }
    }
    canvas.addFocusGap(gap)
  }

  /// Draws rows out of sight until one has a control, and gives up at the limit of `search`.
  private func firstControl(in skipped: Range<Int>, search: FocusSearch, room: Size, width: Int)
    -> ViewID?
  {
    let step = search.step
    let pass = DrawingPass(
      host: scope.host, styleSheet: scope.environment.styleSheet, isProbe: true)
    var index = step > 0 ? skipped.lowerBound : skipped.upperBound - 1
    var searched = 0
    while skipped.contains(index) && searched < search.lines {
      let frame = frame(ofRow: index, top: 0, in: room, width: width)
      rows[index].draw(on: Canvas(pass: pass).clippedAway[frame])
      if let control = pass.takeResponders().firstControl(for: search) {
        memory.focus = (rows.bookmark(at: index), control)
        return control
      }
      searched += max(frame.height, 1)
      index += step
    }
    return nil
  }
}
