import Tintproof
import TintproofJSON

/// Writes one file of design tokens in the Design Tokens Format Module 2025.10.
enum DTCGWriter {
  private typealias Member = JSONValue.Member

  /// The key under `$extensions` for what the format cannot say.
  static let vendor: String = "tintproof"

  static func text(of theme: Theme) -> String {
    let schemes = theme.appearances.map { appearance in
      let colors = theme.roles(in: appearance).map { ($0.name, value(theme[appearance][$0])) }
      return group(appearance.rawValue, of: "color", colors)
    }
    let palettes = theme.appearances.map { appearance in
      let colors = theme.ansiColors(for: appearance).enumerated().map { (String($0), value($1)) }
      return group(appearance.rawValue, of: "color", colors)
    }
    let members =
      [Member("$description", .string(theme.name))] + schemes + [Member("ansi", .object(palettes))]
    return JSONValue.object(members + scales(of: theme)).text() + "\n"
  }

  private static func scales(of theme: Theme) -> [Member] {
    let border = theme.border
    let lines: [(String, LineStyle)] = [
      ("divider", border.divider), ("container", border.container), ("control", border.control),
      ("focus", border.focus),
    ]
    return [
      // Spacing is a plain number of columns, because a DTCG dimension must be in px or rem.
      group("spacing", of: "number", theme.steps(of: "spacing").map { ($0, .integer($1)) }),
      group("motion", of: "duration", theme.steps(of: "motion").map { ($0, duration($1)) }),
      Member("border", .object(lines.map { Member($0, token($1)) })),
    ]
  }

  private static func group(_ name: String, of type: String, _ tokens: [(String, JSONValue)])
    -> Member
  {
    let members = tokens.map { Member(tokenName($0), ["$value": $1]) }
    return Member(name, .object([Member("$type", .string(type))] + members))
  }

  /// Replaces the characters that the format reserves. A tone that is declared in code may contain
  /// them.
  private static func tokenName(_ name: String) -> String {
    name.unicodeScalars.map { "${}.".unicodeScalars.contains($0) ? "_" : String($0) }.joined()
  }

  private static func value(_ color: Color) -> JSONValue {
    let components = [color.red, color.green, color.blue].map { channel in
      // Four decimal places are enough to distinguish all 256 levels.
      JSONValue.number((Double(channel) / 255 * 10_000).rounded() / 10_000)
    }
    return ["colorSpace": "srgb", "components": .array(components), "hex": .string("\(color)")]
  }

  private static func duration(_ milliseconds: Int) -> JSONValue {
    ["value": .integer(milliseconds), "unit": "ms"]
  }

  /// Each token has a `$type`. Without it, the official schema cannot tell a stroke style from a
  /// font name.
  private static func token(_ line: LineStyle) -> JSONValue {
    [
      "$type": "strokeStyle", "$value": .string(line.strokeStyle),
      "$extensions": .object([Member(vendor, ["line": .string(line.rawValue)])]),
    ]
  }
}

extension LineStyle {
  /// The DTCG stroke style, which has no weight.
  var strokeStyle: String {
    switch key {
    case .light, .heavy: "solid"
    case .double: "double"
    case .dashed: "dashed"
    }
  }
}
