import Tintproof

/// A group or a token in the tree that all sources are merged into.
final class TokenNode {
  struct Token {
    let value: FileValue
    /// The object around the value, which may hold extensions.
    var definition: FileValue?
  }

  var token: Token?
  var type: String?
  /// The `$extends` that has yet to be applied.
  var base: FileValue?
  private(set) var children: [(name: String, node: TokenNode)] = []
  private var byName: [String: TokenNode] = [:]

  subscript(name: String) -> TokenNode? { byName[name] }

  /// The child with this name. It is created if it does not exist.
  func child(_ name: String) -> TokenNode {
    if let known = byName[name] { return known }
    let node = TokenNode()
    byName[name] = node
    children.append((name, node))
    return node
  }

  func node(at path: some Sequence<String>) -> TokenNode? {
    path.reduce(self as TokenNode?) { $0?[$1] }
  }

  /// Visits each token below, with its own type or that of the nearest group that has one.
  func forEachToken(
    path: [String] = [], type inherited: String? = nil,
    _ visit: (_ path: [String], _ token: Token, _ type: String?) -> Void
  ) {
    if let token { visit(path, token, type ?? inherited) }
    for (name, node) in children {
      node.forEachToken(path: path + [name], type: type ?? inherited, visit)
    }
  }
}

extension FileValue {
  /// The token's value, or nil for a group. It is `$value`, or the older `value` unless that is a
  /// child token named "value".
  var tokenValue: FileValue? {
    if let value = self["$value"] { return value }
    guard let value = self["value"], value["$value"] == nil else { return nil }
    return value["value"] == nil || value["unit"] != nil ? value : nil
  }

  var tokenType: String? {
    let type = (self["$type"] ?? self["type"])?.string?.trimmed
    return type?.isEmpty == true ? nil : type
  }

  /// Whether this is a token, or a group with one somewhere below.
  var holdsTokens: Bool {
    tokenValue != nil
      || members.contains { ($0.key == "$root" || $0.key.first != "$") && $0.value.holdsTokens }
  }

  /// The path in a value that is one alias, such as `{color.blue}`.
  var aliasPath: [String]? {
    guard let text = string, text.utf8.count <= 1024 else { return nil }
    let alias = text.trimmed
    guard alias.first == "{", alias.last == "}", !alias.dropFirst().contains("{") else {
      return nil
    }
    return alias.dropFirst().dropLast().split(separator: ".").map(String.init)
  }
}
