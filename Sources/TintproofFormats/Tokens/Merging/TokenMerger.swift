import Tintproof
import TintproofJSON

/// Merges sources into one tree. A later token replaces an earlier one. Aliases are not resolved
/// yet.
struct TokenMerger {
  private static let nodeLimit: Int = 200_000
  private static let bytesInAStep: Int = 512

  let root: TokenNode = TokenNode()
  private let folder: TokenFolder
  private var count: Int = 0

  init(folder: TokenFolder) {
    self.folder = folder
  }

  mutating func add(_ source: TokenSource) throws(ImportError) {
    try countStep(depth: source.path.count, at: source.value)
    let node = source.path.reduce(root) { $0.child($1) }
    if source.isColor {
      node.token = TokenNode.Token(value: source.value)
      node.type = "color"
    } else {
      try merge(source.value, into: node, path: source.path, depth: source.path.count)
    }
  }

  /// Counts one step and checks the limits, which stop references that loop or grow exponentially.
  private mutating func countStep(depth: Int, at value: FileValue) throws(ImportError) {
    count += 1
    guard depth <= JSONDocument.depthLimit else {
      throw value.error(
        "groups and references nest deeper than the limit of \(JSONDocument.depthLimit) levels",
        help: "look for a $ref or $extends that leads back to itself")
    }
    guard count <= Self.nodeLimit else {
      throw value.error("there are more tokens and groups than the limit of \(Self.nodeLimit)")
    }
  }

  /// Counts long text as many steps, because each copy of it is scanned again.
  private mutating func countText(bytes: Int) {
    count += bytes / Self.bytesInAStep
  }

  private mutating func merge(_ value: FileValue, into node: TokenNode, path: [String], depth: Int)
    throws(ImportError)
  {
    try countStep(depth: depth, at: value)
    if let tokenValue = value.tokenValue, !path.isEmpty {
      countText(bytes: value.node.range.count)
      try checkHasNoChildren(value, path: path)
      node.token = TokenNode.Token(value: tokenValue, definition: value)
      node.type = value.tokenType ?? node.type
      return
    }
    if let reference = value["$ref"] ?? value["$extends"]?["$ref"] {
      if value["$ref"] != nil, pointsToToken(reference) {
        node.token = TokenNode.Token(value: value)
      } else {
        try merge(folder.requireTarget(of: reference), into: node, path: path, depth: depth + 1)
      }
    }
    if let base = value["$extends"], !base.isObject { node.base = base }
    node.type = value.tokenType ?? node.type
    for (key, member) in value.members {
      countText(bytes: key.utf8.count)
      guard member.isObject, key == "$root" || key.first != "$" else {
        countText(bytes: member.node.range.count)
        try countStep(depth: depth, at: member)
        continue
      }
      try merge(member, into: node.child(key), path: path + [key], depth: depth + 1)
    }
  }

  /// Whether a `$ref` points to a token. If so it is an alias, which is resolved after the merge.
  private mutating func pointsToToken(_ value: FileValue) -> Bool {
    var link = value
    for _ in 0..<JSONDocument.depthLimit {
      countText(bytes: link.node.range.count)
      let reference = JSONReference(link.string ?? "")
      if reference.steps.contains("$value") { return true }
      guard reference.file.isEmpty else { return false }
      guard let target = folder.find(reference.steps, in: value.file) else { return true }
      guard let next = target["$ref"] else { return target.tokenValue != nil }
      link = next
    }
    return true
  }

  private func checkHasNoChildren(_ token: FileValue, path: [String]) throws(ImportError) {
    let properties: Set<String> = ["value", "original", "attributes"]
    for (key, member) in token.members where key.first != "$" && !properties.contains(key) {
      guard member.holdsTokens else { continue }
      throw member.error(
        "\(path.dotted.quotedForMessage) is both a token and a group: it has a value and holds "
          + key.quotedForMessage, help: #"move its value into a token named "$root""#)
    }
  }

  // MARK: Inheritance

  /// Applies `$extends`: each group inherits the tokens of its base that it does not define itself.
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
      try countStep(depth: open.count, at: text)
      let name = (text.string ?? text.node.kind).quotedForMessage
      let path = text.aliasPath ?? JSONReference(text.string ?? "").steps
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

  /// Finds a base group. It applies `$extends` along the path, because the base may itself be
  /// inherited.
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
    try countStep(depth: depth, at: text)
    group.type = group.type ?? base.type
    guard group.token == nil else { return }
    if group.children.isEmpty { group.token = base.token }
    for (name, child) in base.children {
      countText(bytes: name.utf8.count)
      try copy(child, into: group.child(name), depth: depth + 1, for: text)
    }
  }
}

extension [String] {
  /// The path joined with dots, as in an alias.
  var dotted: String { joined(separator: ".") }
}
