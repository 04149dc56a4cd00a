import Tintproof

/// The colour tokens of one mode (light or dark), with the meanings of their names.
struct TokenIndex {
  struct Entry {
    let token: ColorToken
    /// The mode that the token's path names, if any.
    fileprivate(set) var appearance: Appearance?
    /// The path without a group that names the mode.
    let path: [String]
    /// The words of the path, without the mode and the set's prefix.
    fileprivate(set) var words: [TokenName.Word] = []
    fileprivate(set) var meaning: TokenName = TokenName([])
    /// Whether a prefix such as `bs` or `acme` was taken off the words.
    fileprivate(set) var hasPrefix: Bool = false

    var name: String { path.filter { $0 != "$root" }.dotted }
  }

  /// The tokens for this mode, and those for no particular mode.
  let entries: [Entry]
  /// The modes that get roles from names with `light` and `dark` in them.
  let groupedAppearances: [Appearance]
  private let all: [ColorToken]

  init(_ tokens: [ColorToken], for appearance: Appearance) {
    all = tokens
    var every = Self.entries(for: tokens)
    Self.removePrefixes(from: &every)
    Self.findModeWords(in: &every)
    Self.findTextColors(in: &every)
    entries = every.filter { $0.appearance != appearance.opposite }
    let grouped = Appearance.allCases.filter { mode in
      every.contains { $0.appearance == mode && RoleRules.namesRole($0.meaning) }
    }
    let hasCommonPage = every.contains { $0.appearance == nil && $0.meaning.isPage }
    groupedAppearances = hasCommonPage && !grouped.isEmpty ? Appearance.allCases : grouped
  }

  /// Finds a token by a path that the user typed. The mode may be left out, and case is ignored.
  func entry(named text: String) -> Entry? {
    let name = text.trimmed.filter { $0 != "{" && $0 != "}" }
    if let token = all.first(where: { $0.path.dotted == name }) {
      return Entry(token: token, appearance: nil, path: token.path)
    }
    let words = name.words
    return entries.first { $0.name == name }
      ?? entries.first { $0.name.words == words || $0.token.path.dotted.words == words }
  }

  private static func entries(for tokens: [ColorToken]) -> [Entry] {
    // Groups and words repeat in many paths, so each is read once.
    var segments: [String: (words: [TokenName.Word], mode: Appearance?)] = [:]
    var words: [String: TokenName.Word] = [:]
    func read(_ segment: String) -> (words: [TokenName.Word], mode: Appearance?) {
      if let known = segments[segment] { return known }
      let texts = segment.words
      for text in texts where words[text] == nil { words[text] = TokenName.Word(text) }
      let result = (texts.compactMap { words[$0] }, Appearance(words: texts))
      segments[segment] = result
      return result
    }
    return tokens.map { token in
      var path = token.path
      let place = path.dropLast().firstIndex { read($0).mode != nil }
      let mode = place.flatMap { read(path.remove(at: $0)).mode }
      return Entry(
        token: token, appearance: mode, path: path, words: path.flatMap { read($0).words })
    }
  }

  /// Takes a company's prefix off the names. Unknown words at the start are one if a third of the
  /// set has them, if they are the most common and `color` follows, or if they are initials that
  /// many names share. Otherwise they may name a component, whose background is not the page.
  private static func removePrefixes(from entries: inout [Entry]) {
    let prefixes = entries.map { entry in
      let lead = entry.words.dropLast().prefix { $0.concepts.isSubset(of: [.unknown, .status]) }
      let end = lead.lastIndex { $0.concepts == .unknown }.map { $0 + 1 } ?? 0
      return lead[..<end].map(\.text)
    }
    var counts: [[String]: Int] = [:]
    for prefix in prefixes where !prefix.isEmpty { counts[prefix, default: 0] += 1 }
    let most = counts.values.max()
    let share = min(entries.count, max(3, entries.count / 3))
    for (place, prefix) in prefixes.enumerated() {
      if let count = counts[prefix] {
        let rest = entries[place].words.dropFirst(prefix.count)
        let isBeforeColor = rest.dropLast().contains { $0.text.hasPrefix("colo") }
        let isInitials = count >= 8 && prefix.allSatisfy { $0.count <= 3 }
        if count >= share || (count == most && isBeforeColor) || isInitials {
          // A version, as in `pf-v5-global`, is part of the prefix.
          entries[place].words = Array(rest.dropFirst(prefix.last == "v" ? 1 : 0))
          entries[place].hasPrefix = true
        }
      }
      entries[place].meaning = TokenName(entries[place].words)
    }
  }

  /// Finds the names in which the word `light` or `dark` is a mode. Usually it is a shade, as in
  /// `primary.light`. It is a mode next to `theme` or `mode`, or if the background comes in just
  /// those two and the token has no twin without the word, or if most names have the same one.
  private static func findModeWords(in entries: inout [Entry]) {
    let split = entries.indices.compactMap { place in
      entries[place].appearance == nil ? ModeWord(in: entries[place].words, place: place) : nil
    }
    guard !split.isEmpty else { return }
    let plain = Set(entries.map { $0.words.map(\.text) })
    let alone = split.filter { !plain.contains($0.rest.map(\.text)) }
    let pages = Set(alone.filter { TokenName($0.rest).isPage }.map(\.mode))
    let paged =
      entries.contains(where: \.meaning.isPage) ? [] : alone.filter { pages.contains($0.mode) }
    let areModes = pages.count == 2 || paged.count * 2 > entries.count
    for word in split.filter(\.isMarked) + (areModes ? paged : []) {
      entries[word.place].appearance = word.mode
      entries[word.place].words = word.rest
      entries[word.place].meaning = TokenName(word.rest)
    }
  }

  /// Beside `secondary` and `secondary-bg`, `secondary-color` is text, as `color` is in CSS.
  private static func findTextColors(in entries: inout [Entry]) {
    let places = entries.indices.filter { entries[$0].words.last?.text == "color" }
    guard !places.isEmpty else { return }
    let names = Set(entries.map { $0.words.map(\.text) })
    for place in places {
      let stem = entries[place].words.dropLast()
      let texts = stem.map(\.text)
      guard names.contains(texts), names.contains(texts + ["bg"]) else { continue }
      entries[place].meaning = TokenName([TokenName.Word("text")] + stem)
    }
  }
}

/// The word `light` or `dark` in a token's name.
private struct ModeWord {
  let place: Int
  let mode: Appearance
  let rest: [TokenName.Word]
  /// Whether the name says that it is a mode, as in `md_theme_light_primary`.
  let isMarked: Bool

  init?(in words: [TokenName.Word], place: Int) {
    guard let index = words.firstIndex(where: { $0.text == "light" || $0.text == "dark" }) else {
      return nil
    }
    self.place = place
    mode = words[index].text == "light" ? .light : .dark
    rest = Array(words[..<index] + words[(index + 1)...])
    isMarked =
      index + 1 < words.count
      && words[max(0, index - 1)...index + 1].contains { $0.text == "theme" || $0.text == "mode" }
  }
}
