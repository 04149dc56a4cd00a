import Tintproof
import TintproofFormats

enum EditorFixtures {
  /// base00 to base17, all different. base0E has only digits, and base00 reads as a float.
  static let slots = [
    "1e1023", "281a2e", "503c5a", "6a5c72", "b0a4b8", "e4dcea", "efe9f3", "fdfbff",
    "f07178", "ff8f40", "ffd454", "b8cc52", "95e6cb", "59c2ff", "996699", "a6763b",
    "150b19", "0c060e", "ff9198", "ffe484", "d8ec72", "b5f6eb", "89d2ff", "e2b6ff",
  ]

  static func key(_ slot: Int) -> String {
    (slot < 16 ? "base0" : "base") + String(slot, radix: 16, uppercase: true)
  }

  static func lines(_ count: Int = 16, _ line: (String, String) -> String) -> String {
    slots.prefix(count).enumerated().map { line(key($0), $1) }.joined()
  }

  static let base16 =
    "system: \"base16\"\nname: \"Plum\"\npalette:\n" + lines { "  \($0): \"#\($1)\"\n" }
  static let base24 =
    "system: base24\nname: Plum\npalette:\n" + lines(24) { "  \($0): \($1)\n" }

  static let vscode = """
    { // A comment
      "name": "Harbour", "type": "light",
      "colors": {
        "editor.background": "#102030", "editor.foreground": "#ffffffcc",
        "sideBar.background": "#00000080", "editorWidget.background": "#1c3044",
        "editor.selectionBackground": "#ffffff40", "badge.background": null,
        "button.background": "#fc0", "button.foreground": "#000c",
        "textLink.foreground": "#66ccff", "focusBorder": "#203040",
        "editorError.foreground": "#ff6677", "terminal.background": "#000",
        "terminal.ansiRed": "#ff000080",
      },
    }
    """

  static func imported(_ text: String) throws(ImportError) -> ImportedTheme {
    try ThemeImporter().importTheme(from: Array(text.utf8), name: "sample")
  }

  static func refusal(_ text: String) -> Finding? {
    do {
      _ = try imported(text)
      return nil
    } catch {
      return error.finding
    }
  }

  /// Whether a theme with one mode passes exactly when its text does on its background.
  static func keepsPromise(_ theme: Theme) -> Bool {
    let roles = theme[theme.appearances[0]]
    return ThemeValidator().validate(theme).isValid
      == (roles[.text].contrast(with: roles[.background]) >= 4.5)
  }
}
