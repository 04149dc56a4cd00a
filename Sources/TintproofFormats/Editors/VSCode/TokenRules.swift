import Tintproof

/// The rules of a TextMate theme, which colour a token of code by its scopes.
///
/// A token has a stack of scopes, such as `source meta.function entity.name.function`. A selector
/// names the start of one of them, after any that must enclose it.
struct TokenRules {
  /// The most selectors to read. The largest themes have a few thousand.
  static let selectorLimit: Int = 100_000

  private struct Rule {
    let selector: ScopeSelector
    let color: CSSColor
  }

  /// By the scope that the selector ends in, in the order that they were added.
  private var rules: [Substring: [Rule]] = [:]
  private var count: Int = 0

  var isEmpty: Bool { rules.isEmpty }
  /// Whether selectors past ``selectorLimit`` were left out.
  var isTruncated: Bool { count > Self.selectorLimit }

  /// Adds a rule for each selector in a list with commas.
  mutating func add(_ selectors: String, color: CSSColor) {
    guard !isTruncated else { return }
    for text in selectors.split(separator: ",", maxSplits: Self.selectorLimit - count) {
      count += 1
      guard !isTruncated, let selector = ScopeSelector(text) else { continue }
      rules[selector.scope, default: []].append(Rule(selector: selector, color: color))
    }
  }

  /// The colour of a token, or nil if no rule matches it.
  ///
  /// As in VS Code, the innermost scope that has a rule decides. Among its rules, the one that
  /// names most of the scope wins, then the one with the more specific ancestors, then the last.
  ///
  /// - Parameter stack: The token's scopes, outermost first, with spaces between them.
  func color(of stack: String) -> CSSColor? {
    var ancestors = stack.split(separator: " ")[...]
    while var scope = ancestors.popLast() {
      while !scope.isEmpty {
        let matches = (rules[scope] ?? []).filter { $0.selector.matches(ancestors: ancestors) }
        // Reversed, because `max` takes the first of equal elements.
        let best = matches.reversed().max {
          $0.selector.specificity.lexicographicallyPrecedes($1.selector.specificity)
        }
        if let best { return best.color }
        scope = scope[..<(scope.lastIndex(of: ".") ?? scope.startIndex)]
      }
    }
    return nil
  }
}

/// One selector, such as `string`, `source.js string` or `meta.tag > string`.
private struct ScopeSelector {
  /// A selector with more words matches no token that is looked up, so the rest is not split.
  private static let wordLimit: Int = 16

  private struct Ancestor {
    let scope: Substring
    /// Whether it must enclose the next scope directly.
    let isParent: Bool
  }

  let scope: Substring
  /// Innermost first.
  private var ancestors: [Ancestor] = []

  init?(_ text: Substring) {
    var words = text.split(maxSplits: Self.wordLimit, whereSeparator: \.isWhitespace)
    guard let last = words.popLast() else { return nil }
    scope = last
    while let word = words.popLast() {
      let parent = word == ">" ? words.popLast() : nil
      ancestors.append(Ancestor(scope: parent ?? word, isParent: parent != nil))
    }
  }

  /// Orders the selectors of one scope. VS Code compares the lengths of the ancestors' names.
  var specificity: [Int] { ancestors.map(\.scope.utf8.count) }

  /// - Parameter stack: The scopes that enclose the token's own, outermost first.
  func matches(ancestors stack: ArraySlice<Substring>) -> Bool {
    var rest = stack
    for ancestor in ancestors {
      let candidates = ancestor.isParent ? rest.suffix(1) : rest
      let index = candidates.lastIndex {
        $0 == ancestor.scope || $0.hasPrefix(ancestor.scope + ".")
      }
      guard let index else { return false }
      rest = rest[..<index]
    }
    return true
  }
}
