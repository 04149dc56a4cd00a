import Tintproof

/// Says which of a stylesheet's values were left out, and which contradict each other.
struct CascadeReport {
  let sheet: Stylesheet
  let selection: PageSelection

  /// - Parameter listsOthers: Whether to name the properties that are not colours.
  func notes(listsOthers: Bool) -> [String] {
    let pages = selection.pages
    let conflicts = pages.flatMap(conflicts).map {
      "\($0.name): \($0.text.prefix(80))"
    }
    let lists: [(lead: String, items: [String])] = [
      ("took the theme", selection.chosenThemes),
      ("--scheme can choose another theme:", selection.otherThemes),
      ("left out what is set only under", skippedRules),
      ("left out values that the cascade overrides:", conflicts),
      (
        "left out channels that disagree with the colour of that name:", pages.flatMap(\.strayTwins)
      ),
      ("left out aliases of properties that are not set:", pages.flatMap(\.emptyAliases)),
      ("left out what is not a colour:", listsOthers ? pages.flatMap(\.others) : []),
    ]
    return lists.filter { !$0.items.isEmpty }.map {
      "\($0.lead) \($0.items.unique.listed(atMost: 5))"
    }
  }

  /// A colour for dark mode that loses to the one for light mode is seldom what its author meant.
  var warnings: [Finding] {
    let light = selection.light
    let cascade = selection.dark
    let lost = cascade.names.compactMap { name -> CSSDeclaration? in
      guard let winner = cascade.winner(name)?.candidate, light.obstacles[winner.index] == nil,
        !winner.match.isVariant, name != "color-scheme"
      else { return nil }
      return cascade.candidates[name]?.last {
        light.obstacles[$0.index] != nil && !$0.declaration.hasValue(of: winner.declaration)
      }?.declaration
    }
    guard let first = lost.first else { return [] }
    return [
      Finding(
        severity: .warning, code: .invalidValue,
        message:
          "a rule for both modes overrides the dark value of \(lost.map(\.name).listed(atMost: 6))",
        help: "if that is a mistake, put the dark rule last, and in the same layer",
        location: first.block.file.location(of: first.range))
    ]
  }

  /// The error for a stylesheet that gives the page no colour.
  func noColors(in path: String) -> ImportError {
    if !selection.otherThemes.isEmpty, selection.chosenThemes.isEmpty {
      return ImportError(
        "\(path) has colours only in named themes",
        help: "choose with --scheme from \(selection.otherThemes.listed())")
    }
    if let cause = sheet.warnings.first {
      return ImportError(cause.message, help: cause.help, at: cause.location)
    }
    if let alias = selection.pages.first?.emptyAliases.first {
      return ImportError(
        "\(path) has only aliases, such as \(alias.quotedForMessage), of properties that are not set",
        help: "import the stylesheet that sets them")
    }
    let rules = skippedRules.unique
    return ImportError(
      (["\(path) sets no colour in a custom property of the page"] + sheet.notes.prefix(3))
        .joined(separator: "; "),
      help: rules.isEmpty
        ? "write them like :root { --primary: #0b5cad; }"
        : "it sets properties under \(rules.listed(atMost: 6)); if a class wraps your whole page, "
          + "give it as --scheme .NAME")
  }

  /// The rules that apply in no mode, such as a component's.
  private var skippedRules: [String] {
    var seen: Set<ObjectIdentifier> = []
    return sheet.declarations.indices.compactMap { index in
      let obstacles = [selection.light.obstacles[index], selection.dark.obstacles[index]]
      guard obstacles.allSatisfy({ $0 != nil }), sheet.declarations[index].name != "color-scheme",
        let block = obstacles.compactMap(\.self).max(by: { $0.depth < $1.depth }),
        seen.insert(ObjectIdentifier(block)).inserted
      else { return nil }
      return block.title.isEmpty ? "no selector" : block.title
    }
  }

  /// The colours that lose to another one, other than to that of a mode or a theme.
  private func conflicts(in page: PageColors) -> [CSSDeclaration] {
    func isCommon(_ candidate: Cascade.Candidate) -> Bool {
      [selection.light, selection.dark].allSatisfy { $0.obstacles[candidate.index] == nil }
    }
    return page.tokens.flatMap { token -> [CSSDeclaration] in
      guard let winner = page.cascade.winner(token.path[0])?.candidate else { return [] }
      return (page.cascade.candidates[token.path[0]] ?? []).filter {
        $0.index != winner.index && isCommon($0) == isCommon(winner)
          && $0.match.isVariant == winner.match.isVariant
          && $0.declaration.block.layer != LayerOrder.initial
          && !$0.declaration.hasValue(of: winner.declaration)
      }.map(\.declaration)
    }
  }
}

extension CSSDeclaration {
  fileprivate func hasValue(of other: CSSDeclaration) -> Bool {
    block.file.source.bytes[range] == other.block.file.source.bytes[other.range]
  }
}

extension [String] {
  var unique: [String] {
    var seen: Set<String> = []
    return filter { seen.insert($0).inserted }
  }
}
