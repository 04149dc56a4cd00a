import Tintproof
import TintproofTerminal
import TintproofViews

extension Arguments {
  /// The light or dark mode that `--appearance` names. Nil if it is absent or is `system`.
  var explicitAppearance: Appearance? {
    value(of: SharedOptions.appearance).flatMap { Appearance(rawValue: $0.rawValue) }
  }

  /// The light or dark mode to use, for a command that does not query the terminal's background.
  func appearance(in console: Console) -> Appearance {
    let system = Terminal(environment: console.environment).assumedAppearance
    let preference: AppearancePreference? =
      value(of: SharedOptions.appearance) ?? console.preference("TINTPROOF_APPEARANCE")
    return (preference ?? .system).resolved(system: system)
  }

  func viewOptions() throws(CommandError) -> ViewOptions {
    ViewOptions(
      depth: value(of: SharedOptions.depth), vision: value(of: SharedOptions.simulate),
      locale: try value(of: SharedOptions.locale),
      density: value(of: SharedOptions.density))
  }
}

extension Console {
  /// Reads an enum case from an environment variable. An invalid value is ignored with a warning.
  func preference<Keyword: CaseIterable & RawRepresentable<String>>(_ variable: String) -> Keyword?
  {
    guard let text = environment[variable] else { return nil }
    if let keyword = Spelling.match(text, as: Keyword.self) { return keyword }
    let choices = Keyword.allCases.map(\.rawValue).joined(separator: ", ")
    warn("\(variable) was not used: \(text.quotedForMessage) is not one of \(choices)")
    return nil
  }
}
