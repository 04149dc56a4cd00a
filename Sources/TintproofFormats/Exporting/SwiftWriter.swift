import Tintproof

/// Source code for an app that ships a theme with no file beside it.
enum SwiftWriter {
  static func text(of theme: Theme) -> String {
    let paragraphs =
      [identity(of: theme)] + theme.appearances.map { colors(of: theme, in: $0) } + [
        style(of: theme)
      ]
    let body = paragraphs.filter { !$0.isEmpty }.flatMap { $0.map { "    " + $0 } + [""] }
    let opening = [
      "import Tintproof", "", "extension Theme {",
      "  static let \(SwiftSpelling.memberName(for: theme.id)): Theme = {",
    ]
    return String(lines: opening + body + ["    return theme", "  }()", "}"])
  }

  private static func identity(of theme: Theme) -> [String] {
    [
      "var theme = Theme.standard",
      "theme.id = \(SwiftSpelling.literal(theme.id))",
      "theme.name = \(SwiftSpelling.literal(theme.name))",
      "theme.level = .\(theme.level.rawValue.lowercased())",
      "theme.appearances = [\(theme.appearances.map { ".\($0.rawValue)" }.joined(separator: ", "))]",
    ]
  }

  private static func colors(of theme: Theme, in side: Appearance) -> [String] {
    let scheme = theme[side]
    let roles = scheme.roles.map { "theme.\(side.rawValue)[\(expression($0))] = \"\(scheme[$0])\"" }
    guard let ansi = theme.ansi[side] else { return roles }
    let rows = stride(from: 0, to: ansi.count, by: 8).map { start in
      "  " + ansi[start...].prefix(8).map { "\"\($0)\"," }.joined(separator: " ")
    }
    return roles + ["theme.ansi.\(side.rawValue) = ["] + rows + ["]"]
  }

  private static func expression(_ role: ColorRole) -> String {
    guard let tone = role.tone, !Tone.builtIn.contains(tone) else { return ".\(role.name)" }
    let part = role == tone.fill ? "fill" : role == tone.label ? "label" : "text"
    return "Tone(\(SwiftSpelling.literal(tone.name))).\(part)"
  }

  /// The tokens that are not colours, where they differ from the standard theme's.
  private static func style(of theme: Theme) -> [String] {
    let scales = ScaleToken.all.filter { $0.get(theme) != $0.get(.standard) }.map { token in
      let property = token.keys.map { $0 == "case" ? "letterCase" : $0 }.joined(separator: ".")
      return "theme.\(property) = \(expression(token.get(theme), in: token.keys[0]))"
    }
    let icons = theme.icons.sorted { $0.key < $1.key }.map {
      "theme.icons[\(SwiftSpelling.literal($0))] = \(SwiftSpelling.literal($1))"
    }
    return scales + icons
  }

  private static func expression(_ value: TokenValue, in scale: String) -> String {
    switch value {
    case .string(let keyword): ".\(keyword)"
    case .integer(let count) where scale == "motion": ".milliseconds(\(count))"
    default: value.description
    }
  }
}
