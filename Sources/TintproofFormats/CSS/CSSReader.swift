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
    let sheet = try StylesheetParser.parse(source)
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
    result.name = export?.name
    let scaleNotes = export?.writeScales(to: &result.theme) ?? []
    result.notes =
      sheet.notes + report.notes(listsOthers: export == nil) + result.notes + scaleNotes
    result.warnings = sheet.warnings + report.warnings + result.warnings
    return result
  }
}
