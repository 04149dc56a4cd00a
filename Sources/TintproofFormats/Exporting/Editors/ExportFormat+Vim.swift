import Tintproof

extension ExportFormat {
  /// A colour scheme for Vim that follows `background`, with or without `termguicolors`.
  public static let vim: ExportFormat = ExportFormat(
    "vim", "vim", holdsBothSides: true,
    commentMark: "\"",
    destination: "Save it as `~/.vim/colors/ID.vim`, and add `colorscheme ID` to your vimrc.",
    write: VimWriter.text)
}

private enum VimWriter {
  private static let groups: [HighlightGroup] =
    HighlightGroup.shared + [
      .init("Terminal", .ink(.text, on: .page)),
      .init("Popup PopupNotification MessageWindow", .ink(.text, on: .menu)),
      .init("PopupSelected TOhtmlProgress", .ink(.text, on: .selection)),
      .init("ToolbarLine", .ground(.panel)),
      .init("ToolbarButton", .ink(.text, on: .bar, .bold)),
    ]

  static func text(for theme: Theme) -> String {
    let links = groups.links.map { "highlight! link \($0.name) \($0.target)" }
    return """

      " Vim loads the file of this name again when 'background' changes.
      let s:name = expand('<sfile>:t:r')
      \(String(lines: reset(for: theme)))let g:colors_name = s:name

      \(String(lines: definitions(for: theme)))
      \(String(lines: links))
      """
  }

  /// A file with one mode sets `background` only when it is chosen. If it did so on a reload, Vim
  /// would drop the scheme but keep its page colour, under default colours for the other mode.
  private static func reset(for theme: Theme) -> [String] {
    guard theme.appearances.count == 1 else { return ["highlight clear"] }
    return [
      "if get(g:, 'colors_name', '') !=# s:name",
      "  unlet! g:colors_name",
      "  set background=\(theme.appearances[0].rawValue)",
      "endif",
      "highlight clear",
    ]
  }

  private static func definitions(for theme: Theme) -> [String] {
    guard theme.appearances.count > 1 else { return commands(for: theme, in: theme.appearances[0]) }
    let light = commands(for: theme, in: .light).map { "  " + $0 }
    let dark = commands(for: theme, in: .dark).map { "  " + $0 }
    return ["if &background ==# 'light'"] + light + ["else"] + dark + ["endif"]
  }

  private static func commands(for theme: Theme, in appearance: Appearance) -> [String] {
    let palette = EditorPalette(theme, appearance: appearance)
    let ansi = theme.ansiColors(for: appearance).map { "'\($0)'" }.joined(separator: ", ")
    return ["let g:terminal_ansi_colors = [\(ansi)]"]
      + groups.map { "highlight \($0.name) \(arguments(for: $0.style, in: palette))" }
  }

  /// Names every key, since `:highlight` keeps the default of any that is left out.
  private static func arguments(for style: EditorStyle, in palette: EditorPalette) -> String {
    let indexes = palette.indexes(of: style)
    // Under `TERM=screen`, Vim draws italics in reverse video.
    let terminalAttributes = style.attributes.filter { $0 != .italic }
    let values: KeyValuePairs<String, String?> = [
      "guifg": style.ink.map { palette[$0].description },
      "guibg": style.ground.map { palette[$0].description },
      "guisp": style.underlineInk.map { palette[$0].description },
      "gui": list(style.attributes),
      "ctermfg": indexes.foreground?.description,
      "ctermbg": indexes.background?.description,
      "cterm": list(terminalAttributes),
    ]
    return values.map { "\($0.key)=\($0.value ?? "NONE")" }.joined(separator: " ")
  }

  private static func list(_ attributes: [EditorStyle.Attribute]) -> String? {
    attributes.isEmpty ? nil : attributes.map(\.rawValue).joined(separator: ",")
  }
}
