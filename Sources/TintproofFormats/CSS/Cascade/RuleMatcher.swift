import Tintproof

/// How a rule applies to the page.
struct RuleMatch {
  /// The element that a selector picks. A bare `.dark` may be on either.
  enum Element: Comparable {
    case either, root, body
  }

  var element: Element = .either
  /// Classes, attributes and pseudo-classes count 1,000, and element names count 1.
  var specificity: Int = 0
  /// Whether it needs a named theme, or a feature of the browser. It is then meant to override.
  var isVariant: Bool = false

  fileprivate static let attribute: RuleMatch = RuleMatch(specificity: 1000)

  fileprivate func joined(with other: RuleMatch) -> RuleMatch {
    RuleMatch(
      element: max(element, other.element),
      specificity: min(specificity + other.specificity, 1_000_000),
      isVariant: isVariant || other.isVariant)
  }
}

/// Finds the rules that apply to `html` or `body` in one state of the page.
struct RuleMatcher {
  enum Outcome {
    /// The match is nil in a block that no selector encloses.
    case applies(RuleMatch?, isConditional: Bool)
    case stopped(by: CSSBlock)
  }

  private static let switchLimit: Int = 1000

  /// The switches that the selectors have named so far, in order.
  private(set) var switches: [ThemeSwitch] = []
  /// The chosen classes that a selector has named.
  private(set) var foundClasses: Set<String> = []

  private let page: PageState
  private var seen: Set<ThemeSwitch> = []
  private var outcomes: [ObjectIdentifier: Outcome] = [:]
  /// What `&` stands for.
  private var enclosing: RuleMatch?

  init(page: PageState) {
    self.page = page
  }

  mutating func outcome(of block: CSSBlock) -> Outcome {
    if let known = outcomes[ObjectIdentifier(block)] { return known }
    var result = block.parent.map { outcome(of: $0) } ?? .applies(nil, isConditional: false)
    if case .applies(let outer, let isConditional) = result {
      result = enter(block, from: outer, isConditional: isConditional || block.kind == .supports)
    }
    outcomes[ObjectIdentifier(block)] = result
    return result
  }

  private mutating func enter(_ block: CSSBlock, from outer: RuleMatch?, isConditional: Bool)
    -> Outcome
  {
    var match = outer
    let applies: Bool
    switch block.kind {
    case .group: applies = true
    case .other: applies = false
    case .media: applies = block.components.map(page.matches(media:)) == true
    case .supports: applies = block.components.map(page.supports) == true
    case .variant: applies = block.title == page.appearance.rawValue
    case .root:
      match = RuleMatch(element: .root, specificity: 1000)
      applies = true
    case .plugin:
      match = self.match(pluginOptions: block.options)
      applies = match != nil
    case .style:
      enclosing = outer
      match = self.match(list: block.components ?? [], isRelative: outer != nil)
      applies = match != nil
    }
    return applies ? .applies(match, isConditional: isConditional) : .stopped(by: block)
  }

  /// A daisyUI theme applies by its name, as the default, or as the default for dark mode.
  private mutating func match(pluginOptions options: [String: String]) -> RuleMatch? {
    let name = ThemeSwitch(words: (options["name"] ?? "custom").words)
    if let match = match(name) { return match }
    guard page.themes.isEmpty else { return nil }
    if options["prefersdark"] == "true", page.appearance == .dark { return .attribute }
    return options["default"] == "true" ? RuleMatch() : nil
  }

  /// - Parameter isRelative: Whether a selector without `&` is a descendant of the enclosing rule.
  private mutating func match(list: [CSSComponent], isRelative: Bool = false) -> RuleMatch? {
    let matches = list.split { $0.kind == .symbol(",") }
      .compactMap { match(complex: $0, isRelative: isRelative) }
    guard let element = matches.map(\.element).max() else { return nil }
    return RuleMatch(
      element: element,
      specificity: matches.filter { $0.element == element || $0.element == .either }
        .map(\.specificity).max() ?? 0,
      isVariant: matches.allSatisfy(\.isVariant))
  }

  private mutating func match(complex: ArraySlice<CSSComponent>, isRelative: Bool) -> RuleMatch? {
    var chain = complex.split { $0.kind == .space || $0.kind == .symbol(">") }
      .map { match(compound: $0) }
    if isRelative, !Self.hasAmpersand(complex) { chain.insert(enclosing, at: 0) }
    guard chain.count > 1 else { return chain.first ?? nil }
    // The page is two elements deep, so a longer chain picks something inside it.
    guard chain.count == 2, let outer = chain[0], let inner = chain[1], outer.element != .body,
      inner.element != .root
    else { return nil }
    return outer.joined(with: inner).joined(with: RuleMatch(element: .body))
  }

  private static func hasAmpersand(_ parts: ArraySlice<CSSComponent>) -> Bool {
    parts.contains { $0.kind == .symbol("&") || hasAmpersand($0.children[...]) }
  }

  private mutating func match(compound: ArraySlice<CSSComponent>) -> RuleMatch? {
    var rest = compound
    var result: RuleMatch? = RuleMatch()
    // This goes on after a mismatch, to find every theme's name.
    while let part = rest.popFirst() {
      let simple: RuleMatch? =
        switch part.kind {
        case .identifier where part.keyword == "html": RuleMatch(element: .root, specificity: 1)
        case .identifier where part.keyword == "body": RuleMatch(element: .body, specificity: 1)
        case .symbol("*"): RuleMatch(element: compound.count == 1 ? .body : .either)
        case .symbol("&"): enclosing ?? RuleMatch(element: .root)
        case .symbol("."): rest.popFirst().flatMap { match(className: $0.text) }
        case .symbol("["): match(attribute: part.children.withoutSpaces)
        case .symbol(":"): rest.popFirst().flatMap { match(pseudoClass: $0) }
        default: nil
        }
      result = simple.flatMap { result?.joined(with: $0) }
    }
    return result
  }

  private mutating func match(className name: String) -> RuleMatch? {
    if page.classes.contains(name) {
      foundClasses.insert(name)
      return RuleMatch(specificity: 1000, isVariant: true)
    }
    // Radix Themes wraps the whole page in this class.
    return name == "radix-themes" ? .attribute : match(ThemeSwitch(className: name))
  }

  private mutating func match(attribute parts: [CSSComponent]) -> RuleMatch? {
    guard let name = parts.first else { return nil }
    let value = parts.drop { $0.kind != .symbol("=") }.dropFirst().first
    if value == nil, page.usedAttributes.contains(name.keyword) { return .attribute }
    return match(ThemeSwitch(attribute: name.keyword, value: value?.text))
  }

  private mutating func match(_ option: ThemeSwitch?) -> RuleMatch? {
    guard let option else { return nil }
    if seen.count < Self.switchLimit, seen.insert(option).inserted { switches.append(option) }
    return page.has(option) ? RuleMatch(specificity: 1000, isVariant: !option.name.isEmpty) : nil
  }

  private mutating func match(pseudoClass part: CSSComponent) -> RuleMatch? {
    switch (part.kind, part.keyword) {
    case (.identifier, "root"), (.identifier, "host"):
      return RuleMatch(element: .root, specificity: 1000)
    case (.function, "is"), (.function, "host"), (.function, "global"):
      return match(list: part.children)
    case (.function, "where"):
      return match(list: part.children).map {
        RuleMatch(element: $0.element, isVariant: $0.isVariant)
      }
    case (.function, "not"):
      return match(list: part.children) == nil ? .attribute : nil
    default:
      return nil
    }
  }
}
