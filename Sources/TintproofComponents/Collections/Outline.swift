/// The nodes of a tree whose ancestors are all open, from top to bottom.
struct Outline<Node, ID: Hashable> {
  struct Line {
    let node: Node
    let id: ID
    let parent: Int?
    let depth: Int
    /// Whether no sibling follows it.
    let isLast: Bool
    /// `nil` for a leaf.
    let isOpen: Bool?
  }

  private(set) var lines: [Line] = []

  /// Walks without recursion, so that depth is no limit. Closed nodes are not entered, and nor is
  /// one met for a second time, as through a cycle of links.
  init(_ roots: [Node], id: KeyPath<Node, ID>, children: KeyPath<Node, [Node]?>, open: Set<ID>) {
    var unvisited = open
    var pending: [(siblings: ArraySlice<Node>, parent: Int?)] = [(roots[...], nil)]
    while var level = pending.popLast() {
      guard let node = level.siblings.popFirst() else { continue }
      let inside = node[keyPath: children]
      let isOpen = inside.map { _ in unvisited.remove(node[keyPath: id]) != nil }
      lines.append(
        Line(
          node: node, id: node[keyPath: id], parent: level.parent, depth: pending.count,
          isLast: level.siblings.isEmpty, isOpen: isOpen))
      pending.append(level)
      if let inside, isOpen == true { pending.append((inside[...], lines.count - 1)) }
    }
  }
}
