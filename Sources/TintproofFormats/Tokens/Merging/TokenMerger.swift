import Tintproof
import TintproofJSON

/// Merges sources into one tree. A later token replaces an earlier one, and aliases stay as text.
struct TokenMerger {
  static let nodeLimit: Int = 200_000
  private static let bytesInAStep: Int = 512

  let root: TokenNode = TokenNode()
  private let folder: TokenFolder
  private var count: Int = 0

  init(folder: TokenFolder) {
    self.folder = folder
  }

  mutating func add(_ source: TokenSource) throws(ImportError) {
    try spend(depth: source.path.count, at: source.value)
    let node = source.path.reduce(root) { $0.child($1) }
    if source.isColor {
      (node.token, node.type) = (TokenNode.Token(value: source.value), "color")
    } else {
      try merge(source.value, into: node, path: source.path, depth: source.path.count)
    }
  }

  /// Counts one step, so that references which loop or multiply end soon.
  mutating func spend(depth: Int, at value: FileValue) throws(ImportError) {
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

  /// Counts long text as many steps, since each copy of it is read again.
  mutating func charge(bytes: Int) {
    count += bytes / Self.bytesInAStep
  }

  private mutating func merge(_ value: FileValue, into node: TokenNode, path: [String], depth: Int)
    throws(ImportError)
  {
    try spend(depth: depth, at: value)
    if let tokenValue = value.tokenValue, !path.isEmpty {
      charge(bytes: value.node.range.count)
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
      charge(bytes: key.utf8.count)
      guard member.isObject, key == "$root" || key.first != "$" else {
        charge(bytes: member.node.range.count)
        try spend(depth: depth, at: member)
        continue
      }
      try merge(member, into: node.child(key), path: path + [key], depth: depth + 1)
    }
  }

  /// Such a reference is an alias, and waits until everything is merged.
  private mutating func pointsToToken(_ value: FileValue) -> Bool {
    var link = value
    for _ in 0..<JSONDocument.depthLimit {
      charge(bytes: link.node.range.count)
      let reference = Reference(link.string ?? "")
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
}

extension [String] {
  /// A token's path as an alias writes it.
  var dotted: String { joined(separator: ".") }
}
