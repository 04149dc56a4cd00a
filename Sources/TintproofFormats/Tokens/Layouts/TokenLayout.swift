import Tintproof

/// One input to the merge: a group of tokens, or a single colour value if ``isColor`` is set.
struct TokenSource {
  let value: FileValue
  /// The path in the merged tree to put it under.
  var path: [String] = []
  var isColor: Bool = false
}

/// A set of alternatives, such as a resolver's modifier, a group of themes or a collection's modes.
struct TokenChoice {
  struct Option {
    let name: String
    let sources: [TokenSource]
    /// The mode (light or dark) in the name, if any.
    let appearance: Appearance?
    /// The rest of the name: `highcontrast` for `dark-high-contrast`.
    let variant: String

    init(_ name: String, _ sources: [TokenSource]) {
      self.name = name
      self.sources = sources
      let words = name.words
      appearance = words.reversed().lazy.compactMap(Appearance.init(word:)).first
      variant = words.filter { Appearance(word: $0) == nil && $0 != "mode" && $0 != "theme" }
        .joined()
    }
  }

  var name: String = ""
  var options: [Option]
  var defaultName: String?
  /// Whether to leave this choice out of the notes, because another one has the same options.
  var isHiddenFromNotes: Bool = false
}

extension TokenChoice {
  /// Creates a choice with a single option, whose sources are always used.
  init(always sources: [TokenSource]) {
    self.init(options: [Option("", sources)])
  }
}

/// A tool-independent description of token files: a list of choices, in merge order.
struct TokenLayout {
  var name: String?
  var choices: [TokenChoice]
  /// The path of each Figma variable by id, because Figma's aliases use ids.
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
