import TintproofJSON

/// The `brand` of a file, before its aliases are resolved.
struct BrandDeclaration: Sendable {
  enum Key: String, CaseIterable, Sendable {
    case primary, accent, neutrals

    static let table: KeyTable<Key> = KeyTable(allCases.map { ($0.rawValue, $0) })
  }

  /// Ends the message of a warning.
  static let ignoredEnding: String = ", so brand is ignored"

  let primary: Written<ColorExpression>
  var accent: Written<ColorExpression>?
  var neutrals: Brand.Neutrals = .tinted
  /// How to report an alias that does not resolve.
  var severity: Finding.Severity = .error

  var colors: [Written<ColorExpression>] { [primary] + (accent.map { [$0] } ?? []) }

  /// Nil unless each colour resolves. A translucent one is blended over white.
  func resolved(in palette: Palette) -> Brand? {
    let resolved = colors.compactMap { palette.color(of: $0.value)?.blended(over: .white) }
    guard resolved.count == colors.count else { return nil }
    return Brand(primary: resolved[0], accent: resolved.dropFirst().first, neutrals: neutrals)
  }
}

extension Brand {
  /// The shortest value of `brand` in a theme file.
  package var json: JSONValue { json(primary: "\(primary)", accent: accent?.description) }

  /// The same, with other text for the colours, such as aliases.
  func json(primary: String, accent: String?) -> JSONValue {
    guard accent != nil || neutrals != .tinted else { return .string(primary) }
    return JSONValue(omittingNil: [
      "primary": .string(primary), "accent": accent.map(JSONValue.string),
      "neutrals": neutrals == .tinted ? nil : .string(neutrals.rawValue),
    ])
  }
}

// Files are older than `brand`, and could have a key of that name for their own use, such as a
// company's name. They must still be accepted. So a faulty `brand` is an error only if it is an
// object that gives a role a colour, which was always an error. Any other is ignored, with a warning.
extension ThemeReader {
  private static let brandHelp: String =
    ##"write "brand": "#D9480F", or "brand": { "primary": "#D9480F", "accent": "#1C7ED6" }"##

  mutating func readBrand(_ value: JSONNode) {
    declaration.hasBrandKey = true
    if value.looksLikeColor {
      declaration.brand = BrandDeclaration(primary: color(value), severity: .warning)
    } else if Self.containsRoleColor(value) {
      declaration.brand = brand(fromObject: value)
      if declaration.brand == nil { canBeValidated = false }
    } else {
      warnOfIgnoredBrand(value)
    }
  }

  private mutating func brand(fromObject object: JSONNode) -> BrandDeclaration? {
    var primary: Written<ColorExpression>?
    var accent: Written<ColorExpression>?
    var neutrals: Brand.Neutrals?
    for (key, value) in fields(of: object, in: BrandDeclaration.Key.table, path: "brand") {
      switch key {
      case .primary: primary = color(value)
      case .accent: accent = color(value)
      case .neutrals: neutrals = keyword(value, for: "brand.neutrals")
      }
    }
    guard let primary else {
      problems.error(
        .invalidValue, #"brand has no "primary""#, at: object.range, help: Self.brandHelp)
      return nil
    }
    return BrandDeclaration(primary: primary, accent: accent, neutrals: neutrals ?? .tinted)
  }

  private mutating func warnOfIgnoredBrand(_ value: JSONNode) {
    let primary = value.members?.first { Spelling.folded($0.key) == "primary" }?.value ?? value
    let ending = BrandDeclaration.ignoredEnding
    guard let text = primary.string else {
      let fault =
        primary.members == nil
        ? "a colour must be text in quotes, not \(shown(primary))" : #"there is no "primary""#
      return problems.warning(
        .invalidValue, fault + ending, at: primary.range, help: Self.brandHelp)
    }
    do {
      _ = try ColorExpression(parsing: text)
    } catch {
      reportInvalidColor(text, in: primary.range, error, as: .warning, ending: ending)
    }
  }
}
