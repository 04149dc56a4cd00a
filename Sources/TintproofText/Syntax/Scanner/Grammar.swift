/// The table that tells ``CodeScanner`` how to read one language.
final class Grammar: Sendable {
  /// How the text outside comments and strings is divided into words.
  enum Family { case program, shell, toml, yaml }

  /// The rules that only some languages have.
  struct Features: OptionSet {
    let rawValue: Int

    /// `SELECT` is `select`.
    static let ignoresCase: Features = Features(rawValue: 1 << 0)
    /// A name like `DeployPlan` is a type.
    static let capitalizedTypes: Features = Features(rawValue: 1 << 1)
    /// `@name` is an attribute or a decorator.
    static let attributes: Features = Features(rawValue: 1 << 2)
    /// `#name` is a keyword.
    static let directives: Features = Features(rawValue: 1 << 3)
    /// C's `#include <file>` lines.
    static let preprocessor: Features = Features(rawValue: 1 << 4)
    /// `/…/` is a regular expression where a value is expected.
    static let regularExpressions: Features = Features(rawValue: 1 << 5)
    /// `'a` is a lifetime, and `'a'` a character.
    static let lifetimes: Features = Features(rawValue: 1 << 6)
    /// `name!(…)` calls a macro, and `#[name]` is an attribute.
    static let macros: Features = Features(rawValue: 1 << 7)
    /// A string before a colon is a key.
    static let quotedKeys: Features = Features(rawValue: 1 << 8)
    /// `$tag$…$tag$` is a string.
    static let dollarQuotes: Features = Features(rawValue: 1 << 9)
    /// A keyword can be an argument's label or an object's key, as in `(for: user)`.
    static let keywordLabels: Features = Features(rawValue: 1 << 10)
    /// `1'000` is one number.
    static let digitSeparators: Features = Features(rawValue: 1 << 11)
  }

  /// What the table knows about a word.
  struct Word {
    var kind: SyntaxSpan.Kind
    /// Whether it is also an ordinary name, as `type` and `open` are.
    var isContextual: Bool = false
    /// The kind of the name that follows it.
    var declares: SyntaxSpan.Kind?
    /// Whether dollar quotes after it hold code.
    var startsBody: Bool = false
  }

  let family: Family
  let features: Features
  let words: [WordHash: Word]
  /// For each byte, the regions that can start with it, in the order to try them.
  let regions: [[SyntaxRegion]]

  /// Creates a grammar. Lists of words are separated by white space.
  ///
  /// A region goes before any whose opening marker is the start of its own: `"""` before `"`.
  init(
    family: Family = .program, features: Features = [], regions: [SyntaxRegion],
    keywords: String = "", contextualKeywords: String = "", constants: String = "",
    types: String = "", beforeFunction: String = "", beforeType: String = "",
    beforeBody: String = ""
  ) {
    var words: [WordHash: Word] = [:]
    for word in Self.hashes(keywords) { words[word] = Word(kind: .keyword) }
    for word in Self.hashes(contextualKeywords) {
      words[word] = Word(kind: .keyword, isContextual: true)
    }
    for word in Self.hashes(constants) { words[word] = Word(kind: .number) }
    for word in Self.hashes(types) { words[word] = Word(kind: .type) }
    for word in Self.hashes(beforeFunction) { words[word]?.declares = .function }
    for word in Self.hashes(beforeType) { words[word]?.declares = .type }
    for word in Self.hashes(beforeBody) { words[word]?.startsBody = true }

    self.family = family
    self.features = features
    self.words = words
    self.regions = (UInt8.min...UInt8.max).map { byte in
      regions.filter { Self.region($0, canStartWith: SourceByte(byte).lowercased) }
    }
  }

  private static func hashes(_ list: String) -> [WordHash] {
    list.split(whereSeparator: \.isWhitespace).map(WordHash.init)
  }

  private static func region(_ region: SyntaxRegion, canStartWith byte: SourceByte) -> Bool {
    guard region.prefix.isEmpty else { return byte == region.prefix[0] }
    return byte == region.open[0] || (region.fence != .none && byte == "#")
  }
}
