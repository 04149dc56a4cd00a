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
  /// Why the group's `$ref` or `$extends` failed. Some of its tokens are then missing.
  var fault: TokenError?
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

  /// The fault of the innermost group on the way to `path`.
  func fault(toward path: ArraySlice<String>) -> TokenError? {
    path.first.flatMap { self[$0]?.fault(toward: path.dropFirst()) } ?? fault
  }

  /// Visits this node and each one below, with its own type or the one that it inherits.
  func forEachNode(
    path: [String] = [], type inherited: String? = nil,
    _ visit: (_ path: [String], _ node: TokenNode, _ type: String?) -> Void
  ) {
    visit(path, self, type ?? inherited)
    for (name, node) in children {
      node.forEachNode(path: path + [name], type: type ?? inherited, visit)
    }
  }
}

extension FileValue {
  /// The token's value, or nil for a group. It is `$value`, or the older `value` unless that is a
  /// child token named "value".
  var tokenValue: FileValue? {
    if let value = self["$value"] { return value }
    guard let value = self["value"], value["$value"] == nil else { return nil }
    // A dimension and a colour modifier have a "value" of their own.
    let isModifier = ["lighten", "darken", "mix", "alpha"].contains(value["type"]?.string)
    return value["value"] == nil || value["unit"] != nil || isModifier ? value : nil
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

  /// The path in a value that is one alias, such as `{color.blue}`. Older Tokens Studio files
  /// write `$color.blue`.
  var aliasPath: [String]? {
    guard let text = string, text.utf8.count <= 1024 else { return nil }
    let alias = text.trimmed
    if let name = alias[...].leadingDollarAlias, name.endIndex == alias.endIndex {
      return name.split(separator: ".").map(String.init)
    }
    guard alias.first == "{", alias.last == "}", !alias.dropFirst().contains("{") else {
      return nil
    }
    return alias.dropFirst().dropLast().split(separator: ".").map(String.init)
  }
}

extension Substring {
  /// The name in a leading `$color.blue`. It starts with a letter, which a price does not.
  var leadingDollarAlias: Substring? {
    guard first == "$", dropFirst().first?.isLetter == true else { return nil }
    return dropFirst().prefix { $0.isLetter || $0.isNumber || "._-".contains($0) }
  }
}

extension FileValue {
  /// Whether this is written like a colour, valid or not.
  var looksLikeColor: Bool {
    guard let text = string else { return self["colorSpace"] != nil || self["hex"] != nil }
    let start = String(text.unicodeScalars.prefix(16)).trimmed.lowercased()
    return [
      "#", "rgb(", "rgba(", "hsl(", "hsla(", "hwb(", "lab(", "lch(", "oklab(", "oklch(", "color(",
      "color-mix(",
    ]
    .contains(where: start.hasPrefix)
  }
}
