import Tintproof
import TintproofJSON

/// The workbench colours of a VS Code theme, merged with those of the files that it includes.
struct VSCodeTheme {
  static let ansiKeys: [String] = ["", "Bright"].flatMap { brightness in
    ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"].map {
      "terminal.ansi\(brightness)\($0)"
    }
  }

  /// What the settings of a TextMate theme are called now.
  private static let oldKeys: [String: String] = [
    "background": "editor.background", "foreground": "editor.foreground",
    "selection": "editor.selectionBackground",
  ].merging(ansiKeys.map { (String($0.dropFirst("terminal.".count)), $0) }) { $1 }

  /// The colours that arrive exactly, so that a mistake in one cannot be passed over.
  private static let exactKeys: Set<String> = Set(
    ansiKeys + ["editor.background", "editor.foreground"])

  private(set) var colors: [String: CSSColor] = [:]
  /// In lower case.
  private(set) var type: String?
  /// The keys whose values are not colours.
  private(set) var skipped: [String] = []

  init(_ source: ImportSource) throws(ImportError) {
    let chain = try Self.chain(from: source)
    // A rule with no scope is the last resort: VS Code prefers the workbench colours to it.
    for file in chain.reversed() { try addRules(file.root["tokenColors"], in: file.source) }
    for (file, root) in chain.reversed() {
      type = root["type"]?.string?.trimmed.lowercased() ?? type
      try addRules(root["settings"], in: file)
      guard let section = root["colors"], !section.isNull else { continue }
      guard let members = section.members else {
        throw ImportError(
          "\"colors\" must be an object, not \(section.kind)", at: file.location(of: section.range))
      }
      for member in members { try add(member.value, as: member.key, in: file) }
    }
  }

  func has(_ key: String) -> Bool { colors[key] != nil }

  /// Those of `keys` that the theme gives, as they look on `ground`.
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
}
