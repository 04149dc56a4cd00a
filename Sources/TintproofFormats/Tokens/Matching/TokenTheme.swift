import Tintproof

/// Makes a theme from the colour tokens of each side.
struct TokenTheme {
  private let indexes: [Appearance: TokenIndex]
  private let mappings: [RoleMapping]
  private let brand: Color?
  private var notes: [String] = []

  /// - Parameter appearances: The sides that the tokens have, or none if their names do not say.
  static func read(
    _ indexes: [Appearance: TokenIndex], appearances: [Appearance], options: ThemeImporter
  ) throws(ImportError) -> (theme: Theme, notes: [String]) {
    var mappings: [RoleMapping] = []
    for mapping in options.mappings {
      mappings.append(try RoleMapping(role: mapping.role, token: mapping.token))
    }
    var maker = TokenTheme(indexes: indexes, mappings: mappings, brand: options.brand)
    let own = try maker.ownTheme(appearances)
    var theme = if let own { own } else { try maker.matchedTheme(appearances) }
    for side in theme.appearances {
      theme.ansi[side] = try indexes[side]?.ansi(over: theme[side][.background])
    }
    return (theme, maker.notes)
  }

  private mutating func ownTheme(_ appearances: [Appearance]) throws(ImportError) -> Theme? {
    guard !appearances.isEmpty, brand == nil else { return nil }
    var theme = Theme.standard
    theme.appearances = appearances
    for side in appearances {
      guard let index = indexes[side], let own = OwnTokens(index) else { return nil }
      try own.write(to: &theme[side])
      for mapping in mappings where mapping.appearance != side.opposite {
        let color = try mapping.find(in: index).color.blended(over: theme[side][.background])
        theme[side][mapping.role] = color
      }
    }
    notes.append("every role has a token of its own name, and was taken as it is")
    notes += mappings.map { "\($0.role) ← \($0.token.withVisibleControls)" }
    return theme
  }

  private mutating func matchedTheme(_ appearances: [Appearance]) throws(ImportError) -> Theme {
    var sides: [RoleMatches] = []
    for side in appearances { sides.append(try matches(for: side)) }
    if sides.isEmpty { sides = try unnamedSides() }
    try replaceMisnamedSide(in: &sides)
    for side in mappings.compactMap(\.appearance) where !sides.contains(where: { $0.side == side })
    {
      sides.append(try matches(for: side, byConvention: false))
    }
    sides.sort { $0.side == .light && $1.side == .dark }
    let tokens = sides.flatMap { indexes[$0.side]?.entries ?? [] }
    guard !tokens.isEmpty, brand != nil || sides.contains(where: { !$0.roles.isEmpty }) else {
      throw MatchReport.refusal(of: tokens)
    }
    let primary = brand ?? sides.lazy.compactMap { $0.roles[.primary]?.color }.first
    let designed = BrandTheme(id: "tokens", brand: primary ?? Theme.standard.light[.primary]).theme
    var theme = designed
    theme.appearances = sides.map(\.side)
    var remarks: [String] = []
    for (place, side) in sides.enumerated() {
      let builder = SideBuilder(side, brand: designed)
      (theme[side.side], sides[place]) = (builder.scheme, builder.matches)
      remarks += side.notes + builder.notes
      if Appearance(background: side.page) != side.side {
        remarks.append(
          "the \(side.side.rawValue) side has a \(side.side.opposite.rawValue) background")
      }
    }
    // A side that is never shown has nothing to say in the theme's file.
    if sides.count == 1 { theme[sides[0].side.opposite] = Theme.standard[sides[0].side.opposite] }
    let origin =
      primary.map { "\(brand == nil ? "the primary" : "--brand") \($0)" }
      ?? "the standard primary (--brand gives another)"
    notes += MatchReport.notes(for: sides, tokens: tokens, origin: origin) + remarks
    return theme
  }

  /// A side with the very background of the other is no side, whatever it is called.
  private mutating func replaceMisnamedSide(in sides: inout [RoleMatches]) throws(ImportError) {
    let pages = sides.compactMap { $0.roles[.background] }.filter { !$0.isMapped }
    guard pages.count == 2, pages[0].color == pages[1].color else { return }
    let side = Appearance(background: pages[0].color).opposite
    notes.append(
      "the \(side.rawValue) tokens have the \(side.opposite.rawValue) background "
        + "\(pages[0].color), so they were left out and that side was made from the primary")
    sides[side == .light ? 0 : 1] = try matches(for: side, byConvention: false)
  }

  /// Tokens that name no side are the side of their background. With no background, they are light
  /// and the dark side is made for them.
  private mutating func unnamedSides() throws(ImportError) -> [RoleMatches] {
    let light = try matches(for: .light)
    guard light.roles[.background] != nil else {
      notes.append("no token names a side or a background, so the colours were taken as light")
      return [light, try matches(for: .dark, byConvention: false)]
    }
    let side = Appearance(background: light.page)
    notes.append("no token names a side, and the background is \(side.rawValue)")
    return [side == .light ? light : try matches(for: .dark)]
  }

  private func matches(for side: Appearance, byConvention: Bool = true) throws(ImportError)
    -> RoleMatches
  {
    try RoleMatches(
      indexes[side] ?? indexes[side.opposite] ?? TokenIndex([], for: side), side: side,
      mappings: mappings, byConvention: byConvention, hasBrand: brand != nil)
  }
}
