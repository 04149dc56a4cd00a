import Tintproof

/// Writes CSS custom properties. The page follows the system's light or dark mode, unless
/// `data-appearance` overrides it.
enum CSSWriter {
  static func text(of theme: Theme) -> String {
    let spacing = theme.steps(of: "spacing").map { "--spacing-\($0): \($1)ch;" }
    let motion = theme.steps(of: "motion").map { "--motion-\($0): \($1)ms;" }
    let heading = "/* \(theme.name.quotedForBlockComment), from Tintproof */"
    let rules = colorRules(of: theme) + [rule(":root", spacing + motion)]
    return String(
      lines: ["/* \(ExportFormat.css.destination(of: theme)) */", heading]
        + rules.flatMap { [""] + $0 })
  }

  private static func colorRules(of theme: Theme) -> [[String]] {
    guard theme.appearances.count > 1 else {
      return theme.appearances.map { rule(":root", colors(of: theme, in: $0)) }
    }
    let dark = colors(of: theme, in: .dark)
    return [
      rule(#":root, [data-appearance="light"]"#, colors(of: theme, in: .light)),
      rule(
        "@media (prefers-color-scheme: dark)", rule(#":root:not([data-appearance="light"])"#, dark)),
      rule(#"[data-appearance="dark"]"#, dark),
    ]
  }

  private static func colors(of theme: Theme, in appearance: Appearance) -> [String] {
    let roles = theme.drawnRoles(in: appearance).map {
      "--color-\(identifier($0.name)): \(theme[appearance][$0]);"
    }
    let ansi = theme.ansiColors(for: appearance).enumerated().map { "--ansi-\($0): \($1);" }
    return ["color-scheme: \(appearance.rawValue);"] + roles + ansi
  }

  private static func rule(_ selector: String, _ body: [String]) -> [String] {
    ["\(selector) {"] + body.map { "  " + $0 } + ["}"]
  }

  /// Converts `onPrimary` to `on-primary`. Other characters are escaped, because a tone that is
  /// declared in code can have any name.
  private static func identifier(_ name: String) -> String {
    name.unicodeScalars.map { scalar in
      switch scalar {
      case "a"..."z", "0"..."9", "-", "_": String(scalar)
      case "A"..."Z": "-" + String(scalar).lowercased()
      default: "\\\(String(scalar.value, radix: 16)) "
      }
    }.joined()
  }
}
