import Tintproof
import TintproofViews

/// The options that several commands take.
enum SharedOptions {
  static let help: Flag = Flag(name: "--help", shortName: "-h", summary: "Show this help.")
  static let version: Flag = Flag(name: "--version", summary: "Print the version.")
  static let log: Option<String, Never> = Option(
    name: "--log", placeholder: "FILE", summary: "Add a record of what happens to this file.",
    completion: .files)
  static let account: Option<String, Never> = Option(
    name: "--account", placeholder: "NAME", summary: "Whose token, if you have several.")
  static let theme: Option<String, Never> = Option(
    name: "--theme", placeholder: "THEME",
    summary: "A theme's id, its file, or - for standard input.", completion: .themes)
  static let tenant: Option<String, Never> = Option(
    name: "--tenant", placeholder: "ID",
    summary: "Use a tenant's theme, from tenants.json or the last sync.", completion: .tenants)
  static let themes: Option<String, Never> = Option(
    name: "--themes", placeholder: "FOLDER",
    summary: "Also look for themes and tenants here. It may be repeated.", completion: .folders)
  static let appearance: Option<AppearancePreference, Never> = Option(
    name: "--appearance", summary: "Light or dark mode.")
  static let depth: Option<ColorDepth, Never> = Option(
    name: "--depth", summary: "Draw as on a terminal with these colours.")
  static let simulate: Option<ColorVision, Never> = Option(
    name: "--simulate", summary: "Change colours as a colour vision deficiency does.")
  static let locale: Option<String, CommandError> = Option(
    name: "--locale", placeholder: "TAG", summary: "The components' language, such as de or pt-BR.",
    parse: languageTag)
  static let density: Option<Density, Never> = Option(
    name: "--density", summary: "How much room the components take.")
  static let output: Option<String, Never> = Option(
    name: "--output", shortName: "-o", placeholder: "FILE",
    summary: "Write to a file instead of standard output.", completion: .files)
  static let force: Flag = Flag(name: "--force", summary: "Overwrite that file if it exists.")
  static let strict: Flag = Flag(name: "--strict", summary: "Fail on warnings too.")

  /// The options that choose the theme.
  static let themeChoice: [any CommandOption] = [theme, tenant, themes]
  /// The options that say how a page is drawn.
  static let drawing: [any CommandOption] = [appearance, depth, simulate, locale, density]

  /// `--depth` for a command that needs exact colours. At lower depths the terminal chooses them.
  static func knownDepth(_ summary: String) -> Option<ColorDepth, Never> {
    Option(name: depth.name, choices: [.truecolor, .indexed], summary: summary)
  }

  static func level(_ summary: String) -> Option<ContrastLevel, Never> {
    Option(name: "--level", summary: summary)
  }

  static func format<Format: CaseIterable & RawRepresentable<String>>(_: Format.Type)
    -> Option<Format, Never>
  {
    Option(name: "--format", summary: "The default is text.")
  }

  static func timeout(_ summary: String) -> Option<Duration, CommandError> {
    Option(
      name: "--timeout", placeholder: "SECONDS", summary: summary, parse: Duration.init(argument:))
  }

  static func size(_ summary: String) -> Option<Size, CommandError> {
    Option(name: "--size", placeholder: "WxH", summary: summary, parse: Size.init(argument:))
  }

  static func brand(_ summary: String) -> Option<CSSColor, CommandError> {
    Option(name: "--brand", placeholder: "COLOR", summary: summary) { text throws(CommandError) in
      try CSSColor(argument: text, named: "--brand")
    }
  }

  private static func languageTag(_ text: String) throws(CommandError) -> String {
    guard text.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_.@".contains($0)) })
    else {
      throw CommandError(
        "--locale \(text.quotedForMessage) is not a language tag", help: "write one such as pt-BR")
    }
    return text
  }
}

extension Operand {
  static let theme: Operand = Operand(
    name: "THEME", summary: SharedOptions.theme.summary, count: .optional, completion: .themes)
  static let remote: Operand = Operand(
    name: "NAME", summary: "The remote's name.", completion: .remotes)
}

extension Size {
  /// Parses the value of `--size`, such as `80x24`.
  fileprivate init(argument: String) throws(CommandError) {
    let parts = argument.filter { $0 != " " }
      .split(omittingEmptySubsequences: false, whereSeparator: "xX×".contains)
    guard parts.count == 2,
      parts.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isASCII && $0.isNumber } })
    else {
      throw CommandError(
        "--size \(argument.quotedForMessage) is not a size", help: "write columns and rows: 80x24")
    }
    let limit = Frame.sizeLimit
    guard let width = Int(parts[0]), let height = Int(parts[1]),
      (1...limit.width).contains(width), (1...limit.height).contains(height)
    else {
      throw CommandError(
        "--size \(argument.quotedForMessage) is out of range",
        help: "the limits are 1x1 and \(limit.width)x\(limit.height)")
    }
    self.init(width: width, height: height)
  }
}

extension Duration {
  /// Parses the value of `--timeout`, such as `2.5` or `10s`.
  fileprivate init(argument text: String) throws(CommandError) {
    guard let seconds = Double(text.hasSuffix("s") ? text.dropLast() : text[...]), seconds > 0,
      seconds <= 86_400
    else {
      throw CommandError(
        "--timeout \(text.quotedForMessage) is not a time", help: "write seconds, up to 86400")
    }
    self = .seconds(seconds)
  }
}

extension CSSColor {
  /// Parses a colour. `name` identifies the operand or option in an error message.
  init(argument text: String, named name: String) throws(CommandError) {
    do {
      try self.init(parsing: text)
    } catch {
      throw CommandError(
        "\(name) \(text.quotedForMessage) is not a colour: \(error)",
        help: "write one such as '#d9480f', d9480f or 'oklch(60% 0.19 40)'")
    }
  }
}
