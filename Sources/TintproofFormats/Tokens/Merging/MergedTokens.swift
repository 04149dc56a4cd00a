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
  private let variablePaths: [String: [String]]

  init(
    _ sources: [TokenSource], appearance: Appearance, folder: TokenFolder,
    variablePaths: [String: [String]]
  ) throws(ImportError) {
    var merger = TokenMerger(folder: folder)
    for source in sources { try merger.add(source) }
    try merger.applyExtensions()
    root = merger.root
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

  /// The colour tokens, in file order. A token with no type is included if its value parses as a
  /// colour, or starts like one.
  var colors: [ColorToken] {
    var colors: [ColorToken] = []
    root.forEachToken { path, token, type in
      guard type == nil || type?.lowercased() == "color" else { return }
      var resolver = ValueResolver(self)
      do throws(TokenError) {
        colors.append(ColorToken(path: path, color: .success(try resolver.color(of: token))))
      } catch {
        let start = error.value?.string?.first
        guard type != nil || start == "#" || error.value?.aliasPath != nil else { return }
        colors.append(ColorToken(path: path, color: .failure(error)))
      }
    }
    return colors
  }

  /// Whether any token has a separate value for dark mode.
  var hasDarkValues: Bool {
    var found = false
    root.forEachToken { _, token, _ in found = found || token.ownValue(in: .dark) != nil }
    return found
  }
}

extension TokenNode.Token {
  func value(in appearance: Appearance) -> FileValue { ownValue(in: appearance) ?? value }

  /// Style Dictionary's `darkValue`, or a mode under `$extensions`.
  fileprivate func ownValue(in appearance: Appearance) -> FileValue? {
    let modes = definition?["$extensions"].flatMap { $0["mode"] ?? $0["modes"] }
    let mode = modes?.members.first { $0.key.lowercased() == appearance.rawValue }?.value
    return mode ?? definition?[appearance.rawValue + "Value"]
  }
}
