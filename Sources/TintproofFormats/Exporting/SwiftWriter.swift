import Tintproof

/// Writes a theme as Swift source, so that an app can ship it without a theme file.
enum SwiftWriter {
  static func text(of theme: Theme) -> String {
    let paragraphs =
      [identity(of: theme)] + theme.appearances.map { colors(of: theme, in: $0) } + [
        style(of: theme)
      ]
    let body = paragraphs.filter { !$0.isEmpty }.flatMap { $0.map { "    " + $0 } + [""] }
    let opening = [
      "// \(ExportFormat.swift.destination(of: theme))", "", "import Tintproof", "",
      "extension Theme {",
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

  private static func colors(of theme: Theme, in appearance: Appearance) -> [String] {
    let scheme = theme[appearance]
    let roles = theme.roles(in: appearance).map {
      "theme.\(appearance.rawValue)[\(expression($0))] = \"\(scheme[$0])\""
    }
    guard let ansi = theme.ansi[appearance] else { return roles }
    let rows = stride(from: 0, to: ansi.count, by: 8).map { start in
      "  " + ansi[start...].prefix(8).map { "\"\($0)\"," }.joined(separator: " ")
    }
    return roles + ["theme.ansi.\(appearance.rawValue) = ["] + rows + ["]"]
  }

  private static func expression(_ role: ColorRole) -> String {
    guard let tone = role.tone, !Tone.builtIn.contains(tone) else { return ".\(role.name)" }
    let part = [tone.label: "label", tone.text: "text", tone.tint: "tint"][role] ?? "fill"
    return "Tone(\(SwiftSpelling.literal(tone.name))).\(part)"
  }

  /// The tokens that are not colours, where they differ from the standard theme's.
  private static func style(of theme: Theme) -> [String] {
    let scales = ScaleToken.all.filter { $0.get(theme) != $0.get(.standard) }.map { token in
      "theme.\(property(of: token)) = \(expression(token.get(theme), of: token.kind))"
    }
    let icons = theme.icons.sorted { $0.key < $1.key }.map {
      "theme.icons[\(SwiftSpelling.literal($0))] = \(SwiftSpelling.literal($1))"
    }
    return scales + icons
  }

  private static func property(of token: ScaleToken) -> String {
    if token.kind == .glyph { return "marks[.\(token.keys[1])]" }
    return token.keys.map { $0 == "case" ? "letterCase" : $0 }.joined(separator: ".")
  }

  private static func expression(_ value: TokenValue, of kind: ScaleToken.Kind) -> String {
    switch (value, kind) {
    case (.string(let glyph), .glyph): SwiftSpelling.literal(glyph)
    case (.string(let keyword), _): ".\(keyword)"
    case (.integer(let count), .milliseconds): ".milliseconds(\(count))"
    default: value.description
    }
  }
}

/// Turns user-supplied text into valid Swift identifiers and literals.
private enum SwiftSpelling {
  /// Keywords, and the members of `Theme` that a new one would hide.
  private static let taken: Set<Substring> = Set(
    """
    any as associatedtype await break case catch class continue default defer deinit do else enum \
    extension fallthrough false fileprivate for func guard if import in init inout internal is let \
    nil operator precedencegroup private protocol public repeat rethrows return self static struct \
    subscript super switch throw throws true try typealias var where while \
    builtIn standard forest sunset midnight highContrast terminal
    """.split(separator: " "))

  /// Converts `acme-dark` to `acmeDark`.
  static func memberName(for id: String) -> String {
    let words = id.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
    let capitalized = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let name = capitalized.prefix(1).lowercased() + capitalized.dropFirst()
    return name.first?.isLetter == true && !taken.contains(name[...])
      ? name : "exported" + capitalized
  }

  static func literal(_ text: String) -> String {
    let body = text.unicodeScalars.map { scalar in
      let isPlain = scalar != "\"" && scalar != "\\"
      let isVisible = String(scalar).withVisibleControls == String(scalar)
      return isPlain && isVisible ? String(scalar) : scalar.escaped(asASCII: true)
    }
    return "\"\(body.joined())\""
  }
}
