import Tintproof

/// Replaces each `var()` in a property's value, as CSS Custom Properties Level 1 does.
struct VariableResolver {
  enum Failure: Error {
    /// The property has no value, on purpose: it is `initial`, or is not set.
    case unset
    /// The value is longer than any colour, as a font list or an image may be.
    case tooLong
    /// A fallback can stand in for the value.
    case invalid(TokenError)
    /// No fallback stands in, since a browser would have found the value.
    case limit(TokenError)
  }

  private static let totalLimit: Int = 4 << 20
  private static let depthLimit: Int = 64
  private static let wideKeywords: Set<String> = [
    "initial", "inherit", "unset", "revert", "revert-layer",
  ]

  private struct Key: Hashable {
    let name: String
    let isOnBody: Bool
  }

  private let cascade: Cascade
  /// Advice for a property that only some other rule sets, if the stylesheet has named themes.
  private let themeHelp: String?
  private var values: [Key: Result<String, Failure>] = [:]
  /// The properties that are being resolved, outermost first.
  private var pending: [Key] = []
  private var cyclic: Set<Key> = []
  private var depth: Int = 0
  /// The bytes of all values so far. A short file can repeat a long value many times.
  private var total: Int = 0

  init(_ cascade: Cascade) {
    self.cascade = cascade
    let themes = cascade.switches.themeNames
    themeHelp =
      themes.isEmpty ? nil : "if a theme sets it, choose that with --scheme from \(themes.listed())"
  }

  mutating func value(of name: String, inBody: Bool = true) throws(Failure) -> String {
    guard let (winner, isOnBody) = cascade.winner(name, inBody: inBody) else { throw .unset }
    let key = Key(name: name, isOnBody: isOnBody)
    if let known = values[key] { return try known.get() }
    let declaration = winner.declaration
    var cycle: Failure {
      .invalid(
        declaration.error(
          "\(name.quotedForMessage) depends on itself", help: "give it a colour of its own"))
    }
    if let start = pending.firstIndex(of: key) {
      cyclic.formUnion(pending[start...])
      throw cycle
    }
    pending.append(key)
    var result = Result { () throws(Failure) in try resolve(declaration, inBody: isOnBody) }
    pending.removeLast()
    // Every property in a cycle is invalid, even one with a fallback.
    if cyclic.contains(key) { result = .failure(cycle) }
    values[key] = result
    return try result.get()
  }

  private mutating func resolve(_ declaration: CSSDeclaration, inBody: Bool) throws(Failure)
    -> String
  {
    let bytes = declaration.block.file.source.bytes
    guard
      let parts = CSSComponent.list(
        in: bytes, range: declaration.range, limit: Stylesheet.valueLimit)
    else { throw .tooLong }
    if parts.count == 1, parts[0].kind == .identifier, Self.wideKeywords.contains(parts[0].keyword)
    {
      guard inBody, parts[0].keyword != "initial" else { throw .unset }
      return try value(of: declaration.name, inBody: false)
    }
    let text = try substitute(parts[...], in: declaration, inBody: inBody)
    total += text.utf8.count
    guard total <= Self.totalLimit else {
      throw .limit(
        declaration.error(
          "together, the values are longer than the limit of \(Self.totalLimit >> 20) MiB"))
    }
    return text.trimmed
  }

  private mutating func substitute(
    _ parts: ArraySlice<CSSComponent>, in declaration: CSSDeclaration, inBody: Bool
  ) throws(Failure) -> String {
    guard depth < Self.depthLimit else {
      throw .limit(
        declaration.error("a chain of var() is longer than the limit of \(Self.depthLimit)"))
    }
    depth += 1
    defer { depth -= 1 }
    var text = ""
    for part in parts {
      if part.isFunction("var") {
        text += try reference(part, in: declaration, inBody: inBody)
      } else if part.kind == .function || part.kind == .symbol("(") {
        let inner = try substitute(part.children[...], in: declaration, inBody: inBody)
        text += (part.kind == .function ? part.text : "") + "(\(inner))"
      } else if part.kind != .space {
        text += declaration.block.file.source.text(in: part.range)
      }
      // Tokens never join: `var(--x)%` is a number and a percent sign.
      if part.kind != .space { text += " " }
      guard text.utf8.count <= Stylesheet.valueLimit else { throw .tooLong }
    }
    return text
  }

  private mutating func reference(
    _ call: CSSComponent, in declaration: CSSDeclaration, inBody: Bool
  )
    throws(Failure) -> String
  {
    let name = call.children.withoutSpaces.first?.text ?? ""
    let comma = call.children.firstIndex { $0.kind == .symbol(",") }
    do {
      return try value(of: name, inBody: inBody)
    } catch {
      switch (error, comma) {
      case (.unset, let comma?), (.invalid, let comma?):
        return try substitute(call.children[(comma + 1)...], in: declaration, inBody: inBody)
      case (.unset, nil):
        throw .invalid(
          declaration.error(
            "\(name.quotedForMessage) is not set for the page in the files that were read",
            help: help(forUnset: name)))
      default:
        throw error
      }
    }
  }

  private func help(forUnset name: String) -> String {
    if cascade.skippedNames.contains(name), let themeHelp { return themeHelp }
    let fix =
      name.hasPrefix("--color-")
      ? "if it is Tailwind's own, import the compiled CSS" : "set it in :root"
    return "\(fix), or give the role its colour with --map ROLE=COLOR"
  }
}
