import Tintproof

/// A colour token, with its resolved colour or the error from resolving it.
struct ColorToken {
  let path: [String]
  let color: Result<CSSColor, TokenError>
}

/// All the tokens of one appearance, after merging.
struct MergedTokens {
  let root: TokenNode
  let folder: TokenFolder
  let appearance: Appearance
  /// The name of the chosen mode under `$extensions`, if it is a variant such as `dark-dimmed`.
  private let variant: String?
  private let variablePaths: [String: [String]]
  private let mergeNotes: [String]

  init(
    _ sources: [TokenSource], appearance: Appearance, variant: String?, folder: TokenFolder,
    variablePaths: [String: [String]]
  ) throws(ImportError) {
    var merger = TokenMerger(folder: folder)
    for source in sources { try merger.add(source) }
    try merger.applyExtensions()
    root = merger.root
    mergeNotes = merger.notes
    self.variant = variant
    self.folder = folder
    self.appearance = appearance
    self.variablePaths = variablePaths
  }

  /// The token at `path`. A final `.value` is ignored, because older Style Dictionary aliases have
  /// one.
  func token(at path: [String]) -> TokenNode.Token? {
    let node = root.node(at: path) ?? (path.last == "value" ? root.node(at: path.dropLast()) : nil)
    return node?.token ?? node?["$root"]?.token
  }

  /// The path of the Figma variable that `value` is an alias of.
  func variablePath(of value: FileValue) -> [String]? {
    guard value["type"]?.string == "VARIABLE_ALIAS", let id = value["id"]?.string else {
      return nil
    }
    return variablePaths[id] ?? [id]
  }

  /// The value of `token` in this mode.
  func value(of token: TokenNode.Token) -> FileValue {
    if let definition = modeDefinition(of: token) { return definition.tokenValue ?? token.value }
    return modeValue(of: token) ?? token.value
  }

  /// The entry for this mode, if it is written as a token: with a value, or with only an alpha.
  func modeDefinition(of token: TokenNode.Token) -> FileValue? {
    guard let entry = modeValue(of: token) else { return nil }
    return entry.tokenValue != nil || entry.members.map(\.key) == ["alpha"] ? entry : nil
  }

  /// The entry of `token` for this mode, if it has a separate one.
  private func modeValue(of token: TokenNode.Token) -> FileValue? {
    guard let definition = token.definition else { return nil }
    let modes = definition.modes
    return modes.last { $0.key == variant }?.value
      ?? modes.last { $0.key.lowercased() == appearance.rawValue }?.value
      ?? definition[appearance.rawValue + "Value"]
  }

  /// Whether any token has a separate value for this mode.
  var hasModeValues: Bool {
    var found = false
    root.forEachNode { _, node, _ in found = found || node.token.flatMap(modeValue) != nil }
    return found
  }

  /// The colour tokens, in file order. A token with no type is included if its value parses as a
  /// colour, or looks like one. A broken group counts as a broken token.
  func colors(notes: inout TokenNotes) throws(ImportError) -> [ColorToken] {
    for note in mergeNotes { notes.add(note) }
    var colors: [ColorToken] = []
    var budget = WorkBudget()
    root.forEachNode { path, node, type in
      let mayBeColor = type.map { ["color", "colour"].contains($0.lowercased()) } ?? true
      if let fault = node.fault {
        if mayBeColor, !path.isEmpty {
          colors.append(ColorToken(path: path, color: .failure(fault)))
        } else {
          notes.add("\(path.quotedPath) is incomplete: \(fault.message)")
        }
      }
      guard let token = node.token, budget.error == nil else { return }
      if mayBeColor {
        var resolver = ValueResolver(self, path: path)
        let color = color(of: token, with: &resolver, isTyped: type != nil, notes: &notes)
        budget.spend(resolver.work, on: token.value)
        if let color { colors.append(ColorToken(path: path, color: color)) }
      } else if let type, token.value.looksLikeColor {
        notes.add("\(path.quotedPath) was ignored: its type is \(type.quotedForMessage), not color")
      }
    }
    if let error = budget.error { throw error }
    return colors
  }

  private func color(
    of token: TokenNode.Token, with resolver: inout ValueResolver, isTyped: Bool,
    notes: inout TokenNotes
  ) -> Result<CSSColor, TokenError>? {
    do {
      let color = try resolver.color(of: token)
      for note in resolver.notes { notes.add(note, affecting: color) }
      return .success(color)
    } catch {
      if isTyped || token.value.looksLikeColor { return .failure(error) }
      // A broken alias may have been meant as a colour.
      var follower = ValueResolver(self)
      let end = try? follower.literal(value(of: token))
      return end?.looksLikeColor == false ? nil : .failure(error)
    }
  }
}

extension FileValue {
  /// A token's values by mode, from `$extensions`. Primer calls them `org.primer.overrides`.
  var modes: [(key: String, value: FileValue)] {
    guard let extensions = self["$extensions"] else { return [] }
    return (extensions["mode"] ?? extensions["modes"] ?? extensions["org.primer.overrides"])?
      .members ?? []
  }
}
