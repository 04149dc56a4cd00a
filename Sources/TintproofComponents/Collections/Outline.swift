/// The nodes of a tree whose ancestors are all open, from top to bottom.
///
/// It lasts from frame to frame, and walks the tree again only when that has changed. An array that
/// is held here is copied before anyone changes it, so the same storage means the same elements.
final class Outline<Node, ID: Hashable> {
  struct Line {
    var node: Node
    let id: ID
    let parent: Int?
    let depth: Int
    /// Whether no sibling follows it.
    let isLast: Bool
    /// Whether its children show, if it has any.
    let isExpanded: Bool
  }

  /// How to read a tree, and which of its nodes are open.
  struct Shape: Equatable {
    let id: KeyPath<Node, ID>
    let children: KeyPath<Node, [Node]?>
    let open: Set<ID>
  }

  private(set) var lines: [Line] = []
  var finder: RowFinder<ID> = RowFinder()

  private var shape: Shape?
  private var roots: [Node] = []
  private var rootLines: [Int] = []
  /// The open nodes whose children could change without that showing in a node above them.
  private var watched: [(line: Int, children: [Node]?)] = []

  func update(roots: [Node], shape: Shape) {
    let isCurrent =
      shape == self.shape && adopt(roots, id: shape.id)
      && watched.allSatisfy {
        Self.shareStorage(lines[$0.line].node[keyPath: shape.children], $0.children)
      }
    (self.roots, self.shape) = (roots, shape)
    if !isCurrent { walk(shape) }
  }

  /// Takes roots that were put in a new array, as by a literal, if they have the same ids.
  private func adopt(_ roots: [Node], id: KeyPath<Node, ID>) -> Bool {
    if Self.shareStorage(roots, self.roots) { return true }
    guard roots.elementsEqual(rootLines, by: { $0[keyPath: id] == lines[$1].id }) else {
      return false
    }
    for (root, line) in zip(roots, rootLines) { lines[line].node = root }
    return true
  }

  /// Walks without recursion, so that depth is no limit. Closed nodes are not entered, and nor is
  /// one met for a second time, as through a cycle of links.
  private func walk(_ shape: Shape) {
    (lines, rootLines, watched) = ([], [], [])
    finder.forgetMissing()
    // Children that are stored in a structure cannot change unless their root does.
    let isValue = MemoryLayout<Node>.offset(of: shape.children) != nil
    var unvisited = shape.open
    var pending: [(siblings: ArraySlice<Node>, parent: Int?)] = [(roots[...], nil)]
    while var level = pending.popLast() {
      guard let node = level.siblings.popFirst() else { continue }
      let (id, index, isRoot) = (node[keyPath: shape.id], lines.count, level.parent == nil)
      let isExpanded = unvisited.remove(id) != nil
      lines.append(
        Line(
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
