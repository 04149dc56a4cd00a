import Tintproof
import TintproofFoundation
import TintproofJSON

/// How a VS Code theme colours code: its TextMate rules and its semantic token colours.
///
/// Nothing here rejects a theme. What cannot be read is left out, with a note.
struct VSCodeSyntax {
  /// The tokens that stand for a syntax role, best first.
  private struct Sample {
    let role: ColorRole
    /// The types of semantic tokens.
    var types: [String] = []
    /// Stacks of scopes as grammars give them, without the name of a language.
    let stacks: [String]
  }

  private static let samples: [Sample] = [
    Sample(
      role: .syntaxKeyword, types: ["keyword"],
      stacks: ["source keyword.control", "source storage.type"]),
    Sample(role: .syntaxString, types: ["string"], stacks: ["source string.quoted.double"]),
    Sample(
      role: .syntaxNumber, types: ["number"],
      stacks: ["source constant.numeric.decimal", "source constant.language"]),
    Sample(role: .syntaxComment, types: ["comment"], stacks: ["source comment.line.double-slash"]),
    Sample(
      role: .syntaxFunction, types: ["function", "method"],
      stacks: [
        "source meta.function entity.name.function",
        "source meta.function-call entity.name.function", "source support.function",
      ]),
    Sample(
      role: .syntaxType, types: ["type", "class"],
      stacks: [
        "source entity.name.type.class", "source entity.name.class", "source support.class",
        "source support.type",
      ]),
    Sample(
      role: .syntaxProperty, types: ["property"],
      stacks: [
        "source variable.other.property", "source support.type.property-name",
        "source entity.other.attribute-name",
      ]),
    Sample(role: .syntaxOperator, types: ["operator"], stacks: ["source keyword.operator"]),
  ]

  /// The scopes that each short key of `editor.tokenColorCustomizations` stands for.
  private static let groups: KeyValuePairs<String, String> = [
    "comments": "comment", "strings": "string", "keywords": "keyword.control, storage",
    "numbers": "constant.numeric",
    "types": "entity.name.type, entity.name.class, support.type, support.class",
    "functions": "entity.name.function, support.function", "variables": "variable",
  ]

  /// Whether a theme that is not known colours the rest of the code.
  private var isPartial: Bool = false
  private var rules: TokenRules = TokenRules()
  private var semanticColors: [String: CSSColor] = [:]
  /// Whether the theme turns semantic highlighting on, which draws over the TextMate rules.
  private var prefersSemantic: Bool = false
  private var firstInvalidColor: String?
  private var fileNotes: [String] = []

  /// What was left out.
  var notes: [String] {
    var notes = fileNotes
    if let text = firstInvalidColor {
      notes.append("left out token colours that are not hex, such as \(text.quotedForMessage)")
    }
    if rules.isTruncated {
      notes.append("left out the scope selectors past the limit of \(TokenRules.selectorLimit)")
    }
    return notes
  }

  /// The colour of each syntax role. It is empty if the theme colours no code.
  func roles(in scheme: TerminalScheme) -> [ColorRole: Color] {
    var roles: [ColorRole: Color] = [:]
    for sample in Self.samples {
      let semantic = sample.types.compactMap { semanticColors[$0] }
      let scoped = sample.stacks.compactMap(rules.color)
      let colors = (prefersSemantic ? semantic + scoped : scoped + semantic)
        .map { $0.blended(over: scheme.background) }
      if isPartial, colors.isEmpty { continue }
      // A role covers several kinds of token, so it takes the first that is not plain text.
      roles[sample.role] = colors.first { $0 != scheme.foreground } ?? scheme.foreground
    }
    return roles.values.allSatisfy { $0 == scheme.foreground } ? [:] : roles
  }

  /// Adds the colours of one file, over those of the files that it includes.
  mutating func add(_ root: JSONNode, in file: ImportSource) {
    add(rules: root["settings"])
    add(rules: root["tokenColors"])
    if let name = root["tokenColors"]?.string { addTextMateTheme(named: name, in: file) }
    prefersSemantic = root["semanticHighlighting"]?.bool ?? prefersSemantic
    add(semanticStyles: root["semanticTokenColors"])
  }

  mutating func add(_ settings: VSCodeSettings) {
    isPartial = true
    prefersSemantic = true
    for layer in settings.tokenColors {
      for (key, scopes) in Self.groups {
        add([scopes], foreground: (layer[key]?["foreground"] ?? layer[key])?.string)
      }
      add(rules: layer["textMateRules"])
    }
    for layer in settings.semanticColors {
      prefersSemantic = layer["enabled"]?.bool ?? prefersSemantic
      add(semanticStyles: layer["rules"])
    }
  }

  private mutating func add(rules: JSONNode?) {
    for rule in rules?.elements ?? [] {
      guard let scope = rule["scope"] else { continue }
      add(
        (scope.elements ?? [scope]).compactMap(\.string),
        foreground: rule["settings"]?["foreground"]?.string)
    }
  }

  private mutating func add(semanticStyles: JSONNode?) {
    for type in Self.samples.flatMap(\.types) {
      let style = semanticStyles?[type]
      if let color = color(from: (style?["foreground"] ?? style)?.string) {
        semanticColors[type] = color
      }
    }
  }

  private mutating func add(_ selectors: [String], foreground: String?) {
    guard let color = color(from: foreground) else { return }
    for list in selectors { rules.add(list, color: color) }
  }

  private mutating func addTextMateTheme(named name: String, in file: ImportSource) {
    do throws(ImportError) {
      guard let path = file.path(ofNeighbor: name) else {
        throw ImportError("the theme has no folder to look in; import it by its path")
      }
      for rule in try TextMateTheme(ImportSource(path: path, regularOnly: true)).settings {
        add([rule.scope ?? ""], foreground: rule.settings?.foreground)
      }
    } catch {
      fileNotes.append(
        "left out the token colours in \(name.quotedForMessage): \(error.finding.message)")
    }
  }

  /// VS Code ignores a token's colour unless it is hex.
  private mutating func color(from value: String?) -> CSSColor? {
    guard let text = value?.trimmed, !text.isEmpty else { return nil }
    guard text.hasPrefix("#"), let color = try? CSSColor(parsing: text) else {
      firstInvalidColor = firstInvalidColor ?? text
      return nil
    }
    return color.alpha > 0 ? color : nil
  }
}

/// The rules of a `.tmTheme` file, which `tokenColors` may name in place of a list.
private struct TextMateTheme: Decodable {
  struct Rule: Decodable {
    let scope: String?
    let settings: Style?
  }

  struct Style: Decodable {
    let foreground: String?
  }

  let settings: [Rule]

  init(_ source: ImportSource) throws(ImportError) {
    let data = Data(try XMLPropertyList.checkedBytes(of: source))
    guard let theme = try? PropertyListDecoder().decode(Self.self, from: data) else {
      throw ImportError("\(source.path) is not a TextMate theme")
    }
    self = theme
  }
}
