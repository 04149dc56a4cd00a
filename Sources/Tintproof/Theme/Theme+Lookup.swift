extension Theme {
  /// The value of a token by its path, in any case and with any `-` or `_`.
  ///
  /// | Path | Gives |
  /// | --- | --- |
  /// | `colors.primary` | The role in `appearance`, or in a single-mode theme's own |
  /// | `light.primary`, `dark.primary` | The role on that mode |
  /// | `spacing.lg`, `typography.title.bold` | A scale's value or an option |
  /// | `icons.check` | An icon that the theme gives |
  /// | `ansi.dark.9` | A terminal colour, which is derived if the theme gives none |
  public func value(at path: String, appearance: Appearance = .light) throws(UnknownTokenError)
    -> TokenValue
  {
    let wanted = Spelling.folded(path)
    if let match = Self.ansiPaths.first(where: { $0.path == wanted }) {
      return .color(ansiPalette(for: match.mode)[match.index])
    }
    let modes: [(String, Appearance)] = [
      ("colors", self.appearance(for: appearance)), ("light", .light), ("dark", .dark),
    ]
    let colors = modes.flatMap { colorPaths(under: $0, of: $1) }
    // Only the colour that is asked for is read, since content roles are computed on demand.
    if let match = colors.first(where: { Spelling.folded($0.path) == wanted }) {
      return .color(self[match.mode][match.role])
    }
    let tokens = scaleAndIconTokens
    guard let token = tokens.first(where: { Spelling.folded($0.path) == wanted }) else {
      throw UnknownTokenError(path: path, known: colors.map(\.path) + otherPaths)
    }
    return token.value
  }

  /// The path of every token, with colour roles under `colors`.
  public var tokenPaths: [String] {
    colorPaths(under: "colors", of: appearance(for: .light)).map(\.path) + otherPaths
  }

  typealias Token = (path: String, value: TokenValue)

  /// Includes tones that only the other mode declares, in the colours that this mode draws them in.
  private func colorPaths(under group: String, of mode: Appearance)
    -> [(path: String, mode: Appearance, role: ColorRole)]
  {
    let roles = roles(in: mode) + roles(in: mode.opposite).filter { !self[mode].contains($0) }
    return roles.map { ("\(group).\($0)", mode, $0) }
  }

  private static let ansiPaths: [(path: String, mode: Appearance, index: Int)] =
    Appearance.allCases.flatMap { mode in
      (0..<ANSIColors.count).map { ("ansi.\(mode.rawValue).\($0)", mode, $0) }
    }

  private var otherPaths: [String] { scaleAndIconTokens.map(\.path) + Self.ansiPaths.map(\.path) }

  private var scaleAndIconTokens: [Token] {
    var tokens: [Token] = ScaleToken.all.map { ($0.path, $0.get(self)) }
    for (name, glyph) in icons.sorted(by: <) { tokens.append(("icons.\(name)", .string(glyph))) }
    return tokens
  }

  /// Every token but the roles and the derived ANSI colours.
  var otherTokens: [Token] {
    var tokens = scaleAndIconTokens
    for mode in Appearance.allCases {
      for (index, color) in (ansi[mode] ?? []).enumerated() {
        tokens.append(("ansi.\(mode.rawValue).\(index)", .color(color)))
      }
    }
    return tokens
  }
}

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

  /// Lists the keys of the longest prefix of `wanted` that is a group.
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

/// The value of any token. It prints bare: `#d9480f`, `4`, `true`, `pill`.
public enum TokenValue: Sendable, Hashable, CustomStringConvertible {
  /// A colour.
  case color(Color)
  /// A count of columns or milliseconds.
  case integer(Int)
  /// A switch.
  case boolean(Bool)
  /// A keyword, a glyph or a name.
  case string(String)

  /// The value with no quotes or unit.
  public var description: String {
    switch self {
    case .color(let color): color.description
    case .integer(let number): String(number)
    case .boolean(let isOn): String(isOn)
    case .string(let text): text
    }
  }
}
