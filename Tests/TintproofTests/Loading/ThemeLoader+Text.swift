import Tintproof

extension ThemeLoader {
  /// Loads and validates `json` as the file `acme.json`.
  static func check(json: String) -> LoadResult {
    ThemeLoader().check(.bytes(Array(json.utf8), name: "acme.json", folder: nil))
  }
}

extension LoadResult {
  var errors: [Finding] { report.errors }
}
