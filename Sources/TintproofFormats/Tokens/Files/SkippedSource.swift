import Tintproof

/// A file or a resolver's source that cannot be read. The import goes on without it.
struct SkippedSource {
  let name: String
  let error: ImportError
  /// Whether it may hold colours. If so, the theme may be incomplete.
  var mayHoldColors: Bool = true

  /// The place and the cause.
  var reason: String { (error.finding.location.map { "\($0): " } ?? "") + error.finding.message }

  var note: String { "skipped \(name.quotedForMessage), which no role needs: \(reason)" }

  var warning: Finding {
    Finding(
      severity: .warning, code: .unchecked,
      message: "skipped \(name.quotedForMessage), which may hold colours: \(error.finding.message)",
      help: error.finding.help, location: error.finding.location)
  }

  /// Whether the theme would be wrong without it, because it has the colours of light or dark mode,
  /// or says how the other files fit together.
  var isEssential: Bool {
    let isIndex = name.hasPrefix("$themes.") || name.hasPrefix("$metadata.")
    return isIndex || name.contains(".resolver.")
      || (mayHoldColors && name.words.contains { Appearance(word: $0) != nil })
  }
}

extension ImportSource {
  /// Whether text that cannot be parsed shows any sign of a colour.
  var mentionsColors: Bool {
    let signs = ["\"#", "'#", "color", "colour", "rgb", "hsl", "lch(", "lab("].map(\.utf8)
    let starts = Set(signs.compactMap(\.first))
    // Setting this bit makes a letter lower case, and leaves the other signs as they are.
    let text = utf8.map { $0 | 0x20 }
    return text.indices.contains { index in
      starts.contains(text[index]) && signs.contains { text[index...].starts(with: $0) }
    }
  }
}

extension TokenFolder {
  /// Runs `work`. If it finds too little, and a source with colours was skipped, that source's
  /// error is the reason.
  func explainingFailure<Value>(of work: () throws(ImportError) -> Value) throws(ImportError)
    -> Value
  {
    do { return try work() } catch {
      guard error.finding.location == nil, error.finding.code != .limit,
        let cause = skipped.first(where: \.mayHoldColors)?.error.finding
      else { throw error }
      let outcome = "without that file, \(error.finding.message)"
      throw ImportError(
        cause.message, help: cause.help.map { "\($0); \(outcome)" } ?? outcome, at: cause.location,
        code: cause.code)
    }
  }
}
