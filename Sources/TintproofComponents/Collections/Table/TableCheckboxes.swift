import Tintproof
import TintproofViews

/// The checkboxes and keys of a table in which several rows can be selected.
@MainActor
struct TableCheckboxes<ID: Hashable> {
  let selection: Binding<Set<ID>>
  let rows: Rows
  let idAt: (Int) -> ID

  /// A box and the space after it.
  static var width: Int { 4 }

  func drawBox(of row: Int, on line: Canvas, in environment: EnvironmentValues) {
    let box = line[Rect(x: 0, y: 0, width: 3, height: 1)]
    let inside = Capsule(fill: nil, shape: .block, environment: environment).draw(on: box)
    if selection.wrappedValue.contains(idAt(row)) {
      inside.draw(mark: Icon.check.glyph(in: environment), stroke: .tone(.primary))
    }
    box.onClick { toggle(row) }
  }

  func keys(in environment: EnvironmentValues) -> [KeyBinding] {
    guard rows.count > 0 else { return [] }
    let range = [
      KeyBinding([.shift(.up)]) { extend(by: -1) }, KeyBinding([.shift(.down)]) { extend(by: 1) },
    ]
    return [
      KeyBinding([.space], environment.localized(.tick)) { toggle(rows.selected ?? 0) },
      KeyBinding([.control("a")], environment.localized(.tickAllRows), isHint: false) {
        toggleAll()
      },
    ] + range.listed(as: environment.localized(.tick), isHint: false)
  }

  private func toggle(_ row: Int) {
    selection.wrappedValue.formSymmetricDifference([idAt(row)])
    rows.select(row)
  }

  private func extend(by step: Int) {
    let start = rows.selected ?? 0
    let end = min(max(start + step, 0), rows.count - 1)
    selection.wrappedValue.formUnion([idAt(start), idAt(end)])
    rows.select(end)
  }

  private func toggleAll() {
    let all = Set((0..<rows.count).lazy.map(idAt))
    let ticked = selection.wrappedValue
    selection.wrappedValue = all.isSubset(of: ticked) ? ticked.subtracting(all) : ticked.union(all)
  }
}

extension Phrase {
  fileprivate static let tickAllRows: Phrase = Phrase(
    "tick all", es: "marcar todo", de: "alle ankreuzen", ar: "حدّد الكل", hi: "सभी चुनें")
}
