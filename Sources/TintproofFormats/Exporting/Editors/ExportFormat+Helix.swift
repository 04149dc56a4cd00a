import Tintproof

extension ExportFormat {
  /// A theme for the Helix editor.
  public static let helix: ExportFormat = ExportFormat(
    "helix", "toml",
    commentMark: "#",
    destination: """
      Save it as `~/.config/helix/themes/ID.toml`, and add `theme = 'ID'` at the top of \
      `config.toml`.
      """,
    write: HelixWriter.text)
}

private enum HelixWriter {
  /// Scopes that are separated by spaces share a style. One that is left out falls back on its
  /// parent, as `keyword.control` does on `keyword`.
  private typealias Scopes = KeyValuePairs<String, EditorStyle>

  static func text(for theme: Theme) -> String {
    let scheme = theme[theme.appearances[0]]
    let palette = EditorPalette(theme, appearance: theme.appearances[0])
    let sections = [syntax, markup, diagnostics, editor, chrome].flatMap { scopes in
      [""]
        + scopes.flatMap { names, style in
          names.split(separator: " ").map { "\"\($0)\" = \(table(for: style, in: palette))" }
        }
    }
    let readable = ReadableColors(scheme, level: theme.level)
    let badges = modes.map { mode, colors in
      let fill = scheme[colors.fill]
      let label = readable.ink(scheme[colors.label], on: [fill]).value
      return #""ui.statusline.\#(mode)" = { fg = "\#(label)", bg = "\#(fill)", "#
        + #"modifiers = ["bold"] }"#
    }
    return String(lines: sections + badges)
  }

  private static func table(for style: EditorStyle, in palette: EditorPalette) -> String {
    let modifiers = style.attributes.compactMap(modifier).map { "\"\($0)\"" }
    let fields: [String?] = [
      style.ink.map { #"fg = "\#(palette[$0])""# },
      style.ground.map { #"bg = "\#(palette[$0])""# },
      style.underlineInk.map { #"underline = { color = "\#(palette[$0])", style = "curl" }"# },
      style.attributes.contains(.underline) ? #"underline = { style = "line" }"# : nil,
      modifiers.isEmpty ? nil : "modifiers = [\(modifiers.joined(separator: ", "))]",
    ]
    return "{ \(fields.compactMap(\.self).joined(separator: ", ")) }"
  }

  private static func modifier(for attribute: EditorStyle.Attribute) -> String? {
    switch attribute {
    case .bold: "bold"
    case .italic: "italic"
    case .strikethrough: "crossed_out"
    case .reverse: "reversed"
    case .underline, .undercurl: nil
    }
  }

  private static var modes: KeyValuePairs<String, (fill: ColorRole, label: ColorRole)> {
    [
      "normal": (.primary, .onPrimary), "insert": (.success, .onSuccess),
      "select": (.accent, .onAccent),
    ]
  }

  private static var syntax: Scopes {
    [
      "comment": .ink(.comment, .italic),
      "keyword tag variable.builtin": .ink(.keyword),
      "string constant.character": .ink(.string),
      "constant constant.character.escape string.regexp string.special": .ink(.number),
      "function": .ink(.function),
      "type constructor namespace": .ink(.type),
      "variable": .ink(.text),
      "variable.other.member attribute label punctuation.special": .ink(.property),
      "operator punctuation": .ink(.operator),
      // Also the matching letters in a picker.
      "special": .ink(.accent),
    ]
  }

  private static var markup: Scopes {
    [
      "markup.heading": .ink(.primary, .bold),
      "markup.list": .ink(.primary),
      "markup.list.checked diff.plus": .ink(.success),
      "markup.list.unchecked": .ink(.muted),
      "markup.bold": .only(.bold),
      "markup.italic": .only(.italic),
      "markup.strikethrough": .only(.strikethrough),
      "markup.link string.special.path": .ink(.link),
      "markup.link.url string.special.url": .ink(.link, .underline),
      "markup.quote": .ink(.muted, .italic),
      "markup.raw": .ink(.string),
      "diff.minus": .ink(.error),
      "diff.delta": .ink(.info),
      "diff.delta.conflict": .ink(.warning),
    ]
  }

  private static var diagnostics: Scopes {
    [
      "error ui.debug.breakpoint": .ink(.error),
      "warning ui.debug ui.debug.active": .ink(.warning),
      "info": .ink(.info),
      "hint": .ink(.accent),
      "diagnostic diagnostic.error": .undercurl(.error),
      "diagnostic.warning": .undercurl(.warning),
      "diagnostic.info": .undercurl(.info),
      "diagnostic.hint": .undercurl(.accent),
      // The usual `dim` would take the text under its ratio.
      "diagnostic.unnecessary": .only(.italic),
      "diagnostic.deprecated": .only(.strikethrough),
    ]
  }

  private static var editor: Scopes {
    [
      "ui.background": .ink(.muted, on: .page),
      "ui.text": .ink(.text),
      "ui.cursor": .block(.faint),
      "ui.cursor.primary": .block(.primary),
      "ui.cursor.primary.insert": .block(.success),
      "ui.cursor.primary.select": .block(.accent),
      "ui.cursor.match": .ground(.match, .bold),
      "ui.selection tabstop": .ground(.bar),
      "ui.selection.primary ui.highlight": .ground(.selection),
      "ui.highlight.frameline": .ground(.warningTint),
      "ui.cursorline.primary ui.cursorcolumn.primary ui.virtual.ruler": .ground(.cursorLine),
      "ui.linenr": .ink(.gutter),
      "ui.linenr.selected": .ink(.primary, .bold),
      "ui.virtual ui.text.inactive": .ink(.faint),
      "ui.virtual.whitespace ui.virtual.indent-guide": .ink(.rule),
      "ui.virtual.inlay-hint": .ink(.faint, on: .cursorLine, .italic),
      "ui.virtual.jump-label": .ink(.accent, on: .accentTint, .bold),
    ]
  }

  private static var chrome: Scopes {
    [
      "ui.window ui.background.separator": .ink(.rule),
      "ui.popup ui.popup.info ui.help ui.menu": .ink(.text, on: .menu),
      "ui.text.info": .ink(.text),
      "ui.text.directory": .ink(.link),
      "ui.text.focus ui.menu.selected": .ink(.text, on: .selection, .bold),
      "ui.menu.scroll": .ink(.faint, on: .menu),
      "ui.picker.header": .ink(.muted, .bold),
      "ui.picker.header.column.active": .ink(.primary, .bold),
      "ui.bufferline ui.bufferline.background": .ink(.muted, on: .bar),
      "ui.bufferline.active": .ink(.primary, on: .page, .bold),
      "ui.statusline": .ink(.text, on: .bar),
      "ui.statusline.inactive": .ink(.muted, on: .panel),
      "ui.statusline.separator": .ink(.faint),
    ]
  }
}
