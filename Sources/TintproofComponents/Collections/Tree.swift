import Tintproof
import TintproofViews

/// Nested rows that open and close. The children of closed nodes are never visited, and only the
/// visible rows are built.
///
/// The open nodes are walked again only when they change. With nodes that are structures and store
/// their children, other frames cost the same however many rows there are.
///
/// ```swift
/// struct Item { let name: String; var items: [Item]? }
/// let files = [Item(name: "Sources", items: [Item(name: "main.swift")])]
/// Tree(files, id: \.name, children: \.items, selection: .constant(nil)) { Text($0.name) }
/// ```
public struct Tree<Node, ID: Hashable, Row: View>: CanvasView {
  private typealias VisibleNode = Outline<Node, ID>.VisibleNode

  private let roots: [Node]
  private let id: KeyPath<Node, ID>
  private let children: KeyPath<Node, [Node]?>
  private let selection: Binding<ID?>
  private let expanded: Binding<Set<ID>>?
  private let row: (Node) -> Row
  private var onActivate: (@MainActor (Node) -> Void)?

  /// Creates a tree. A leaf's `children` is `nil`. Nodes with the same `id` open and close
  /// together. Pass `expanded` to control or save which nodes are open.
  public init(
    _ roots: [Node], id: KeyPath<Node, ID>, children: KeyPath<Node, [Node]?>,
    selection: Binding<ID?>, expanded: Binding<Set<ID>>? = nil,
    @ViewBuilder row: @escaping (Node) -> Row
  ) {
    self.roots = roots
    self.id = id
    self.children = children
    self.row = row
    self.selection = selection
    self.expanded = expanded
  }

  /// Creates a tree of `Identifiable` nodes.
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
    Size(width: 24, height: outline(in: context).lines.count)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let open = openNodes(in: context)
    let outline = outline(in: context)
    let selected = outline.selectedLine(for: selection, in: context)
    let rows = Rows(
      count: outline.lines.count, selected: selected, select: { select($0, of: outline) },
      activate: { activate($0, of: outline, open: open) }, focusMark: .treeCursor)
    var ids = IDCounter<ID>()
    let keys = selected.map { self.keys(at: $0, of: outline, open: open, in: context.environment) }
    let control = Control(.tree, label: "", value: selected.map { "\(outline.lines[$0].id)" } ?? "")
    let indent = context.environment.metrics.indent
    let iconWidth = 1 + context.environment.metrics.iconGap
    let lines = outline.lines
    func drawRow(_ index: Int, on canvas: Canvas, in context: ViewContext) {
      let line = lines[index]
      drawGuides(of: line, among: lines, indent: indent, on: canvas)
      let rest = canvas.inset(by: Insets(leading: line.depth * indent))
      if let isOpen = isOpen(line) {
        let icon: Icon = isOpen ? .expanded : .collapsed
        rest.draw(mark: icon.glyph(in: context.environment), ink: .muted)
        rest[Rect(x: 0, y: 0, width: iconWidth, height: 1)].onClick {
          activate(index, of: outline, open: open)
        }
      }
      context.subview(row(line.node).bold(index == selected), id: ids.number(line.id))
        .draw(on: rest.inset(by: Insets(leading: iconWidth)), alignment: .topLeading)
    }
    rows.drawStyled(
      on: canvas, in: context, as: control, keys: keys ?? [], id: { lines[$0].id },
      drawRow: drawRow)
  }

  private func openNodes(in context: ViewContext) -> Binding<Set<ID>> {
    expanded ?? context.state(Set<ID>()).binding
  }

  private func outline(in context: ViewContext) -> Outline<Node, ID> {
    let outline = context.state(Outline<Node, ID>()).value
    let open = openNodes(in: context)
    outline.update(
      roots: roots, shape: Outline.Shape(id: id, children: children, open: open.wrappedValue))
    return outline
  }

  /// Whether the node is expanded, or `nil` for a leaf.
  private func isOpen(_ line: VisibleNode) -> Bool? {
    line.node[keyPath: children].map { _ in line.isExpanded }
  }

  private func select(_ index: Int, of outline: Outline<Node, ID>) {
    outline.selection.lastPosition = index
    selection.wrappedValue = outline.lines[index].id
  }

  private func activate(_ index: Int, of outline: Outline<Node, ID>, open: Binding<Set<ID>>) {
    let line = outline.lines[index]
    select(index, of: outline)
    if isOpen(line) == nil {
      onActivate?(line.node)
    } else {
      open.wrappedValue.formSymmetricDifference([line.id])
    }
  }

  private func keys(
    at index: Int, of outline: Outline<Node, ID>, open: Binding<Set<ID>>,
    in environment: EnvironmentValues
  ) -> [KeyBinding] {
    let line = outline.lines[index]
    let arrows = environment.lineArrows
    let inwards = KeyBinding([arrows.forward], environment.localized(.open)) {
      if isOpen(line) == false { return activate(index, of: outline, open: open) }
      if outline.lines[(index + 1)...].first?.parent == index { select(index + 1, of: outline) }
    }
    let outwards = KeyBinding([arrows.back], environment.localized(.close)) {
      if isOpen(line) == true { return activate(index, of: outline, open: open) }
      if let parent = line.parent { select(parent, of: outline) }
    }
    return [inwards, outwards]
  }

  private func drawGuides(
    of line: VisibleNode, among lines: [VisibleNode], indent: Int, on canvas: Canvas
  ) {
    for link in sequence(first: line, next: { $0.parent.map { lines[$0] } }) where link.depth > 0 {
      let place = Point(x: (link.depth - 1) * indent, y: 0)
      guard link.depth == line.depth else {
        if !link.isLast { canvas.draw(mark: .treeLine, at: place, stroke: .border) }
        continue
      }
      canvas.draw(mark: link.isLast ? .treeLastBranch : .treeBranch, at: place, stroke: .border)
      let reach = Rect(
        x: place.x + 1, y: 0, width: isOpen(line) == nil ? indent : indent - 1, height: 1)
      canvas.fill(reach, with: .treeTwig, stroke: .border)
    }
  }
}

extension Control.Role {
  /// Nested rows that open and close.
  public static let tree: Control.Role = Control.Role("tree")
}
