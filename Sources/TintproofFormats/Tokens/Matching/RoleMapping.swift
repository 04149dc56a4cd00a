import Tintproof

/// One `--map ROLE=TOKEN`.
struct RoleMapping {
  let appearance: Appearance?
  let role: ColorRole
  let token: String

  init(role text: String, token: String) throws(ImportError) {
    let parts = text.trimmed.split(separator: ".", maxSplits: 1).map(String.init)
    appearance = parts.count == 2 ? Appearance(rawValue: parts[0].lowercased()) : nil
    let name = appearance == nil ? text.trimmed : parts[1]
    guard let role = ColorRole(name: name) else {
      let names = ColorRole.builtIn.map(\.name)
      throw ImportError(
        "--map names \(text.quotedForMessage), which is not a role",
        help: Spelling.nearest(to: name, in: names).map { "did you mean \($0)?" }
          ?? "the roles are \(names.joined(separator: ", "))")
    }
    self.role = role
    self.token = token
  }

  /// The token that the mapping names. If there is none, the text is parsed as a colour.
  func find(in index: TokenIndex) throws(ImportError) -> (name: String, color: CSSColor) {
    if let entry = index.entry(named: token) { return (entry.name, try entry.color()) }
    if token.contains(where: { "#(".contains($0) }), let color = try? CSSColor(parsing: token) {
      return (token, color)
    }
    let names = index.entries.map(\.name)
    let near =
      Spelling.nearest(to: token, in: names).map { [$0] }
      ?? names.filter { $0.lowercased().hasSuffix(token.lowercased()) }
    throw ImportError(
      "--map \(role) names \(token.quotedForMessage), which is not a colour token",
      help: near.isEmpty
        ? "the colours are \(names.listed())" : "did you mean \(near.listed(atMost: 3))?")
  }
}

extension TokenIndex.Entry {
  func color() throws(ImportError) -> CSSColor {
    switch token.color {
    case .success(let color): return color
    case .failure(let failure):
      throw ImportError(
        "\(name.quotedForMessage): \(failure.message)", help: failure.help,
        at: failure.file.location(of: failure.range))
    }
  }
}
