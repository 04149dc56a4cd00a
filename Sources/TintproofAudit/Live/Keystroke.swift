import Tintproof
import TintproofViews

/// A key to press, given by its name, or else text to type.
package struct Keystroke: Hashable, Sendable {
  private static let plain: [String: String] = [
    "enter": "\r", "return": "\r", "tab": "\t", "esc": "\u{1b}", "escape": "\u{1b}", "space": " ",
    "comma": ",", "backspace": "\u{7f}", "bspace": "\u{7f}", "btab": "\u{1b}[Z",
  ]
  /// The number and final character of each key that xterm sends as a control sequence.
  private static let sequences: [String: (number: Int, final: String)] = [
    "up": (1, "A"), "down": (1, "B"), "right": (1, "C"), "left": (1, "D"), "home": (1, "H"),
    "end": (1, "F"), "insert": (2, "~"), "ins": (2, "~"), "delete": (3, "~"), "del": (3, "~"),
    "pageup": (5, "~"), "pgup": (5, "~"), "pagedown": (6, "~"), "pgdn": (6, "~"), "f1": (1, "P"),
    "f2": (1, "Q"), "f3": (1, "R"), "f4": (1, "S"), "f5": (15, "~"), "f6": (17, "~"),
    "f7": (18, "~"), "f8": (19, "~"), "f9": (20, "~"), "f10": (21, "~"), "f11": (23, "~"),
    "f12": (24, "~"),
  ]
  private static let prefixes: [(text: String, modifier: Key.Modifiers)] = [
    ("ctrl+", .control), ("ctrl-", .control), ("c-", .control), ("alt+", .alt), ("alt-", .alt),
    ("m-", .alt), ("shift+", .shift), ("shift-", .shift), ("s-", .shift),
  ]

  /// As the user wrote it.
  let word: String
  private var modifiers: Key.Modifiers = []
  private var name: String
  /// Whether it is typed as it stands, because it names no key.
  private(set) var isText: Bool = false

  /// Parses words that are separated by spaces or commas, such as `down enter ctrl+s`.
  package static func list(in text: String) -> [Keystroke] {
    text.split { $0 == " " || $0 == "," }.map(Keystroke.init)
  }

  /// Text to type, even if it spells the name of a key.
  init(typing text: String) {
    word = text
    name = text
    isText = true
  }

  init(_ word: Substring) {
    self.word = String(word)
    name = String(word)
    while let prefix = Self.prefixes.first(where: { name.lowercased().hasPrefix($0.text) }) {
      modifiers.insert(prefix.modifier)
      name = String(name.dropFirst(prefix.text.count))
    }
    let isKey = Self.plain[name.lowercased()] != nil || Self.sequences[name.lowercased()] != nil
    if !isKey, name.count != 1 {
      modifiers = []
      name = String(word)
      isText = true
    }
  }

  /// The key that was probably meant by a word that names none, with the same modifiers.
  static func nearest(to word: Substring) -> String? {
    let start = word.lastIndex(of: "+").map(word.index(after:)) ?? word.startIndex
    let names = (Array(plain.keys) + sequences.keys).sorted { ($1.count, $0) < ($0.count, $1) }
    let modifiers = word[..<start].split(separator: "+").map {
      Spelling.nearest(to: String($0), in: ["ctrl", "alt", "shift"])
    }
    let last = String(word[start...])
    let parts = modifiers + [last.count == 1 ? last : Spelling.nearest(to: last, in: names)]
    return parts.contains(nil) ? nil : parts.compactMap { $0 }.joined(separator: "+")
  }

  /// Whether it is typed as text, but looks like a failed try at naming a key.
  var looksLikeKey: Bool {
    guard isText else { return false }
    let word = word.lowercased()
    let hasModifier = ["ctrl", "control", "alt", "shift", "cmd", "meta"].contains {
      word.hasPrefix($0 + "+") || word.hasPrefix($0 + "-")
    }
    let isFunctionKey = word.first == "f" && word.count == 3 && UInt8(word.dropFirst()) != nil
    // Many short words are one letter away from a key, as "tag" and "and" are.
    return hasModifier || isFunctionKey || (word.count > 3 && Self.nearest(to: word[...]) != nil)
  }

  /// - Parameter isApplicationMode: Whether the program turned on application cursor keys (DECCKM).
  func bytes(isApplicationMode: Bool) -> [UInt8] {
    guard !isText else { return Array(name.utf8) }
    let key = name.lowercased()
    if let (number, final) = Self.sequences[key] {
      let start =
        if !modifiers.isEmpty {
          "[\(number);\(modifiers.rawValue + 1)"
        } else if final == "~" {
          "[\(number)"
        } else {
          isApplicationMode || key.hasPrefix("f") ? "O" : "["
        }
      return Array("\u{1b}\(start)\(final)".utf8)
    }
    var text = Self.plain[key] ?? name
    if modifiers.contains(.shift) { text = key == "tab" ? "\u{1b}[Z" : text.uppercased() }
    let bytes = text.utf8.map {
      modifiers.contains(.control) && text.utf8.count == 1 ? $0 & 0x1f : $0
    }
    return (modifiers.contains(.alt) ? [0x1b] : []) + bytes
  }
}
