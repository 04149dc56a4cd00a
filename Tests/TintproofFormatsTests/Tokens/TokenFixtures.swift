import TestSupport
import Tintproof
import TintproofFormats

extension ThemeImporter {
  /// Imports JSON in which `'` stands for `"`, and `<x>` for a token with the value `x`.
  func tokens(_ text: String) throws(ImportError) -> ImportedTheme {
    try importTheme(from: Array(text.asTokenJSON.utf8), name: "tokens.json")
  }

  /// Imports a folder of such files.
  func tokens(files: [String: String]) throws -> ImportedTheme {
    let folder = try TemporaryFolder()
    for (name, text) in files { _ = try folder.write(name, text.asTokenJSON) }
    return try withExtendedLifetime(folder) { try importTheme(at: [folder.path]) }
  }
}

extension String {
  var asTokenJSON: String {
    map { ["'": "\"", "<": #"{"$value":""#, ">": #""}"#][$0] ?? String($0) }.joined()
  }
}

/// The text of the error that `work` throws.
func tokenRefusal(_ work: () throws -> ImportedTheme) -> String {
  do { return "imported as \(try work().theme.id)" } catch { return "\(error)" }
}
