import Tintproof

/// The colours to suggest for the brand, when no name says which it is.
struct BrandCandidates {
  private static let limit: Int = 4

  private let tokens: [TokenIndex.Entry]
  /// The best shade of each family of colours, best first.
  private let best: [(name: String, color: Color)]

  init(_ tokens: [TokenIndex.Entry]) {
    self.tokens = tokens
    let colors = tokens.compactMap { entry in entry.opaqueColor.map { (entry: entry, color: $0) } }
    let vivid = colors.filter { $0.color.oklch.chroma >= 0.05 }
    // A colour that much of the set repeats is likely to be its signature.
    let shares = Dictionary(grouping: colors, by: \.color)
      .mapValues { Double($0.count) / Double(colors.count) }
    func score(_ name: TokenName, _ color: Color) -> Double {
      color.fitnessForButton + Self.bonus(for: name) + shares[color, default: 0]
    }
    var families: Set<[String]> = []
    var seen: Set<Color> = []
    best = (vivid.isEmpty ? colors : vivid)
      .map { (entry: $0, color: $1, score: score($0.meaning, $1)) }
      .sorted { $0.score > $1.score }
      .filter {
        families.insert(Self.family(of: $0.entry)).inserted && seen.insert($0.color).inserted
      }
      .prefix(Self.limit).map { ($0.entry.name, $0.color) }
  }

  /// The warning for a theme that has the standard primary in place of a brand.
  var warning: Finding {
    Finding(
      severity: .warning, code: .noBrand,
      message: "no brand colour was found, so primary is Tintproof's own", help: help)
  }

  /// The same for settings, in which `--map` cannot name a key.
  var vscodeWarning: Finding {
    Finding(
      severity: .warning, code: .noBrand,
      message: "the settings give buttons no colour, so primary is VS Code's own",
      help: best.first.map { "import with --brand '\($0.color)'; candidates are \(list)" })
  }

  /// The error for tokens in which no name matches a role.
  var error: ImportError {
    guard !tokens.isEmpty else {
      return ImportError(
        "the tokens hold no colours", help: "if another file has them, import the whole folder")
    }
    var message = "the tokens are a palette: no colour is named for a role, such as primary"
    // The roles may be in a group that a broken link stands for.
    for entry in tokens {
      guard case .failure(let failure) = entry.token.color else { continue }
      if best.isEmpty { return failure.error }
      message += ", and \(entry.name.quotedForMessage) cannot be read: \(failure.message)"
      break
    }
    return ImportError(message, help: help)
  }

  private var help: String {
    guard let first = best.first else { return "import with --brand COLOR" }
    return "import with --brand '\(first.color)' or --map primary=TOKEN; "
      + "candidates are \(list)"
  }

  private var list: String {
    best.map { "\($0.name.quotedForMessage) (\($0.color))" }.joined(separator: ", ")
  }

  /// A name that mentions the brand outweighs any colour, and a status or a state comes last.
  private static func bonus(for name: TokenName) -> Double {
    if name.concepts.overlaps([.statuses, .state, .disabled]) { return -1 }
    return name.concepts.overlaps([.brand, .primary, .accent, .action]) ? 1 : 0
  }

  private static func family(of entry: TokenIndex.Entry) -> [String] {
    entry.words.filter { $0.concepts.overlaps([.tones, .hue, .unknown]) && $0.text.count > 1 }.map(
      \.text)
  }
}

extension Finding.Code {
  /// Imported tokens name no brand colour, so the theme has the standard one.
  public static let noBrand: Self = Self(
    "no-brand", summary: "No brand colour was found in the imported tokens.")
}
