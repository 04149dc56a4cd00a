import Tintproof
import TintproofJSON
import TintproofSystem

/// The colours of a VS Code theme, merged with those of the files that it includes.
struct VSCodeTheme {
  static let ansiKeys: [String] = ["", "Bright"].flatMap { brightness in
    ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"].map {
      "terminal.ansi\(brightness)\($0)"
    }
  }

  /// Maps the setting names of a TextMate theme to their VS Code names.
  private static let oldKeys: [String: String] = [
    "background": "editor.background", "foreground": "editor.foreground",
    "selection": "editor.selectionBackground",
  ].merging(ansiKeys.map { (String($0.dropFirst("terminal.".count)), $0) }) { $1 }

  /// The keys whose colours are imported unchanged. An invalid value for one of them is an error.
  private static let exactKeys: Set<String> = Set(
    ansiKeys + ["editor.background", "editor.foreground"])

  /// The keys of which settings need one to make a scheme.
  static let schemeKeys: [String] =
    ansiKeys + ["editor", "terminal"].flatMap { ["\($0).background", "\($0).foreground"] }

  /// VS Code has about a thousand.
  private static let colorLimit: Int = 50_000

  private(set) var colors: [String: CSSColor] = [:]
  private(set) var syntax: VSCodeSyntax = VSCodeSyntax()
  /// The theme's `type`, in lower case.
  private var type: String?
  /// The keys whose values are not colours.
  private(set) var skipped: [String] = []

  init(_ source: ImportSource) throws(ImportError) {
    let chain = try Self.chain(from: source)
    // Read the token rules with no scope first, so that workbench colours override them, as in VS
    // Code.
    for file in chain.reversed() { try addRules(file.root["tokenColors"], in: file.source) }
    for (file, root) in chain.reversed() {
      type = root["type"]?.string?.trimmed.lowercased() ?? type
      try addRules(root["settings"], in: file)
      syntax.add(root, in: file)
      guard let section = root["colors"], !section.isNull else { continue }
      guard let members = section.members else {
        throw ImportError(
          "\"colors\" must be an object, not \(section.kind)", at: file.location(of: section.range))
      }
      for member in members { try add(member.value, as: member.key, in: file) }
    }
  }

  /// The colours of a settings file. Unless it sets the editor's background, the terminal's colours
  /// take the place of the editor's.
  init(_ settings: VSCodeSettings, in source: ImportSource) throws(ImportError) {
    let members = settings.colors.lazy.flatMap { $0.members ?? [] }.filter {
      !$0.key.hasPrefix("[")
    }
    for member in members { try add(member.value, as: member.key, in: source) }
    syntax.add(settings)
    // Most light themes say so in their name, and nothing else here tells.
    let words = settings.theme?.prefix(256).lowercased().split { !$0.isLetter } ?? []
    if words.contains("light") || words.contains("latte") { type = "light" }
    guard !has("editor.background") else { return }
    let hasOwnBackground = has("terminal.background")
    for part in ["background", "foreground", "selectionBackground"] {
      let key = "editor.\(part)"
      // The editor's text was not chosen for the terminal's background.
      if hasOwnBackground { colors[key] = nil }
      guard !has(key) else { continue }
      for member in members where member.key == "terminal.\(part)" {
        try add(member.value, as: key, in: source)
      }
    }
  }

  func has(_ key: String) -> Bool { colors[key] != nil }

  /// The colours that the theme sets for `keys`, blended over `ground`.
  func colors(_ keys: [String], over ground: Color) -> [Color] {
    keys.compactMap { colors[$0]?.blended(over: ground) }
  }

  private mutating func addRules(_ rules: JSONNode?, in file: ImportSource) throws(ImportError) {
    for rule in rules?.elements ?? [] where rule["scope"]?.isNull != false {
      for member in rule["settings"]?.members ?? [] {
        if let key = Self.oldKeys[member.key] { try add(member.value, as: key, in: file) }
      }
    }
  }

  /// As in VS Code, `null` leaves an included colour in place, and `"default"` removes it.
  private mutating func add(_ node: JSONNode, as key: String, in file: ImportSource)
    throws(ImportError)
  {
    guard colors.count + skipped.count < Self.colorLimit else {
      throw .tooMany("colours", limit: Self.colorLimit, at: file.location(of: node.range))
    }
    let text = node.string?.trimmed
    if node.isNull || text == "" { return }
    if text == "default" {
      colors[key] = nil
    } else if let text, let color = try? CSSColor(parsing: text) {
      colors[key] = color.alpha > 0 ? color : nil
    } else if Self.exactKeys.contains(key) {
      throw ImportError(
        "\(key) is \(text?.quotedForMessage ?? node.kind), which is not a colour",
        help: "write it like \"#1e1e2e\"", at: file.location(of: node.range), code: .invalidColor)
    } else {
      skipped.append(key)
    }
  }

  // MARK: Includes

  private static let includeLimit: Int = 16

  /// The file, followed by the file that it includes, and so on.
  private static func chain(from first: ImportSource) throws(ImportError)
    -> [(source: ImportSource, root: JSONNode)]
  {
    var chain: [(source: ImportSource, root: JSONNode)] = []
    var seen: Set<String> = []
    var source = first
    while true {
      let root = try source.requireJSON()
      guard root.members != nil else {
        throw ImportError(
          "a VS Code theme is an object, not \(root.kind)", at: source.location(of: root.range))
      }
      chain.append((source, root))
      seen.insert(Path.canonical(source.path) ?? source.path)
      guard let include = root["include"], !include.isNull, include.string != "" else {
        return chain
      }
      let items = source.document.itemCount
      source = try file(named: include, in: source, after: seen)
      source.earlierItems = items
      try ImportSource.checkTotal(
        size: chain.reduce(source.bytes.count) { $0 + $1.source.bytes.count })
    }
  }

  private static func file(
    named include: JSONNode, in source: ImportSource, after seen: Set<String>
  )
    throws(ImportError) -> ImportSource
  {
    func importError(_ message: String, help: String, code: Finding.Code = .extends) -> ImportError
    {
      ImportError(message, help: help, at: source.location(of: include.range), code: code)
    }
    guard let name = include.string?.trimmed else {
      throw importError("\"include\" must be a path, not \(include.kind)", help: "name one file")
    }
    let quoted = name.quotedForMessage
    guard let path = source.path(ofNeighbor: name) else {
      throw importError(
        "the theme includes \(quoted), but has no folder to look in", help: "import it by its path")
    }
    guard !seen.contains(Path.canonical(path) ?? path) else {
      throw importError("including \(quoted) makes a cycle", help: "remove this \"include\"")
    }
    guard seen.count <= includeLimit else {
      throw importError(
        "\"include\" is limited to \(includeLimit) levels", help: "merge some of the files",
        code: .limit)
    }
    do {
      let bytes = try File.read(path, limit: ImportSource.sizeLimit, regularOnly: true)
      return ImportSource(bytes: bytes, path: path, folder: Path.folder(of: path))
    } catch {
      throw importError(
        "cannot include \(quoted): \(error.reason)",
        help: "keep the theme with the other files of its extension")
    }
  }

  // MARK: The terminal scheme

  /// The appearance that the theme's `type` declares.
  var declaredAppearance: Appearance? {
    switch type {
    case "light", "vs", "hclight", "hc-light": .light
    case "dark", "vs-dark", "hc", "hcdark", "hc-black": .dark
    default: nil
    }
  }

  var isHighContrast: Bool { type?.hasPrefix("hc") == true }

  /// The appearance that the colours actually have, which may differ from `type`.
  var appearance: Appearance {
    func impliedAppearance(of keys: String...) -> Appearance? {
      keys.compactMap { colors[$0] }.first { $0.alpha >= 0.5 }
        .map { Appearance(background: $0.opaque) }
    }
    return impliedAppearance(of: "editor.background") ?? impliedAppearance(
      of: "editor.foreground", "foreground")?.opposite
      ?? declaredAppearance ?? impliedAppearance(of: "panel.background", "sideBar.background")
      ?? .dark
  }

  /// The editor's background and text, with the terminal's palette.
  func scheme(defaults: VSCodeDefaults) -> TerminalScheme {
    let background =
      colors(["editor.background"], over: defaults.background).first ?? defaults.background
    // Use a default text colour only if it is readable, so that a default never makes the theme
    // fail.
    let fallback = ([defaults.foreground] + colors(["foreground"], over: background))
      .first { $0.contrast(with: background) >= 4.5 }
    let foreground =
      colors(["editor.foreground"], over: background).first ?? fallback ?? background.label(at: .aa)
    let terminal = ["panel.background", "terminal.background"].reduce(background) { ground, key in
      colors([key], over: ground).first ?? ground
    }
    let ansi = zip(Self.ansiKeys, defaults.ansi).map { colors([$0], over: terminal).first ?? $1 }
    return TerminalScheme(background: background, foreground: foreground, ansi: ansi)
  }
}
