import Tintproof
import TintproofJSON

/// Merges sources into one tree. A later token replaces an earlier one. Aliases are not resolved
/// yet.
struct TokenMerger {
  private static let nodeLimit: Int = 200_000
  private static let bytesInAStep: Int = 512

  let root: TokenNode = TokenNode()
  private(set) var notes: [String] = []
  private let folder: TokenFolder
  private var count: Int = 0
  /// The groups that are being merged, outermost first.
  private var openGroups: [FileValue] = []

  init(folder: TokenFolder) {
    self.folder = folder
  }

  mutating func add(_ source: TokenSource) throws(ImportError) {
    try countStep(depth: source.path.count, at: source.value)
    let node = source.path.reduce(root) { $0.child($1) }
    if source.isColor {
      node.token = TokenNode.Token(value: source.value)
      node.type = "color"
    } else if !source.value.isObject {
      let place = source.value.file.location(of: source.value.node.range)
      notes.append(
        "\(place): this is \(source.value.node.kind), not a set of tokens, and was ignored")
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
      node.token = TokenNode.Token(value: tokenValue, definition: value)
      node.type = value.tokenType ?? node.type
      return try mergeChildren(ofToken: value, into: node, path: path, depth: depth)
    }
    openGroups.append(value)
    defer { openGroups.removeLast() }
    if let reference = value["$ref"] ?? value["$extends"]?["$ref"] {
      if value["$ref"] != nil, pointsToToken(reference) {
        node.token = TokenNode.Token(value: value)
      } else if let target = try group(at: reference, for: node) {
        try merge(target, into: node, path: path, depth: depth + 1)
      }
    }
    if let base = value["$extends"], !base.isObject { node.base = base }
    node.type = value.tokenType ?? node.type
    var names: Set<String> = []
    for (key, member) in value.members {
      countText(bytes: key.utf8.count)
      guard member.isObject, key == "$root" || key.first != "$" else {
        countText(bytes: member.node.range.count)
        try countStep(depth: depth, at: member)
        if member.looksLikeColor, !["$ref", "$extends", "$description"].contains(key) {
          notes.append(
            #"\#((path + [key]).quotedPath) was ignored: a token has its colour in "$value""#)
        }
        continue
      }
      if !names.insert(key).inserted, member.tokenValue != nil {
        notes.append("\((path + [key]).quotedPath) is defined twice; took the later one")
      }
      try merge(member, into: node.child(key), path: path + [key], depth: depth + 1)
    }
  }

  /// The group that a `$ref` names. If there is none, the fault is kept for the tokens that need it.
  private func group(at reference: FileValue, for node: TokenNode) throws(ImportError) -> FileValue?
  {
    guard node !== root else { return try folder.source(at: reference) }
    do throws(TokenError) {
      let target = try folder.target(of: reference)
      guard
        openGroups.contains(where: { $0.file === target.file && $0.node.range == target.node.range }
        )
      else { return target }
      node.fault = reference.tokenError("$ref goes in a circle")
    } catch {
      node.fault = error
    }
    return nil
  }

  /// DTCG forbids a token that holds other tokens, but its meaning is clear, so both are read.
  private mutating func mergeChildren(
    ofToken token: FileValue, into node: TokenNode, path: [String], depth: Int
  ) throws(ImportError) {
    let properties: Set<String> = ["value", "darkValue", "lightValue", "original", "attributes"]
    let children = token.members.filter {
      $0.key.first != "$" && !properties.contains($0.key) && $0.value.holdsTokens
    }
    guard let first = children.first else { return }
    notes.append(
      "\(path.quotedPath) is both a token and a group: it has a value and holds "
        + "\(first.key.quotedForMessage); both were read")
    for (key, member) in children {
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
    for (_, child) in group.children where !child.children.isEmpty || child.base != nil {
      try extend(child, within: open + [group], finished: &finished)
    }
    if let text = group.base {
      try inherit(text, into: group, within: open + [group], finished: &finished)
      group.base = nil
    }
    finished.insert(ObjectIdentifier(group))
  }

  private mutating func inherit(
    _ text: FileValue, into group: TokenNode, within open: [TokenNode],
    finished: inout Set<ObjectIdentifier>
  ) throws(ImportError) {
    try countStep(depth: open.count - 1, at: text)
    let name = (text.string ?? text.node.kind).quotedForMessage
    let path = text.aliasPath ?? JSONReference(text.string ?? "").steps
    guard let base = try find(path, for: text, within: open, finished: &finished),
      base.token == nil, !path.isEmpty
    else {
      group.fault = text.tokenError("$extends names \(name), which is not a group")
      return
    }
    guard !open.contains(where: { $0 === base }) else {
      group.fault = text.tokenError("$extends goes in a circle through \(name)")
      return
    }
    try extend(base, within: open, finished: &finished)
    group.type =
      group.type
      ?? path.indices.reversed().lazy.compactMap { [root] in root.node(at: path[...$0])?.type }
      .first
    try copy(base, into: group, depth: open.count - 1, for: text)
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
    group.fault = group.fault ?? base.fault
    if group.children.isEmpty { group.token = base.token }
    for (name, child) in base.children {
      countText(bytes: name.utf8.count)
      try copy(child, into: group.child(name), depth: depth + 1, for: text)
    }
  }
}
