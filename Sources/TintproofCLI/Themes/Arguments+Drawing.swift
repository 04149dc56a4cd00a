import Tintproof
import TintproofTerminal
import TintproofViews

extension Arguments {
  /// The side of a theme to use where no terminal is asked for its background.
  func appearance(in console: Console) -> Appearance {
    let system = Terminal(environment: console.environment).assumedAppearance
    let preference: AppearancePreference? =
      keyword(.appearance) ?? console.preference("TINTPROOF_APPEARANCE")
    return (preference ?? .system).resolved(system: system)
  }

  func viewOptions() throws(Failure) -> ViewOptions {
    if let locale = self[.locale],
      !locale.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_.@".contains($0)) })
    {
      throw Failure(
        "--locale \(locale.quotedForMessage) is not a language tag", help: "write one such as pt-BR"
      )
    }
    return ViewOptions(
      depth: keyword(.depth), vision: keyword(.simulate), locale: self[.locale],
      density: keyword(.density))
  }
}

extension Console {
  /// The keyword in an environment variable. Any other text gets a warning, and is ignored.
  func preference<Keyword: CaseIterable & RawRepresentable<String>>(_ variable: String) -> Keyword?
  {
    guard let text = environment[variable] else { return nil }
    if let keyword = Spelling.match(text, as: Keyword.self) { return keyword }
    let choices = Keyword.allCases.map(\.rawValue).joined(separator: ", ")
    warn("\(variable) was not used: \(text.quotedForMessage) is not one of \(choices)")
    return nil
  }
}
