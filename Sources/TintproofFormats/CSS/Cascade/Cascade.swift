import Tintproof

/// The declarations that win on `html` and on `body`, in one state of the page.
struct Cascade {
  /// A declaration that applies.
  struct Candidate {
    /// Its place in the stylesheet's declarations.
    let index: Int
    let declaration: CSSDeclaration
    let match: RuleMatch

    /// Compares importance, layer, specificity and order, as CSS Cascade Level 5 does.
    fileprivate func loses(to other: Candidate) -> Bool {
      let isImportant = declaration.isImportant
      if isImportant != other.declaration.isImportant { return !isImportant }
      // What is in no layer comes after every layer. Importance reverses the order of layers.
      let own = declaration.block.layer + [.max]
      let others = other.declaration.block.layer + [.max]
      if own != others { return own.lexicographicallyPrecedes(others) != isImportant }
      return (match.specificity, index) < (other.match.specificity, other.index)
    }
  }

  let page: PageState
  let switches: [ThemeSwitch]
  let foundClasses: Set<String>
  /// The properties that are set, in source order.
  private(set) var names: [String] = []
  /// For each of the stylesheet's declarations, the rule that keeps it from applying, if any.
  private(set) var obstacles: [CSSBlock?] = []
  /// The properties that are set in a rule that does not apply.
  private(set) var skippedNames: Set<String> = []
  private(set) var candidates: [String: [Candidate]] = [:]
  private var onRoot: [String: Candidate] = [:]
  private var onBody: [String: Candidate] = [:]

  init(_ sheet: Stylesheet, page: PageState) {
    var matcher = RuleMatcher(page: page)
    for (index, declaration) in sheet.declarations.enumerated() {
      switch matcher.outcome(of: declaration.block) {
      case .stopped(let block):
        obstacles.append(block)
        skippedNames.insert(declaration.name)
      case .applies(nil, _):
        obstacles.append(declaration.block)
      case .applies(var match?, let isConditional):
        obstacles.append(nil)
        match.isVariant = match.isVariant || isConditional
        if candidates[declaration.name] == nil { names.append(declaration.name) }
        candidates[declaration.name, default: []]
          .append(Candidate(index: index, declaration: declaration, match: match))
      }
    }
    self.page = page
    switches = matcher.switches
    foundClasses = matcher.foundClasses
    for (name, all) in candidates {
      onRoot[name] = all.filter { $0.match.element != .body }.max { $0.loses(to: $1) }
      // If `body` has the property, a class such as `.dark` can only take effect there.
      guard all.contains(where: { $0.match.element == .body }) else { continue }
      onBody[name] = all.filter { $0.match.element != .root }.max { $0.loses(to: $1) }
    }
  }

  /// The declaration that `body` has or inherits, or else the one that `html` has.
  func winner(_ name: String, inBody: Bool = true) -> (candidate: Candidate, isOnBody: Bool)? {
    if inBody, let own = onBody[name] { return (own, true) }
    return onRoot[name].map { ($0, false) }
  }

  /// The mode that `color-scheme` fixes, if it names only one.
  var fixedAppearance: Appearance? {
    let words = winner("color-scheme")?.candidate.declaration.text.lowercased().words ?? []
    let named = words.compactMap { Appearance(rawValue: $0) }
    return named.count == 1 && !words.contains("var") ? named[0] : nil
  }
}
