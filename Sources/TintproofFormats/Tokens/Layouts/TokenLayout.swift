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
  /// Whether the options name the modes inside tokens, and so have no sources.
  var selectsTokenModes: Bool = false
}

extension TokenChoice {
  /// Creates a choice with a single option, whose sources are always used.
  init(always sources: [TokenSource]) {
    self.init(options: [Option("", sources)])
  }
}

/// A tool-independent description of token files: a list of choices, in merge order.
struct TokenLayout {
  private static let modeLimit: Int = 256

  var name: String?
  var choices: [TokenChoice]
  /// The path of each Figma variable by id, because Figma's aliases use ids.
  var variablePaths: [String: [String]] = [:]
  var notes: [String] = []

  /// Offers the modes inside tokens as a choice, if there are more than `light` and `dark`.
  mutating func addTokenModes() {
    var names: Set<String> = []
    var visited: [ObjectIdentifier: Set<Int>] = [:]
    func collect(_ value: FileValue) {
      guard value.isObject,
        visited[ObjectIdentifier(value.file), default: []].insert(value.node.range.lowerBound)
          .inserted
      else { return }
      guard value.tokenValue != nil else {
        for member in value.members { collect(member.value) }
        return
      }
      for (name, mode) in value.modes where names.count < Self.modeLimit {
        if mode.isObject || mode.looksLikeColor || mode.aliasPath != nil { names.insert(name) }
      }
    }
    for source in choices.lazy.flatMap(\.options).flatMap(\.sources) { collect(source.value) }
    let others = names.filter { Appearance(rawValue: $0.lowercased()) == nil }.sorted()
      .map { TokenChoice.Option($0, []) }
    let variants = others.filter { $0.appearance != nil }
    if !variants.isEmpty {
      // Where `night` or `dark-mode` exists, it comes first and so is the default.
      let plain =
        variants.filter(\.variant.isEmpty)
        + Appearance.allCases.map { TokenChoice.Option($0.rawValue, []) }
      choices.append(
        TokenChoice(
          name: "modes", options: plain + variants.filter { !$0.variant.isEmpty },
          selectsTokenModes: true))
    }
    let ignored = others.filter { $0.appearance == nil }.map(\.name)
    if !ignored.isEmpty {
      notes.append("ignored the modes that are neither light nor dark: \(ignored.listed())")
    }
  }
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
