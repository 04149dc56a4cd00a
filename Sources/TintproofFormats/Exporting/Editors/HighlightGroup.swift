/// A highlight group of Vim or Neovim, with the groups that look the same.
struct HighlightGroup: Sendable {
  let name: String
  let style: EditorStyle
  /// The groups that link to this one.
  let links: [String]

  /// `names` is separated by white space. The first has the style, and the others link to it.
  init(_ names: String, _ style: EditorStyle) {
    let names = names.split(whereSeparator: \.isWhitespace).map(String.init)
    name = names[0]
    links = Array(names.dropFirst())
    self.style = style
  }
}

extension HighlightGroup {
  /// The groups for both editors. Each ignores the few that only the other has.
  static let shared: [HighlightGroup] = window + chrome + messages + syntax

  private static let window: [HighlightGroup] = [
    .init("Normal", .ink(.text, on: .page)),
    .init("Cursor lCursor CursorIM", .block(.text)),
    .init("CursorLine CursorColumn ColorColumn", .ground(.cursorLine)),
    .init("LineNr LineNrAbove LineNrBelow", .ink(.gutter)),
    .init("SignColumn FoldColumn CursorLineSign CursorLineFold", .ink(.gutter)),
    .init("CursorLineNr", .ink(.primary, .bold)),
    .init("Folded", .ink(.muted, on: .panel)),
    .init("NonText SpecialKey Conceal Ignore ComplHint PreInsert", .ink(.faint)),
    .init("EndOfBuffer Whitespace", .ink(.rule)),
    .init("Visual VisualNOS", .ground(.selection)),
    .init("Search", .ink(.text, on: .match)),
    .init("CurSearch IncSearch Substitute", .block(.accent)),
    .init("MatchParen", .ink(.accent, on: .bar, .bold)),
    .init("QuickFixLine", .ground(.selection, .bold)),
    .init("ComplMatchIns", .none),
    .init("DiffAdd", .ground(.added)),
    .init("DiffDelete", .ink(.rule, on: .removed)),
    .init("DiffChange", .ground(.changed)),
    .init("DiffText DiffTextAdd", .ground(.changedWord, .bold)),
    .init("SpellBad", .undercurl(.error)),
    .init("SpellCap", .undercurl(.warning)),
    .init("SpellLocal", .undercurl(.info)),
    .init("SpellRare", .undercurl(.accent)),
    .init("debugPC", .ground(.warningTint)),
    .init("debugBreakpoint", .ink(.error, on: .errorTint)),
    .init("debugBreakpointDisabled", .ink(.muted, on: .bar)),
  ]

  private static let chrome: [HighlightGroup] = [
    .init("StatusLine StatusLineTerm", .ink(.text, on: .bar)),
    .init("StatusLineNC StatusLineTermNC", .ink(.muted, on: .panel)),
    .init("TabLine TabLineFill", .ink(.muted, on: .bar)),
    .init("TabLineSel", .ink(.primary, on: .page, .bold)),
    .init("VertSplit WinSeparator", .ink(.rule)),
    .init("Pmenu Menu Tooltip", .ink(.text, on: .menu)),
    .init("PmenuSel WildMenu", .ink(.text, on: .selection, .bold)),
    .init("PmenuKind", .ink(.type, on: .menu)),
    .init("PmenuKindSel", .ink(.type, on: .selection)),
    .init("PmenuExtra", .ink(.muted, on: .menu)),
    .init("PmenuExtraSel", .ink(.muted, on: .selection)),
    .init("PmenuMatch", .ink(.primary, on: .menu, .bold)),
    .init("PmenuMatchSel", .ink(.primary, on: .selection, .bold)),
    .init("PmenuBorder", .ink(.rule, on: .menu)),
    .init("PmenuSbar Scrollbar", .ground(.bar)),
    .init("PmenuThumb", .block(.gutter)),
  ]

  private static let messages: [HighlightGroup] = [
    .init("Title", .ink(.primary, .bold)),
    .init("Directory", .ink(.link)),
    .init("ModeMsg", .ink(.text, .bold)),
    .init("MoreMsg Question ComplHintMore", .ink(.primary)),
    .init("WarningMsg", .ink(.warning)),
    .init("ErrorMsg", .ink(.error, .bold)),
  ]

  private static let syntax: [HighlightGroup] = [
    .init("Comment SpecialComment", .ink(.comment, .italic)),
    .init("Constant Number Float Boolean", .ink(.number)),
    .init("String Character", .ink(.string)),
    .init("Identifier", .ink(.property)),
    .init("Function", .ink(.function)),
    .init("Statement Conditional Repeat Label Keyword Exception StorageClass", .ink(.keyword)),
    .init("PreProc Include Define Macro PreCondit", .ink(.keyword)),
    .init("Type Structure Typedef", .ink(.type)),
    .init("Operator Delimiter", .ink(.operator)),
    .init("Special Tag Debug", .ink(.property)),
    .init("SpecialChar", .ink(.number)),
    .init("Underlined", .ink(.link, .underline)),
    .init("Error", .ink(.error, on: .errorTint)),
    .init("Todo", .ink(.warning, on: .warningTint, .bold)),
    .init("Added diffAdded", .ink(.success)),
    .init("Changed diffChanged", .ink(.info)),
    .init("Removed diffRemoved", .ink(.error)),
  ]
}

extension Array where Element == HighlightGroup {
  /// Each group that links to another, with that one.
  var links: [(name: String, target: String)] {
    flatMap { group in group.links.map { ($0, group.name) } }
  }
}
