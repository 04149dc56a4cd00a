import TintproofViews

/// The nodes of a tree whose ancestors are all open, from top to bottom.
///
/// It is cached between frames, and the tree is walked again only when it has changed. The cache
/// holds the arrays that it walked. Because of copy-on-write, an array with the same storage still
/// has the same elements.
@MainActor
final class Outline<Node, ID: Hashable> {
  struct VisibleNode {
    var node: Node
    let id: ID
    let parent: Int?
    let depth: Int
    /// Whether no sibling follows it.
    let isLast: Bool
    /// Whether its children are visible, if it has any.
    let isExpanded: Bool
  }

  /// How to read a tree, and which of its nodes are open.
  struct Shape: Equatable {
    let id: KeyPath<Node, ID>
    let children: KeyPath<Node, [Node]?>
    let open: Set<ID>
  }

  /// One entry in the children of a node.
  private struct Edge: Hashable {
    let parent: ID?
    let siblingsAfter: Int
    let child: ID
  }

  private(set) var lines: [VisibleNode] = []
  let selection: RowSelection<ID> = RowSelection()

  /// The ancestors of the selected node in the last frame, nearest first.
  private var selectedAncestors: [ID] = []
  private var shape: Shape?
  private var roots: [Node] = []
  private var rootLines: [Int] = []
  /// The open nodes to check in each frame, because their children can change while their root
  /// stays the same.
  private var watched: [(line: Int, children: [Node]?)] = []

  func update(roots: [Node], shape: Shape) {
    let isCurrent =
      shape == self.shape && adopt(roots, id: shape.id)
      && watched.allSatisfy {
        Self.shareStorage(lines[$0.line].node[keyPath: shape.children], $0.children)
      }
    self.roots = roots
    self.shape = shape
    if !isCurrent { keepingSelectedDuplicate { walk(shape) } }
  }

  /// The index of the selected line. If closing an ancestor has hidden it, that ancestor is selected.
  func selectedLine(for binding: Binding<ID?>, in context: ViewContext) -> Int? {
    let selected = selection.position(
      of: binding, count: lines.count, idAt: { lines[$0].id }, replacement: closedAncestor,
      in: context)
    selectedAncestors = ancestors(startingAt: selected.flatMap { lines[$0].parent })
    return selected
  }

  private func closedAncestor() -> Int? {
    let ancestors = Set(selectedAncestors)
    return lines.firstIndex { !$0.isExpanded && ancestors.contains($0.id) }
  }

  private func ancestors(startingAt parent: Int?) -> [ID] {
    guard let parent else { return [] }
    return sequence(first: parent) { self.lines[$0].parent }.map { lines[$0].id }
  }

  /// If the selected line is the second one with its id, it is still the second after `change`.
  private func keepingSelectedDuplicate(_ change: () -> Void) {
    let position = selection.lastPosition
    guard position < lines.count else { return change() }
    let id = lines[position].id
    let occurrence = lines[..<position].count { $0.id == id }
    change()
    let matches = lines.indices.lazy.filter { self.lines[$0].id == id }
    selection.lastPosition = matches.dropFirst(occurrence).first ?? position
  }

  /// Updates the cached roots from a new array, such as an array literal. Returns `false` if the
  /// ids differ.
  private func adopt(_ roots: [Node], id: KeyPath<Node, ID>) -> Bool {
    if Self.shareStorage(roots, self.roots) { return true }
    guard roots.elementsEqual(rootLines, by: { $0[keyPath: id] == lines[$1].id }) else {
      return false
    }
    for (root, line) in zip(roots, rootLines) { lines[line].node = root }
    return true
  }

  /// Lists the visible nodes. It does not recurse, so a deep tree cannot overflow the stack. Nodes
  /// that are references can form cycles, so a node is not expanded inside itself, and each edge is
  /// followed only once.
  private func walk(_ shape: Shape) {
    lines = []
    rootLines = []
    watched = []
    selection.invalidate()
    // Children that are stored in a structure cannot change unless their root does.
    let isValue = MemoryLayout<Node>.offset(of: shape.children) != nil
    var visited: Set<ID> = []
    var followed: Set<Edge> = []
    var pending: [(siblings: ArraySlice<Node>, parent: Int?)] = [(roots[...], nil)]
    while var level = pending.popLast() {
      guard let node = level.siblings.popFirst() else { continue }
      let id = node[keyPath: shape.id]
      let index = lines.count
      let isRoot = level.parent == nil
      var isExpanded = shape.open.contains(id)
      if isExpanded && !isValue {
        let edge = Edge(
          parent: level.parent.map { lines[$0].id }, siblingsAfter: level.siblings.count, child: id)
        let isCycle =
          !visited.insert(id).inserted && ancestors(startingAt: level.parent).contains(id)
        isExpanded = !isCycle && followed.insert(edge).inserted
      }
      lines.append(
        VisibleNode(
          node: node, id: id, parent: level.parent, depth: pending.count,
          isLast: level.siblings.isEmpty, isExpanded: isExpanded))
      if isRoot { rootLines.append(index) }
      pending.append(level)
      guard isExpanded else { continue }
      let children = node[keyPath: shape.children]
      if isRoot || !isValue { watched.append((index, children)) }
      if let children { pending.append((children[...], index)) }
    }
  }

  private static func shareStorage(_ first: [Node]?, _ second: [Node]?) -> Bool {
    guard let first, let second else { return first == nil && second == nil }
    return first.withUnsafeBufferPointer { first in
      second.withUnsafeBufferPointer {
        first.count == $0.count && first.baseAddress == $0.baseAddress
      }
    }
  }
}
