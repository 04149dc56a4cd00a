import Tintproof
import TintproofJSON

/// Reads Visual Studio Code colour themes, and the colours in its settings.
enum VSCodeReader: FormatReader {
  private static let keyPrefixes: [String] = [
    "editor.", "terminal.", "sideBar.", "activityBar.", "statusBar.", "button.", "focusBorder",
  ]

  static func recognizes(_ source: ImportSource) -> Bool {
    guard let root = source.json else { return hasThemeKeys(source) }
    if VSCodeSettings(root) != nil { return true }
    if root["$schema"]?.string == "vscode://schemas/color-theme" { return true }
    if root["tokenColors"] != nil || root["semanticTokenColors"] != nil { return true }
    if root["include"]?.string != nil { return true }
    if root["settings"]?.elements?.contains(where: { $0["settings"] != nil }) == true {
      return true
    }
    // Check the keys inside, because design token files also have a "colors" object.
    return (root["colors"]?.members ?? []).contains { member in
      member.value.members == nil && keyPrefixes.contains(where: member.key.hasPrefix)
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let root = try source.requireJSON()
    if root["colors"] == nil, root["tokenColors"] == nil, var settings = VSCodeSettings(root) {
      try settings.choose(options.scheme, in: source)
      var result = try read(settings, in: source)
      if options.brand != nil || !options.mappings.isEmpty {
        result.warnings.removeAll { $0.code == .noBrand }
      }
      return result
    }
    let file = try VSCodeTheme(source)
    guard !file.colors.isEmpty else {
      throw ImportError(
        "\(source.path) sets no colour of the editor or the workbench",
        help: "import a theme that has \"colors\"; syntax colours alone make no theme")
    }
    var result = result(of: file)
    result.name = root["name"]?.string
    return result
  }

  private static func read(_ settings: VSCodeSettings, in source: ImportSource) throws(ImportError)
    -> ReadResult
  {
    let file = try VSCodeTheme(settings, in: source)
    guard VSCodeTheme.schemeKeys.contains(where: file.has) else {
      throw settings.refusal(path: source.path)
    }
    var result = result(of: file)
    if case let others = settings.otherThemes, !others.isEmpty {
      result.notes.append("left out the colours for \(others.listed()); --scheme takes them")
    }
    if file.has("terminal.background"),
      file.colors["terminal.background"] != file.colors["editor.background"]
    {
      result.notes.append("took the editor's background and text; the terminal has its own")
    }
    if !(VSCodeTheme.ansiKeys + ["editor.background", "editor.foreground"]).allSatisfy(file.has) {
      let base = settings.theme.map { "the theme \($0.quotedForMessage)" } ?? "its colour theme"
      result.warnings.append(
        Finding(
          severity: .warning, code: .unchecked,
          message: "VS Code takes the colours that the settings leave out from \(base), "
            + "which was not read",
          help: "for all of them, run \"Developer: Generate Color Theme From Current Settings\" "
            + "and import that"))
    }
    let own = file.colors.sorted { $0.key < $1.key }
    let primary = result.theme[file.appearance][.primary]
    if !own.contains(where: { $0.value.opaque == primary }) {
      let tokens = own.map { ColorToken(path: [$0.key], color: .success($0.value)) }
      result.warnings.append(
        BrandCandidates(TokenIndex(tokens, for: file.appearance).entries).vscodeWarning)
    }
    return result
  }

  private static func result(of file: VSCodeTheme) -> ReadResult {
    let defaults = VSCodeDefaults(appearance: file.appearance, isHighContrast: file.isHighContrast)
    let scheme = file.scheme(defaults: defaults)
    return ReadResult(
      theme: file.roles(for: scheme, defaults: defaults).theme,
      notes: notes(on: file, scheme: scheme),
      sourceColors: [scheme.appearance: file.sourceColors(for: scheme)])
  }

  /// Recognises a theme that is truncated or is invalid JSON, so that its syntax error can be
  /// reported.
  private static func hasThemeKeys(_ source: ImportSource) -> Bool {
    let start = source.utf8.prefix(1 << 16)
    guard source.looksLikeJSON else { return false }
    return start.split(separator: UInt8(ascii: "\"")).contains { bytes in
      let word = String(decoding: bytes, as: UTF8.self)
      return ["tokenColors", "include", "vscode://schemas/color-theme"].contains(word)
        || keyPrefixes.contains(where: word.hasPrefix)
    }
  }

  private static func notes(on file: VSCodeTheme, scheme: TerminalScheme) -> [String] {
    var notes: [String] = []
    if let declared = file.declaredAppearance, declared != scheme.appearance {
      notes.append(
        "the type is \(declared.rawValue), but the colours are \(declared.opposite.rawValue)")
    }
    let exact = [
      ("editor.background", scheme.background), ("editor.foreground", scheme.foreground),
    ]
    for (key, color) in exact where !file.has(key) {
      notes.append("the file has no \(key), so it is \(color)")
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

/// The colours that VS Code uses when a theme does not set them, from its colour registry.
struct VSCodeDefaults {
  let background: Color
  let foreground: Color
  /// The colours of buttons, and of the editor's warning, error and information marks.
  let tones: [Tone: Color]
  let ansi: [Color]

  init(appearance: Appearance, isHighContrast: Bool) {
    let ansi: [UInt32]
    switch (appearance, isHighContrast) {
    case (.light, _):
      background = .white
      foreground = Color(rgb: isHighContrast ? 0x292929 : 0x333333)
      tones = [.primary: "#007acc", .warning: "#bf8803", .error: "#e51400", .info: "#1a85ff"]
      let black: UInt32 = isHighContrast ? 0x292929 : 0x000000
      let green: UInt32 = isHighContrast ? 0x136c13 : 0x107c10
      let brightGreen: UInt32 = isHighContrast ? 0x00bc00 : 0x14ce14
      ansi = [
        black, 0xcd3131, green, 0x949800, 0x0451a5, 0xbc05bc, 0x0598bc, 0x555555,
        0x666666, 0xcd3131, brightGreen, 0xb5ba00, 0x0451a5, 0xbc05bc, 0x0598bc, 0xa5a5a5,
      ]
    case (.dark, false):
      background = "#1e1e1e"
      foreground = "#bbbbbb"
      tones = [.primary: "#0e639c", .warning: "#cca700", .error: "#f14c4c", .info: "#3794ff"]
      ansi = [
        0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5,
        0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xe5e5e5,
      ]
    case (.dark, true):
      background = .black
      foreground = .white
      tones = [:]
      ansi = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
      ]
    }
    self.ansi = ansi.map(Color.init(rgb:))
  }
}
