import Tintproof
import TintproofViews

/// Nested rows that open and close. Closed nodes are never entered, and only the rows in sight are
/// built.
///
/// ```swift
/// struct Item { let name: String; var items: [Item]? }
/// let files = [Item(name: "Sources", items: [Item(name: "main.swift")])]
/// Tree(files, id: \.name, children: \.items, selection: .constant(nil)) { Text($0.name) }
/// ```
public struct Tree<Node, ID: Hashable, Row: View>: CanvasView {
  private typealias Line = Outline<Node, ID>.Line

  private let roots: [Node]
  private let id: KeyPath<Node, ID>
  private let children: KeyPath<Node, [Node]?>
  private let selection: Binding<ID?>
  private let expanded: Binding<Set<ID>>?
  private let row: (Node) -> Row
  private var onActivate: (@MainActor (Node) -> Void)?

  /// Creates a tree. A leaf's `children` is `nil`, and each `id` differs across the whole tree.
  /// Give `expanded` to choose which nodes are open, or to keep that.
  public init(
    _ roots: [Node], id: KeyPath<Node, ID>, children: KeyPath<Node, [Node]?>,
    selection: Binding<ID?>, expanded: Binding<Set<ID>>? = nil,
    @ViewBuilder row: @escaping (Node) -> Row
  ) {
    (self.roots, self.id, self.children, self.row) = (roots, id, children, row)
    (self.selection, self.expanded) = (selection, expanded)
  }

  /// Creates a tree of nodes that identify themselves.
  public init(
    _ roots: [Node], children: KeyPath<Node, [Node]?>, selection: Binding<ID?>,
    expanded: Binding<Set<ID>>? = nil, @ViewBuilder row: @escaping (Node) -> Row
  ) where Node: Identifiable, ID == Node.ID {
    self.init(
      roots, id: \.id, children: children, selection: selection, expanded: expanded, row: row)
  }

  /// Runs `action` on Enter on a leaf, or on a click on the selected leaf.
  public func onActivate(_ action: @escaping @MainActor (Node) -> Void) -> Tree {
    with(\.onActivate, action)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: lines(open: openNodes(in: context)).count)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (open, wanted) = (openNodes(in: context), selection.wrappedValue)
    let lines = lines(open: open)
    let selected = lines.firstIndex { $0.id == wanted }
    let rows = Rows(
      count: lines.count, selected: selected, select: { selection.wrappedValue = lines[$0].id },
      activate: { activate(lines[$0], open: open) }, focusMark: "›")
    let keys = selected.map { self.keys(at: $0, of: lines, open: open, in: context.environment) }
    let control = Control(.tree, label: "", value: selected.map { "\(lines[$0].id)" } ?? "")
    rows.draw(on: canvas, in: context, as: control, keys: keys ?? []) { index, canvas in
      let line = lines[index]
      drawGuides(of: line, among: lines, on: canvas)
      let rest = canvas.inset(by: Insets(leading: line.depth * 2))
      if let isOpen = line.isOpen {
        let icon: Icon = isOpen ? .expanded : .collapsed
        rest.draw(mark: icon.glyph(in: context.environment), ink: .muted)
        rest[Rect(x: 0, y: 0, width: 2, height: 1)].onPress { activate(line, open: open) }
      }
      context.subview(row(line.node).bold(index == selected), id: line.id)
        .draw(on: rest.inset(by: Insets(leading: 2)), alignment: .topLeading)
    }
  }

  private func openNodes(in context: ViewContext) -> Binding<Set<ID>> {
    expanded ?? context.state(Set<ID>()).binding
  }

  private func lines(open: Binding<Set<ID>>) -> [Line] {
    Outline(roots, id: id, children: children, open: open.wrappedValue).lines
  }

  private func activate(_ line: Line, open: Binding<Set<ID>>) {
    selection.wrappedValue = line.id
    if line.isOpen == nil {
      onActivate?(line.node)
    } else {
      open.wrappedValue.formSymmetricDifference([line.id])
    }
  }

  private func keys(
    at index: Int, of lines: [Line], open: Binding<Set<ID>>, in environment: EnvironmentValues
  ) -> [KeyBinding] {
    let (line, arrows) = (lines[index], environment.lineArrows)
    let inwards = KeyBinding([arrows.onward], environment.localized(.open)) {
      if line.isOpen == false { return activate(line, open: open) }
      guard let next = lines[(index + 1)...].first, next.parent == index else { return }
      selection.wrappedValue = next.id
    }
    let outwards = KeyBinding([arrows.back], environment.localized(.close)) {
      if line.isOpen == true { return activate(line, open: open) }
      if let parent = line.parent { selection.wrappedValue = lines[parent].id }
    }
    return [inwards, outwards]
  }

  private func drawGuides(of line: Line, among lines: [Line], on canvas: Canvas) {
    for link in sequence(first: line, next: { $0.parent.map { lines[$0] } }) where link.depth > 0 {
      let place = Point(x: (link.depth - 1) * 2, y: 0)
      guard link.depth == line.depth else {
        if !link.isLast { canvas.draw(mark: "│", at: place, stroke: .border) }
        continue
      }
      canvas.draw(mark: link.isLast ? "└" : "├", at: place, stroke: .border)
      let reach = Rect(x: place.x + 1, y: 0, width: line.isOpen == nil ? 2 : 1, height: 1)
      canvas.fill(reach, with: "─", stroke: .border)
    }
  }
}

extension Control.Role {
  /// Nested rows that open and close.
  public static let tree: Control.Role = Control.Role("tree")
}
