import Tintproof

/// Normalises token names. For example, `color.bg.default` and `bodyBackground` both give
/// `background`.
enum TokenName {
  private static let fillers: Set<String> = [
    "color", "colors", "colour", "colours", "semantic", "sys", "md", "theme", "themes", "token",
    "tokens", "global", "core", "alias", "palette", "scheme", "schemes", "mode", "modes", "default",
    "base", "root", "main", "plain", "rest", "normal", "body", "status", "feedback", "support",
    "system", "functional", "intent",
  ]
  private static let synonyms: [String: String] = [
    "bg": "background", "backgrounds": "background", "canvas": "background", "page": "background",
    "fg": "text", "foreground": "text", "font": "text", "content": "text", "ink": "text",
    "stroke": "border", "borders": "border", "surfaces": "surface", "danger": "error",
    "critical": "error", "negative": "error", "destructive": "error", "positive": "success",
    "caution": "warning", "attention": "warning", "warn": "warning", "notice": "warning",
    "information": "info", "informative": "info", "focused": "focus", "btn": "button",
  ]

  /// The normalised name: its words, separated by spaces, with synonyms replaced and with filler
  /// words and consecutive repeats removed.
  static func key(of path: [String]) -> String {
    var words: [String] = []
    for word in path.flatMap(\.words) where !fillers.contains(word) {
      let word = synonyms[word] ?? word
      if word != words.last { words.append(word) }
    }
    return words.joined(separator: " ")
  }

  /// The key without a company's prefix, as in `acme.color.primary`.
  static func keyWithoutNamespace(of path: [String], isShared: Bool) -> String? {
    let components: Set<String> = ["button", "input", "badge", "card", "link", "icon", "chart"]
    guard path.count > 1, isShared || (path.count > 2 && key(of: [path[1]]).isEmpty),
      !components.contains(key(of: [path[0]])), !RoleConventions.keys.contains(key(of: [path[0]]))
    else { return nil }
    return key(of: Array(path.dropFirst()))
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
    self.init(rawValue: segment.words.filter { $0 != "mode" && $0 != "theme" }.joined())
  }
}
