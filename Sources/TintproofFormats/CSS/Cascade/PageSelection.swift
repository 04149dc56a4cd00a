import Tintproof

/// The states of the page to import: its modes, with the named themes that `--scheme` turns on.
struct PageSelection {
  /// One for each mode that has colours. If the modes do not differ, there is only one.
  let pages: [PageColors]
  /// The modes that the stylesheet defines. It is empty if it does not say.
  let appearances: [Appearance]
  /// The cascade in light and in dark mode, whether or not both are imported.
  let light: Cascade
  let dark: Cascade
  let chosenThemes: [String]
  let otherThemes: [String]

  /// - Parameter scheme: Themes, modes, or classes with their dot, separated by commas.
  init(_ sheet: Stylesheet, scheme: String?) throws(ImportError) {
    let names = (scheme ?? "").split(separator: ",").map { String($0).trimmed }
    let classes = Set(names.filter { $0.hasPrefix(".") }.map { String($0.dropFirst()) })
    let choices = names.filter { !$0.hasPrefix(".") }.map { ThemeSwitch(words: $0.words) }
    let plain = [Appearance.light, .dark].map {
      PageColors(sheet, page: PageState(appearance: $0, classes: classes))
    }
    let switches = plain.flatMap(\.cascade.switches)
    let themes = switches.themeNames
    var chosen = choices.themeNames
    let missing = classes.subtracting(plain.flatMap(\.cascade.foundClasses)).sorted()
    if let unknown = chosen.first(where: { !themes.contains($0) })
      ?? missing.first.map({ "." + $0 })
    {
      throw ImportError(
        "the stylesheet has no theme \(unknown.quotedForMessage)",
        help: themes.isEmpty ? "leave out --scheme" : "choose from \(themes.listed())")
    }
    if chosen.isEmpty, themes.contains("default") {
      chosen = ["default"]
    } else if chosen.isEmpty, themes.count == 1, plain.allSatisfy(\.tokens.isEmpty) {
      chosen = themes
    }
    // One attribute cannot hold two themes, so two such are for light and dark mode.
    let rivals = switches.rivals(among: chosen)
    let themed = plain.map { colors in
      guard !chosen.isEmpty else { return colors }
      var page = colors.cascade.page
      page.themes = Set(chosen).subtracting(
        page.appearance == .light ? rivals.dropFirst() : rivals.prefix(1))
      page.usedAttributes = Set(
        switches.filter { !$0.name.isEmpty && page.has($0) }.compactMap(\.attribute))
      return PageColors(sheet, page: page)
    }
    light = themed[0].cascade
    dark = themed[1].cascade
    chosenThemes = chosen
    otherThemes = themes.filter { !chosen.contains($0) }
    let wanted = Set(choices.compactMap(\.appearance))
    (pages, appearances) = try Self.modes(of: themed, wanted: wanted)
  }

  private static func modes(of all: [PageColors], wanted: Set<Appearance>) throws(ImportError) -> (
    [PageColors], [Appearance]
  ) {
    if wanted.isEmpty, all[0].colors == all[1].colors, all[0].tokens.count == all[1].tokens.count {
      let fixed = all[0].cascade.fixedAppearance
      let page = all.first { $0.cascade.page.appearance == fixed } ?? all[0]
      return ([page], fixed.map { [$0] } ?? [])
    }
    let pages = all.filter {
      !$0.tokens.isEmpty && (wanted.isEmpty || wanted.contains($0.cascade.page.appearance))
    }
    let appearances = pages.map(\.cascade.page.appearance)
    if all.contains(where: { !$0.tokens.isEmpty }),
      let missing = wanted.subtracting(appearances).first
    {
      throw ImportError(
        "the stylesheet has no colours for \(missing.rawValue) mode", help: "leave out --scheme")
    }
    return (pages, appearances)
  }
}
