import Tintproof
import TintproofJSON

/// Reads Visual Studio Code colour themes.
enum VSCodeReader: FormatReader {
  private static let keyPrefixes: [String] = [
    "editor.", "terminal.", "sideBar.", "activityBar.", "statusBar.", "button.", "focusBorder",
  ]

  static func recognizes(_ source: ImportSource) -> Bool {
    guard let root = source.json else { return hasThemeKeys(source) }
    if root["$schema"]?.string == "vscode://schemas/color-theme" { return true }
    if root["tokenColors"] != nil || root["semanticTokenColors"] != nil { return true }
    if root["include"]?.string != nil { return true }
    if root["settings"]?.elements?.contains(where: { $0["settings"] != nil }) == true {
      return true
    }
    // Design tokens have "colors" too, but under other names.
    return (root["colors"]?.members ?? []).contains { member in
      member.value.members == nil && keyPrefixes.contains(where: member.key.hasPrefix)
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> Reading {
    let file = try VSCodeTheme(source)
    guard !file.colors.isEmpty else {
      throw ImportError(
        "\(source.path) sets no colour of the editor or the workbench",
        help: "import a theme that has \"colors\"; syntax colours alone make no theme")
    }
    let defaults = VSCodeDefaults(side: file.side, isHighContrast: file.isHighContrast)
    let scheme = file.scheme(defaults: defaults)
    return Reading(
      name: source.json?["name"]?.string, theme: file.roles(for: scheme, defaults: defaults).theme,
      notes: notes(on: file, scheme: scheme))
  }

  /// Tells a theme that is cut short or mistyped, so that the message can name its fault.
  private static func hasThemeKeys(_ source: ImportSource) -> Bool {
    let start = source.utf8.prefix(1 << 16)
    guard let first = start.first(where: { $0 > 0x20 }), "{/".utf8.contains(first) else {
      return false
    }
    return start.split(separator: UInt8(ascii: "\"")).contains { bytes in
      let word = String(decoding: bytes, as: UTF8.self)
      return ["tokenColors", "include", "vscode://schemas/color-theme"].contains(word)
        || keyPrefixes.contains(where: word.hasPrefix)
    }
  }

  private static func notes(on file: VSCodeTheme, scheme: TerminalScheme) -> [String] {
    var notes: [String] = []
    if let stated = file.statedSide, stated != scheme.appearance {
      notes.append(
        "the type is \(stated.rawValue), but the colours are \(stated.opposite.rawValue)")
    }
    let exact = [
      ("editor.background", scheme.background), ("editor.foreground", scheme.foreground),
    ]
    for (key, color) in exact where !file.has(key) {
      notes.append("the theme has no \(key), so it is \(color)")
    }
    let missing = VSCodeTheme.ansiKeys.count { !file.has($0) }
    if missing > 0 {
      notes.append("took \(missing) of the 16 ANSI colours from VS Code's defaults")
    }
    if let first = file.skipped.first {
      let more = file.skipped.count > 1 ? " and \(file.skipped.count - 1) more" : ""
      notes.append("left out what is not a colour: \(first.quotedForMessage)\(more)")
    }
    return notes
  }
}
