import Tintproof

extension ExportFormat {
  /// A TextMate theme, for bat, delta and Sublime Text.
  public static let tmTheme: ExportFormat = ExportFormat(
    "tmtheme", "tmTheme",
    destination: """
      Save it as `~/.config/bat/themes/ID.tmTheme`, run `bat cache --build`, and set `BAT_THEME` \
      to `ID`.
      """,
    write: TMThemeWriter.text)
}

private enum TMThemeWriter {
  private typealias Setting = (key: String, value: String)

  static func text(of theme: Theme) -> String {
    let colors = CodeColors(theme)
    let entries = [entry([], settings: page(colors))] + TextMateRule.all.map { entry($0, colors) }
    // An XML comment cannot hold two hyphens in a row, so it cannot spell bat's option.
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <!-- From Tintproof. For bat and delta, put this file in ~/.config/bat/themes/, rebuild bat's
           cache, and set BAT_THEME to the file's name without .tmTheme.
           For Sublime Text, put it in Packages/User/. -->
      <plist version="1.0">
      <dict>
        \(element(("name", theme.name.withVisibleControls)))
        <key>settings</key>
        <array>
      \(entries.joined())  </array>
      </dict>
      </plist>

      """
  }

  private static func page(_ colors: CodeColors) -> [Setting] {
    let settings: KeyValuePairs<String, Color> = [
      "background": colors[.background],
      "foreground": colors.ink(.text),
      "caret": colors[.focus],
      "lineHighlight": colors[.surface],
      "gutter": colors[.background],
      "gutterForeground": colors.ink(.textMuted, on: colors.surfaces),
      "selection": colors[.selection],
      "selectionForeground": colors.ink(.onSelection, on: [colors[.selection]]),
      "findHighlight": colors[.warning],
      "findHighlightForeground": colors.ink(.onWarning, on: [colors[.warning]]),
      "invisibles": colors[.textDisabled],
      "guide": colors[.border],
      "activeGuide": colors[.borderStrong],
      "misspelling": colors[.errorText],
    ]
    return settings.map { ($0.key, $0.value.description) }
  }

  private static func entry(_ rule: TextMateRule, _ colors: CodeColors) -> String {
    var settings: [Setting] = [("foreground", colors.ink(rule.role).description)]
    // bat rejects a whole theme for a font style that it does not know.
    if let style = rule.fontStyle, style != "strikethrough" {
      settings.append(("fontStyle", style))
    }
    return entry(
      [("name", rule.name), ("scope", rule.scopes.joined(separator: ", "))], settings: settings)
  }

  private static func entry(_ heading: [Setting], settings: [Setting]) -> String {
    let style =
      ["<key>settings</key>", "<dict>"] + settings.map { "  " + element($0) } + ["</dict>"]
    let body = (heading.map(element) + style).map { "      " + $0 }
    return String(lines: ["    <dict>"] + body + ["    </dict>"])
  }

  private static func element(_ setting: Setting) -> String {
    "<key>\(setting.key)</key><string>\(setting.value.escapedForXML)</string>"
  }
}
