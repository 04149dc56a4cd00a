import Tintproof
import TintproofJSON

/// Reads a JSON object of names and colours, flat or nested.
///
/// It is not among ``ImportFormat/readers``. A Tintproof theme with a mistake in it can look just
/// like this, and must get its errors from `validate`. So only an import tries it, and last.
struct ColorJSONReader: FormatReader {
  private static let valueLimit: Int = 50_000
  private static let colorGroups: Set<String> = ["color", "colors", "colours", "palette"]
  /// Keys that describe the file. They may also be at the top of a Tintproof theme.
  private static let metadata: Set<String> = ["name", "description", "version", "author", "id"]

  private var tokens: [ColorToken] = []
  private var ignored: [String] = []
  private var conflicts: [String] = []
  private var count: Int = 0

  static func recognizes(_ source: ImportSource) -> Bool {
    guard let root = source.json, let members = root.members, !isTheme(source) else { return false }
    let groups = members.filter { colorGroups.contains($0.key.lowercased()) }.map(\.value)
    return ([root] + groups + [root["theme"]?["colors"]].compactMap(\.self)).contains {
      $0.members != nil && majority(in: $0) > 0
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let root = try FileValue(source)
    guard root.isObject else { throw root.error("expected an object of names and colours") }
    if let scheme = options.scheme { throw ImportError(.notFound("scheme", scheme, among: [])) }
    var reader = ColorJSONReader()
    try reader.add(root, at: [])
    guard !reader.tokens.isEmpty else {
      throw ImportError("\(source.path) has no colours", help: ##"write "primary": "#635bff""##)
    }
    var result = try TokenTheme.read(
      tokens: [.light: reader.tokens, .dark: reader.tokens],
      appearances: TokenIndex(reader.tokens, for: .light).groupedAppearances, options: options)
    result.name = root["name"]?.string
    if !reader.ignored.isEmpty {
      result.notes.append("not colours, so left out: \(reader.ignored.listed(atMost: 4))")
    }
    if !reader.conflicts.isEmpty {
      result.warnings.append(.conflicts(reader.conflicts, kept: "last"))
    }
    return result
  }

  /// Whether this is a Tintproof theme, and does not only have keys such as `dark` or `colors`.
  private static func isTheme(_ source: ImportSource) -> Bool {
    guard source.isTintproofTheme else { return false }
    let keys = Set((source.json?.members ?? []).map { Spelling.folded($0.key) })
    guard source.json?["version"]?.number == nil,
      keys.isDisjoint(with: ["id", "extends", "level", "appearances"])
    else { return true }
    let check = ThemeLoader().check(.bytes(source.bytes, name: source.path, folder: nil))
    return check.theme != nil && !check.findings.contains { $0.code == .unknownKey }
  }

  /// The number of strings that look like colours, less the number of other strings.
  private static func majority(in node: JSONNode) -> Int {
    if let text = node.string { return looksLikeColor(text) ? 1 : isReference(text) ? 0 : -1 }
    if let members = node.members { return members.reduce(0) { $0 + majority(in: $1.value) } }
    // Objects in a list are some program's schemes or rules, and have no names to match.
    return (node.elements ?? []).reduce(0) { $0 + ($1.string == nil ? 0 : majority(in: $1)) }
  }

  private static func isReference(_ text: String) -> Bool {
    ["$", "{", "var("].contains(where: text.hasPrefix)
  }

  /// Whether text is meant as a colour, even if it is not a valid one.
  private static func looksLikeColor(_ text: String) -> Bool {
    let start = text.utf8.drop(while: \.isConfigSpace)
    if start.first == UInt8(ascii: "#") { return start.dropFirst().first != UInt8(ascii: "/") }
    if text.utf8.count == 6, text.allSatisfy(\.isHexDigit) { return !text.allSatisfy(\.isNumber) }
    let name = String(decoding: start.prefix(7), as: UTF8.self).lowercased()
    return ["rgb(", "rgba(", "hsl(", "hsla(", "hwb(", "lab(", "lch(", "oklab(", "oklch(", "color("]
      .contains(where: name.hasPrefix)
  }

  private mutating func add(_ value: FileValue, at path: [String]) throws(ImportError) {
    // Each value in a container is counted with its path, before any is copied.
    count += (value.node.members?.count ?? value.node.elements?.count ?? 0) * Self.weight(of: path)
    guard count <= Self.valueLimit else {
      throw .tooMany(
        "values", limit: Self.valueLimit, at: value.file.location(of: value.node.range))
    }
    if value.isObject {
      let members = NamedValues(value.members, name: \.key)
      for (key, inner) in value.members {
        guard let last = members[key]?.value, last.node.range != inner.node.range else { continue }
        if inner.string == nil || inner.string?.lowercased() != last.string?.lowercased() {
          conflicts.append((path + [key]).dotted)
        }
      }
      for (key, inner) in members.all {
        let describesFile = key.hasPrefix("$") || (path.isEmpty && Self.metadata.contains(key))
        if !describesFile || inner.string.map(Self.looksLikeColor) == true {
          try add(inner, at: path + [key])
        }
      }
    } else if value.elements.contains(where: { $0.node.number == nil }) {
      for (index, inner) in value.elements.enumerated() { try add(inner, at: path + ["\(index)"]) }
    } else if let color = Self.color(of: value) {
      tokens.append(ColorToken(path: path, color: color))
    } else {
      ignored.append(path.dotted)
    }
  }

  /// Each token holds its path, so a deep or long one counts for more.
  private static func weight(of path: [String]) -> Int {
    1 + path.count / 8 + path.reduce(0) { $0 + $1.utf8.count } / 512
  }

  /// The value as a colour, or `nil` if it is something else, such as a size or a font.
  private static func color(of value: FileValue) -> Result<CSSColor, TokenError>? {
    guard let text = value.string, !text.allSatisfy(\.isNumber) || text.count == 6 else {
      return nil
    }
    do {
      return .success(try CSSColor(parsing: text))
    } catch {
      if isReference(text) {
        return .failure(
          value.tokenError(
            "\(text.quotedForMessage) is a reference, and those are followed only in design tokens")
        )
      }
      return looksLikeColor(text) ? .failure(value.tokenError(error.message)) : nil
    }
  }
}
