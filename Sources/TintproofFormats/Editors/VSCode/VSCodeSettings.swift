import Tintproof
import TintproofJSON

/// The colours in VS Code's `settings.json`. They apply over a colour theme, which it only names.
struct VSCodeSettings {
  private static let colorsKey: String = "workbench.colorCustomizations"
  private static let tokensKey: String = "editor.tokenColorCustomizations"
  private static let semanticKey: String = "editor.semanticTokenColorCustomizations"
  private static let themeKey: String = "workbench.colorTheme"
  /// The longest theme name, in bytes, that is compared with others.
  private static let nameLimit: Int = 256

  /// The colour theme that the colours apply over, if it is known.
  private(set) var theme: String?
  private let settings: JSONNode
  private let colorSection: JSONNode?

  /// The objects of workbench colours, weakest first.
  var colors: [JSONNode] { layers(of: colorSection) }
  var tokenColors: [JSONNode] { layers(of: settings[Self.tokensKey]) }
  var semanticColors: [JSONNode] { layers(of: settings[Self.semanticKey]) }

  /// The themes that have colours of their own here, apart from ``theme``.
  var otherThemes: [String] {
    var seen: Set<String> = []
    return (colorSection?.members ?? []).filter { !applies($0.key) }
      .flatMap { Self.themes(in: $0.key) }.filter { seen.insert($0).inserted }
  }

  /// Finds the settings in a settings file, a workspace file or a dev container's file. The object
  /// of colours may also stand alone.
  init?(_ root: JSONNode) {
    let keys = [Self.colorsKey, Self.tokensKey, Self.themeKey]
    let places = [root, root["settings"], root["customizations"]?["vscode"]?["settings"]]
    if let found = places.compactMap(\.self).first(where: { n in keys.contains { n[$0] != nil } }) {
      settings = found
      colorSection = found[Self.colorsKey]
    } else if VSCodeTheme.schemeKeys.contains(where: { root[$0]?.string != nil }) {
      settings = root
      colorSection = root
    } else {
      return nil
    }
    theme = settings[Self.themeKey]?.string
  }

  /// Takes the colours for the theme `wanted`. With none, it keeps the theme that the file names, or
  /// else takes the only theme that has colours.
  mutating func choose(_ wanted: String?, in source: ImportSource) throws(ImportError) {
    if let section = colorSection, section.members == nil, !section.isNull {
      throw ImportError(
        "\"\(Self.colorsKey)\" must be an object, not \(section.kind)",
        at: source.location(of: section.range))
    }
    let others = otherThemes
    guard let wanted else {
      if theme == nil, others.count == 1 { theme = others[0] }
      return
    }
    let names = [theme].compactMap(\.self) + others
    theme = Spelling.match(wanted, in: names) ?? wanted
    guard names.contains(theme ?? "") || colors.count > 1 else {
      throw ImportError(.notFound("scheme", wanted, among: names))
    }
  }

  /// The error for settings that have no background, text or ANSI colour.
  func refusal(path: String) -> ImportError {
    let others = otherThemes
    let base = theme.map { "the theme \($0.quotedForMessage)" } ?? "VS Code's theme"
    let export = "run \"Developer: Generate Color Theme From Current Settings\", and import that"
    return ImportError(
      "\(path) holds VS Code settings that leave the background, text and terminal colours to \(base)",
      help: others.isEmpty
        ? "in VS Code, \(export)"
        : "--scheme takes the colours for another theme: \(others.listed()); or \(export)")
  }

  /// A section, followed by its blocks for ``theme``.
  private func layers(of section: JSONNode?) -> [JSONNode] {
    guard let section else { return [] }
    return [section] + (section.members ?? []).filter { applies($0.key) }.map(\.value)
  }

  /// Whether a key such as `[Abyss][*Dark*]` names ``theme``. A `*` may start or end a name.
  private func applies(_ key: String) -> Bool {
    guard let theme, theme.utf8.count <= Self.nameLimit else { return false }
    return Self.themes(in: key).contains { pattern in
      let text = Array(pattern.utf8.split(separator: UInt8(ascii: "*")).joined())
      let name = Array(theme.utf8)
      switch (pattern.hasPrefix("*"), pattern.hasSuffix("*")) {
      case (true, true): return name.indices.contains { name[$0...].starts(with: text) }
      case (true, false): return name.suffix(text.count).elementsEqual(text)
      case (false, true): return name.starts(with: text)
      case (false, false): return pattern == theme
      }
    }
  }

  private static func themes(in key: String) -> [String] {
    guard key.hasPrefix("["), key.hasSuffix("]") else { return [] }
    return key.prefix(16 * nameLimit).split { $0 == "[" || $0 == "]" }.map(String.init)
  }
}
