import Tintproof

/// Tokens to merge: a group, or with ``isColor`` one bare colour.
struct TokenSource {
  let value: FileValue
  /// Where it goes in the tree.
  var path: [String] = []
  var isColor: Bool = false
}

/// Alternatives of which one is used: a resolver's modifier, a group of themes, a collection's modes.
struct TokenChoice {
  struct Option {
    let name: String
    let sources: [TokenSource]
    /// The side that the name speaks of.
    let appearance: Appearance?
    /// The rest of the name: `highcontrast` for `dark-high-contrast`.
    let variant: String

    init(_ name: String, _ sources: [TokenSource]) {
      (self.name, self.sources) = (name, sources)
      let words = name.words
      appearance = words.reversed().lazy.compactMap(Appearance.init(word:)).first
      variant = words.filter { Appearance(word: $0) == nil && $0 != "mode" && $0 != "theme" }
        .joined()
    }
  }

  var name: String = ""
  var options: [Option]
  var defaultName: String?
  /// Whether another choice with the same options speaks for this one in the notes.
  var isQuiet: Bool = false
}

extension TokenChoice {
  /// Sources that are always used.
  init(always sources: [TokenSource]) {
    self.init(options: [Option("", sources)])
  }
}

/// How any tool's files fit together: choices, in the order of merging.
struct TokenLayout {
  var name: String?
  var choices: [TokenChoice]
  /// Figma's aliases name a variable by its id.
  var variablePaths: [String: [String]] = [:]
  var notes: [String] = []
}

extension Appearance {
  init?(word: String) {
    switch word {
    case "light", "day": self = .light
    case "dark", "night", "inverted": self = .dark
    default: return nil
    }
  }
}
