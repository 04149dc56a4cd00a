import Tintproof
import TintproofFormats

extension ThemeImporter {
  /// Imports CSS from a file whose name gives no hint of its format.
  func css(_ text: String) throws(ImportError) -> ImportedTheme {
    try importTheme(from: Array(text.utf8), name: "sheet")
  }
}

/// Imports `--x` as the primary, on a white page in light mode and a black one in dark mode.
func importingX(_ text: String, scheme: String? = nil) throws(ImportError) -> ImportedTheme {
  try ThemeImporter(format: .css, scheme: scheme, mappings: [.init(role: "primary", token: "--x")])
    .css(":root { --background: light-dark(#fff, #000) }\n" + text)
}

extension ImportedTheme {
  /// The primary colour of each mode, light first.
  var primaries: [Color] { theme.appearances.map { theme[$0][.primary] } }
}
