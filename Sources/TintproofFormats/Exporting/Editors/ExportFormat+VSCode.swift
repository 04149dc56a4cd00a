import Tintproof
import TintproofJSON

extension ExportFormat {
  /// A colour theme for Visual Studio Code, with token colours.
  public static let vscode: ExportFormat = ExportFormat(
    "vscode", "json",
    destination: """
      Save it as `theme.json` in a new folder, beside the `package.json` that its first lines \
      give, and run `Developer: Install Extension from Location`.
      """,
    write: VSCodeWriter.text)
}

private enum VSCodeWriter {
  static func text(of theme: Theme) -> String {
    let workbench = Workbench(CodeColors(theme))
    let mode = workbench.colors.mode
    let file: JSONValue = [
      "$schema": "vscode://schemas/color-theme",
      "name": .string(theme.name),
      "type": .string(mode.rawValue),
      "semanticHighlighting": true,
      "colors": .object(workbench.entries.map { JSONValue.Member($0.key, .string($0.color)) }),
      "tokenColors": .array(TextMateRule.all.map { token($0, color: workbench.code($0.role)) }),
    ]
    return instructions(id: theme.id, mode: mode) + file.text() + "\n"
  }

  /// VS Code loads a theme only from an extension.
  private static func instructions(id: String, mode: Appearance) -> String {
    let name = (id.identifierWords + [mode.rawValue]).joined(separator: "-")
    let label = JSONValue.quoted("\(id) (\(mode.rawValue))")
    let base = mode == .dark ? "vs-dark" : "vs"
    return """
      // From Tintproof. Save this file as theme.json in a new folder, beside this package.json:
      //
      //   {
      //     "name": "\(name)", "publisher": "local", "version": "1.0.0",
      //     "engines": { "vscode": "^1.80.0" },
      //     "contributes": {
      //       "themes": [{ "label": \(label), "uiTheme": "\(base)", "path": "theme.json" }]
      //     }
      //   }
      //
      // Then run "Developer: Install Extension from Location" and "Preferences: Color Theme".

      """
  }

  private static func token(_ rule: TextMateRule, color: String) -> JSONValue {
    [
      "name": .string(rule.name),
      "scope": .array(rule.scopes.map(JSONValue.string)),
      "settings": JSONValue(omittingNil: [
        "foreground": .string(color), "fontStyle": rule.fontStyle.map(JSONValue.string),
      ]),
    ]
  }
}
