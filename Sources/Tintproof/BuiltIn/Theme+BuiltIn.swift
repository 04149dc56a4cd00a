extension Theme {
  /// Quiet and neutral. A theme extends it unless it says otherwise.
  public static let standard: Theme = load(standardID, BuiltInSources.standard)
  /// Soft and rounded, in greens.
  public static let forest: Theme = load("forest", BuiltInSources.forest)
  /// Warm, with pill buttons.
  public static let sunset: Theme = load("sunset", BuiltInSources.sunset)
  /// Deep and sharp.
  public static let midnight: Theme = load("midnight", BuiltInSources.midnight)
  /// Heavy lines, and text that reaches AAA.
  public static let highContrast: Theme = load("high-contrast", BuiltInSources.highContrast)

  /// The five themes that are inside the library.
  public static let builtIn: [Theme] = builtInIDs.compactMap(builtIn(id:))

  static let standardID: String = "standard"
  static let builtInIDs: [String] = [standardID, "forest", "sunset", "midnight", "high-contrast"]

  /// Loads only the theme that is asked for.
  static func builtIn(id: String) -> Theme? {
    switch id {
    case standardID: standard
    case "forest": forest
    case "sunset": sunset
    case "midnight": midnight
    case "high-contrast": highContrast
    case terminalID: terminal
    default: nil
    }
  }

  private static func load(_ id: String, _ json: String) -> Theme {
    let draft = Draft(bytes: Array(json.utf8), path: id + ".json", isBuiltIn: true) {
      id == standardID ? nil : $0.flatMap(builtIn(id:)) ?? standard
    }
    guard let theme = draft.result.theme else {
      preconditionFailure("A built-in theme does not load: \(draft.result.findings)")
    }
    return theme
  }
}
