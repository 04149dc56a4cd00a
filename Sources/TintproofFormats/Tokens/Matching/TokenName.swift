import Tintproof

/// What a token's name means, whatever the order and spelling of its words.
struct TokenName {
  private(set) var concepts: Concepts = []
  /// The number in the name: a step of a ramp, a rank or a series.
  private(set) var step: Int?
  /// Whether a tone comes before the part, as in `primary-foreground` but not `text.primary`.
  private(set) var startsWithTone: Bool = false

  init(_ words: some Collection<Word>) {
    var previous: String?
    for word in words {
      defer { previous = word.text }
      // `m3` is Material 3.
      if let number = word.number, previous != "m" {
        if step != nil { concepts.insert(.unknown) }
        step = number
      }
      if word.concepts.overlaps(.tones), !concepts.overlaps(.parts) { startsWithTone = true }
      concepts.formUnion(word.concepts)
    }
    // Among statuses, `neutral` is one more status, and not the colour of the page or its text.
    if concepts.remove(.status) != nil, concepts.contains(.neutral) { concepts.insert(.component) }
    // In `brand.danger`, the first word is only a group.
    if concepts.overlaps(.statuses) { concepts.subtract([.brand, .action]) }
    if concepts.remove(.contrast) != nil {
      concepts.insert(concepts.overlaps(.tones) ? .on : .unknown)
    }
    guard !concepts.overlaps(.parts) else { return }
    // As in CSS, the `color` of the body is its text.
    if concepts.contains(.body), words.reversed().first?.text == "color" { concepts.insert(.text) }
    if concepts.contains(.page) { concepts.insert(.background) }
  }

  init(_ text: String) {
    self.init(text.words.map(Word.init))
  }

  /// Whether this is the plainest name for the page: `background`, `canvas` or `body-bg`.
  var isPage: Bool { step == nil && concepts.subtracting([.page, .body, .base]) == .background }

  var isStatus: Bool { concepts.count == 1 && concepts.overlaps(.statuses) }

}

extension TokenName {
  /// One word of a name, with its meaning.
  struct Word {
    let text: String
    let number: Int?
    let concepts: Concepts

    init(_ text: String) {
      self.text = text
      number = Int(text)
      concepts = number == nil ? Concepts(word: text) : []
    }
  }
}

extension String {
  /// The words of a name in lower case, split at punctuation, capitals and digits.
  var words: [String] {
    var words: [String] = []
    var previous: Character = " "
    for character in prefix(200) {
      defer { previous = character }
      guard character.isLetter || character.isNumber else { continue }
      let continues =
        character.isNumber
        ? previous.isNumber : previous.isLetter && !(character.isUppercase && previous.isLowercase)
      if !continues { words.append("") }
      words[words.count - 1] += character.lowercased()
    }
    return words
  }
}

extension Appearance {
  /// The mode that a group name such as `dark`, `Dark Mode` or `theme-dark` means.
  init?(segment: String) {
    self.init(words: segment.words)
  }

  init?(words: [String]) {
    self.init(rawValue: words.filter { $0 != "mode" && $0 != "theme" }.joined())
  }
}
