import TintproofJSON

/// The JSON Schema of a theme file, made from the tables that the loader reads by.
///
/// It describes the usual spelling of each key, so that an editor completes that one.
package enum ThemeSchema {
  private static let color: JSONValue = ["$ref": "#/definitions/color"]
  private static let ignoredKeys: JSONValue = [#"^(\$|x-)"#: [:]]

  package static var text: String {
    let schema: JSONValue = [
      "$schema": "http://json-schema.org/draft-07/schema#",
      "title": "Tintproof theme",
      "type": "object",
      "allowComments": true,
      "allowTrailingCommas": true,
      "properties": properties(of: ThemeKey.table, schema(of:)),
      "patternProperties": ignoredKeys,
      "additionalProperties": false,
      "definitions": definitions,
    ]
    return schema.text() + "\n"
  }

  private static var definitions: JSONValue {
    let roles = properties(of: .builtInRoles) {
      ["description": .string($0.summary), "allOf": [color]]
    }
    let count = JSONValue.integer(ANSIColors.count)
    return [
      "color": [
        "type": ["string", "null"],
        "description": "A CSS colour, six hex digits, or {name} from the palette.",
        "examples": ["#D9480F", "oklch(80% 0.14 65)", "{orange}"],
      ],
      // Any other key may be a role of a tone that the file or its parent declares.
      "roles": object(roles, others: color),
      "ansiColors": [
        "type": ["array", "null"], "items": color, "minItems": count, "maxItems": count,
      ],
    ]
  }

  private static func schema(of key: ThemeKey) -> JSONValue {
    switch key {
    case .version:
      described("The version of the file format.", ["enum": [.integer(ThemeFile.version), .null]])
    case .id:
      described("What commands and other themes call it. By default, the file's name.", string)
    case .name:
      described("What people see. By default, the id.", string)
    case .extends:
      described(
        "The id or relative path of the theme that gives what this one leaves out.",
        ["type": ["string", "null"], "examples": .array(Theme.builtInIDs.map(JSONValue.string))])
    case .level:
      described("The WCAG level to reach.", choice(ContrastLevel.allCases.map(\.rawValue)))
    case .appearances:
      described(
        "The modes, light or dark, that the theme draws.",
        [
          "type": ["array", "null"], "minItems": 1,
          "items": ["enum": .array(Appearance.allCases.map { .string($0.rawValue) })],
        ])
    case .tones:
      described(
        "Further tones. \"staging\" adds the roles staging, onStaging and stagingText.",
        [
          "type": ["array", "null"],
          "items": ["type": "string", "pattern": "^[A-Za-z][A-Za-z0-9_-]*$"],
        ])
    case .palette:
      described("Named colours, to use as {name}.", object([:], others: color))
    case .brand:
      described(
        "A colour, or a primary, an accent and neutrals, from which every role is made.",
        ["anyOf": [color, brand]])
    case .colors(let mode):
      described(
        "The colours of the \(mode) appearance.", ["allOf": [["$ref": "#/definitions/roles"]]])
    case .icons:
      described("One character for each icon to replace.", object([:], others: string))
    case .ansi:
      described(
        "The 16 colours of a terminal's palette.",
        object(
          properties(of: ThemeKey.appearanceTable) { _ in ["$ref": "#/definitions/ansiColors"] }))
    case .scale(let section):
      schema(of: ScaleTree(section: section))
    }
  }

  private static var brand: JSONValue {
    let keys = properties(of: BrandDeclaration.Key.table) { key in
      switch key {
      case .primary: described("The main colour.", ["type": "string", "allOf": [color]])
      case .accent: described("A second colour. By default, one is chosen.", ["allOf": [color]])
      case .neutrals:
        described(
          "Whether surfaces, text and lines have a trace of the main colour's hue.",
          choice(Brand.Neutrals.allCases.map(\.rawValue) + ["grey"]))
      }
    }
    return ["allOf": [object(keys), ["required": ["primary"]]]]
  }

  private static func schema(of tree: ScaleTree) -> JSONValue {
    switch tree {
    case .group(_, let table): object(properties(of: table, schema(of:)))
    case .token(let token): described(token.summary, schema(of: token.kind))
    }
  }

  private static func schema(of kind: ScaleToken.Kind) -> JSONValue {
    switch kind {
    case .integer(let range), .milliseconds(let range):
      [
        "type": ["integer", "null"], "minimum": .integer(range.lowerBound),
        "maximum": .integer(range.upperBound),
      ]
    case .boolean: ["type": ["boolean", "null"]]
    case .keyword(let choices): choice(choices)
    case .glyph: ["type": ["string", "null"], "examples": ["*", "❯"]]
    }
  }

  private static var string: JSONValue { ["type": ["string", "null"]] }

  private static func choice(_ choices: [String]) -> JSONValue {
    ["enum": .array(choices.map(JSONValue.string) + [.null])]
  }

  private static func object(_ properties: JSONValue, others: JSONValue = false) -> JSONValue {
    [
      "type": ["object", "null"], "properties": properties, "patternProperties": ignoredKeys,
      "additionalProperties": others,
    ]
  }

  private static func properties<Meaning>(
    of table: KeyTable<Meaning>, _ schema: (Meaning) -> JSONValue
  ) -> JSONValue {
    .object(table.entries.map { JSONValue.Member($0.name, schema($0.meaning)) })
  }

  private static func described(_ description: String, _ schema: JSONValue) -> JSONValue {
    guard case .object(let members) = schema else { return schema }
    return .object([JSONValue.Member("description", .string(description))] + members)
  }
}
