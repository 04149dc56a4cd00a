/// A path that names no token.
public struct UnknownTokenError: Error, Hashable, CustomStringConvertible {
  /// The path that was asked for.
  public let path: String
  /// The path that was probably meant.
  public let suggestion: String?
  /// What is wrong and what to ask for instead.
  public let description: String

  init(path: String, known: [String]) {
    self.path = path
    let wanted = Spelling.folded(path)
    let members = Self.members(of: wanted + ".", in: known)
    guard members.isEmpty else {
      suggestion = nil
      description = "\(path.quotedForMessage) is a group of tokens; add one of \(members)"
      return
    }
    suggestion =
      known.first { Spelling.folded($0).hasSuffix("." + wanted) }
      ?? Spelling.nearest(to: path, in: known)
    let advice =
      suggestion.map { "did you mean \($0.quotedForMessage)?" }
      ?? Self.choices(near: wanted, in: known)
    description = "there is no token \(path.quotedForMessage); \(advice)"
  }

  /// What could follow the longest start of `wanted` that is a group.
  private static func choices(near wanted: String, in known: [String]) -> String {
    let keys = wanted.split(separator: ".")
    for depth in [2, 1] where keys.count > depth {
      let group = keys.prefix(depth).joined(separator: ".")
      let members = members(of: group + ".", in: known)
      if !members.isEmpty { return "\(group) has \(members)" }
    }
    return "a path starts with one of \(members(of: "", in: known))"
  }

  /// The keys that come next after a folded prefix, as a list.
  private static func members(of prefix: String, in known: [String]) -> String {
    let depth = prefix.count { $0 == "." }
    var seen: Set<Substring> = []
    return known.filter { Spelling.folded($0).hasPrefix(prefix) }
      .compactMap { $0.split(separator: ".").dropFirst(depth).first }
      .filter { seen.insert($0).inserted }
      .joined(separator: ", ").withVisibleControls
  }
}
