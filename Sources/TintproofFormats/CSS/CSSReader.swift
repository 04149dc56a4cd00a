import Tintproof

/// Reads CSS custom properties in four steps: parse the rules, run the cascade for each mode, work
/// out the colours, and match their names to roles.
enum CSSReader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    var tokens = CSSTokenizer(source.utf8)
    var previous: CSSToken.Kind?
    var hasBlock = false
    var followsName = false
    while let token = tokens.next() {
      if token.kind == .space { continue }
      if previous == nil, token.kind == .symbol("{") { return false }
      if previous == nil, source.path.lowercased().hasSuffix(".css") { return true }
      if followsName, token.kind == .symbol(":") { return true }
      if previous == nil || previous == .symbol(";"), token.kind == .atKeyword,
        tokens.text(of: token).lowercased() == "import"
      {
        return true
      }
      hasBlock = hasBlock || token.kind == .symbol("{")
      followsName =
        hasBlock && (previous == .symbol("{") || previous == .symbol(";"))
        && token.kind == .identifier && tokens.text(of: token).hasPrefix("--")
      previous = token.kind
    }
    return false
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    try read(source, overrides: [], options: options)
  }

  /// Reads a stylesheet, and others that a page would link after it.
  static func read(_ source: ImportSource, overrides: [ImportSource], options: ThemeImporter)
    throws(ImportError) -> ReadResult
  {
    let sheet = try StylesheetParser.parse([source] + overrides)
    let selection = try PageSelection(sheet, scheme: options.scheme)
    let report = CascadeReport(sheet: sheet, selection: selection)
    guard selection.pages.contains(where: { !$0.tokens.isEmpty }) else {
      throw report.noColors(in: source.path)
    }
    let export = CSSExport(source, pages: selection.pages)
    var tokens: [Appearance: [ColorToken]] = [:]
    for page in selection.pages {
      // If the stylesheet names no mode, the matcher chooses one by the background.
      let modes =
        selection.appearances.isEmpty ? Appearance.allCases : [page.cascade.page.appearance]
      for mode in modes {
        tokens[mode] = (export?.roles[page.cascade.page.appearance] ?? []) + page.tokens
      }
    }
    var result = try TokenTheme.read(
      tokens: tokens, appearances: selection.appearances, options: options)
    if export == nil, let dark = darkByDefault(tokens, in: selection, options: options) {
      result = dark
    }
    result.name = export?.name
    let scaleNotes = export?.writeScales(to: &result.theme) ?? []
    result.notes =
      sheet.notes + report.notes(listsOthers: export == nil) + result.notes + scaleNotes
    result.warnings = sheet.warnings + report.warnings + result.warnings
    return result
  }

  /// The page's usual colours alone, if they are dark. A dark theme for a framework keeps the
  /// framework's dark mode, which is not the theme's look.
  private static func darkByDefault(
    _ tokens: [Appearance: [ColorToken]], in selection: PageSelection, options: ThemeImporter
  ) -> ReadResult? {
    guard selection.appearances.count == 2, let usual = tokens[.light],
      var result = try? TokenTheme.read(
        tokens: [.light: usual, .dark: usual], appearances: [], options: options),
      result.theme.appearances == [.dark]
    else { return nil }
    result.notes.append("the page is dark without its dark mode, which --scheme dark takes")
    return result
  }
}
