import Tintproof
import TintproofViews

/// The checkboxes, keys and clicks of a list or table in which several rows can be selected.
@MainActor
struct RowTicks {
  /// Whether a plain click anywhere on a row ticks it, as on the label of a checkbox.
  var ticksOnClick: Bool = false
  /// Whether a right click on a row with no tick makes it the only one ticked.
  var ticksForMenu: Bool = true

  /// Reads the selection, and returns a test for whether a row is in it. A binding may compute its
  /// value, so a loop over rows must read it only once.
  private let read: () -> (Int) -> Bool
  /// Ticks some rows, and unticks others.
  private let change: (_ ticked: [Int], _ unticked: [Int]) -> Void
  /// Makes one row the only selection.
  let tickOnly: (Int) -> Void
  private let run: Stored<Run?>

  /// Rows that were ticked with Shift. Going back towards the anchor unticks them again.
  private struct Run {
    let anchor: Int
    var end: Int
    /// The number of rows when it began. If that changes, its positions mean nothing.
    let count: Int
    /// The rows that it ticked, without those that were ticked before.
    var added: [Int] = []
  }

  /// A box and the space after it.
  static let boxWidth: Int = 4

  init<ID: Hashable>(
    selection: Binding<Set<ID>>, idAt: @escaping (Int) -> ID, in context: ViewContext
  ) {
    read = {
      let ids = selection.wrappedValue
      return { ids.contains(idAt($0)) }
    }
    change = { ticked, unticked in
      var ids = selection.wrappedValue
      for row in unticked { ids.remove(idAt(row)) }
      // A set that grows step by step hashes each id twice.
      ids.reserveCapacity(ids.count + ticked.count)
      for row in ticked { ids.insert(idAt(row)) }
      selection.wrappedValue = ids
    }
    tickOnly = { selection.wrappedValue = [idAt($0)] }
    run = context.state(nil)
  }

  func contains(_ row: Int) -> Bool { read()(row) }

  /// Draws a checkbox at the start of `line`, and returns it.
  @discardableResult
  static func drawBox(isTicked: Bool, on line: Canvas, in environment: EnvironmentValues) -> Canvas
  {
    let box = line[Rect(x: 0, y: 0, width: boxWidth - 1, height: 1)]
    let inside = Capsule(fill: nil, shape: .block, environment: environment).draw(on: box)
    if isTicked { inside.draw(mark: Icon.check.glyph(in: environment), stroke: .tone(.primary)) }
    return box
  }

  func drawBox(of row: Int, in rows: Rows, on line: Canvas, environment: EnvironmentValues) {
    Self.drawBox(isTicked: contains(row), on: line, in: environment).listen { event in
      guard case .mouse(let mouse) = event, mouse.action == .press else { return false }
      if mouse.modifiers.contains(.shift) {
        extend(to: row, in: rows)
      } else {
        toggle(row, in: rows)
      }
      return true
    }
  }

  func keys(for rows: Rows, page: Int, in environment: EnvironmentValues) -> [KeyBinding] {
    guard rows.count > 0 else { return [] }
    func extending(_ key: Key, by distance: Int) -> KeyBinding {
      // With no highlight, a run starts on the first row and not above it.
      let distance = distance + (rows.selected == nil ? 1 : 0)
      return KeyBinding([.shift(key)]) { rows.row(at: distance).map { extend(to: $0, in: rows) } }
    }
    let steps = [extending(.up, by: -1), extending(.down, by: 1)]
    return [
      KeyBinding([.space], environment.localized(.tick)) {
        (rows.selected ?? rows.row(at: 1)).map { toggle($0, in: rows) }
      },
      KeyBinding([.control("a")], environment.localized(.tickAll), isHint: false) {
        toggleAll(in: rows)
      },
      extending(.pageUp, by: -page), extending(.pageDown, by: page),
      extending(.home, by: -rows.count), extending(.end, by: rows.count),
    ] + steps.listed(as: environment.localized(.tick), isHint: false)
  }

  /// Returns whether the click changed the ticks. Many terminals keep Shift-click or Ctrl-click for
  /// themselves, so Alt works too.
  func handleClick(on row: Int, with modifiers: Key.Modifiers, in rows: Rows) -> Bool {
    guard ticksOnClick || !modifiers.isEmpty else { return false }
    if modifiers.contains(.shift) { extend(to: row, in: rows) } else { toggle(row, in: rows) }
    return true
  }

  private func toggle(_ row: Int, in rows: Rows) {
    run.value = nil
    if contains(row) { change([], [row]) } else { change([row], []) }
    rows.select(row)
  }

  private func extend(to row: Int, in rows: Rows) {
    let start = rows.selected ?? rows.row(at: 1) ?? row
    var current =
      run.value.flatMap { $0.end == start && $0.count == rows.count ? $0 : nil }
      ?? Run(anchor: start, end: start, count: rows.count)
    let span = min(current.anchor, row)...max(current.anchor, row)
    let dropped = current.added.filter { !span.contains($0) }
    let isTicked = read()
    let gained = span.filter { rows.isSelectable($0) && !isTicked($0) }
    change(gained, dropped)
    current.added = current.added.filter(span.contains) + gained
    current.end = row
    run.value = current
    rows.select(row)
  }

  private func toggleAll(in rows: Rows) {
    run.value = nil
    let all = (0..<rows.count).filter(rows.isSelectable)
    if all.allSatisfy(read()) { change([], all) } else { change(all, []) }
  }
}

extension Phrase {
  static let tickAll: Phrase = Phrase(
    "tick all", es: "marcar todo", de: "alle ankreuzen", ar: "حدّد الكل", hi: "सभी चुनें")
}
