import Tintproof

extension TokenMerger {
  /// Gives each group with `$extends` the tokens of its base that it does not write itself.
  mutating func applyExtensions() throws(ImportError) {
    var finished: Set<ObjectIdentifier> = []
    try extend(root, within: [], finished: &finished)
  }

  private mutating func extend(
    _ group: TokenNode, within open: [TokenNode], finished: inout Set<ObjectIdentifier>
  ) throws(ImportError) {
    guard !finished.contains(ObjectIdentifier(group)) else { return }
    for (_, child) in group.children where child.token == nil {
      try extend(child, within: open + [group], finished: &finished)
    }
    if let text = group.base {
      try spend(depth: open.count, at: text)
      let name = (text.string ?? text.node.kind).quotedForMessage
      let path = text.aliasPath ?? Reference(text.string ?? "").steps
      guard let base = try find(path, for: text, within: open + [group], finished: &finished),
        base.token == nil, !path.isEmpty
      else { throw text.error("$extends names \(name), which is not a group") }
      guard base !== group, !open.contains(where: { $0 === base }) else {
        throw text.error("$extends goes in a circle through \(name)")
      }
      try extend(base, within: open + [group], finished: &finished)
      group.type =
        group.type
        ?? path.indices.reversed().lazy
        .compactMap { [root] in root.node(at: path[...$0])?.type }.first
      try copy(base, into: group, depth: open.count, for: text)
      group.base = nil
    }
    finished.insert(ObjectIdentifier(group))
  }

  /// A base may be a group that another group has yet to inherit.
  private mutating func find(
    _ path: [String], for text: FileValue, within open: [TokenNode],
    finished: inout Set<ObjectIdentifier>
  ) throws(ImportError) -> TokenNode? {
    var node = root
    for name in path {
      if node.base != nil, !open.contains(where: { $0 === node }) {
        try extend(node, within: open, finished: &finished)
      }
      guard let next = node[name] else { return nil }
      node = next
    }
    return node
  }

  private mutating func copy(
    _ base: TokenNode, into group: TokenNode, depth: Int, for text: FileValue
  )
    throws(ImportError)
  {
    try spend(depth: depth, at: text)
    group.type = group.type ?? base.type
    guard group.token == nil else { return }
    if group.children.isEmpty { group.token = base.token }
    for (name, child) in base.children {
      charge(bytes: name.utf8.count)
      try copy(child, into: group.child(name), depth: depth + 1, for: text)
    }
  }
}
