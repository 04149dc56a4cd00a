import Tintproof
import TintproofViews

/// The options that mean the same to every command that takes them.
extension Option {
  static let theme: Option = Option(
    name: "--theme", value: .text("THEME"),
    summary: "A theme's id, its file, or - for standard input.")
  static let tenant: Option = Option(
    name: "--tenant", value: .text("ID"),
    summary: "Use a tenant's theme, from tenants.json or the last sync."
  )
  static let themes: Option = Option(
    name: "--themes", value: .text("FOLDER"),
    summary: "Also look for themes and tenants here. It may be repeated.")
  static let appearance: Option = Option(
    name: "--appearance", value: .keyword(AppearancePreference.self),
    summary: "The side of the theme.")
  static let depth: Option = Option(
    name: "--depth", value: .keyword(ColorDepth.self),
    summary: "Draw as on a terminal with these colours.")
  static let simulate: Option = Option(
    name: "--simulate", value: .keyword(ColorVision.self),
    summary: "Change colours as a colour vision deficiency does.")
  static let locale: Option = Option(
    name: "--locale", value: .text("TAG"), summary: "The components' language, such as de or pt-BR."
  )
  static let density: Option = Option(
    name: "--density", value: .keyword(Density.self),
    summary: "How much room the components take.")
  static let output: Option = Option(
    name: "--output", shortName: "-o", value: .text("FILE"),
    summary: "Write to a file instead of standard output.")
  static let force: Option = Option(name: "--force", summary: "Overwrite that file if it exists.")
  static let strict: Option = Option(name: "--strict", summary: "Fail on warnings too.")

  /// Which theme a command works on.
  static let themeChoice: [Option] = [.theme, .tenant, .themes]
  /// How a page is drawn.
  static let drawing: [Option] = [.appearance, .depth, .simulate, .locale, .density]

  /// `--depth` for a command that gives colours' values, which only these depths fix.
  static func knownDepth(_ summary: String) -> Option {
    Option(
      name: depth.name, value: .choice([ColorDepth.truecolor, .indexed].map(\.rawValue)),
      summary: summary)
  }

  static func level(_ summary: String) -> Option {
    Option(name: "--level", value: .keyword(ContrastLevel.self), summary: summary)
  }

  static func timeout(_ summary: String) -> Option {
    Option(name: "--timeout", value: .text("SECONDS"), summary: summary)
  }

  static func format<Format: CaseIterable & RawRepresentable<String>>(_: Format.Type) -> Option {
    Option(name: "--format", value: .keyword(Format.self), summary: "The default is text.")
  }
}

extension Operand {
  static let theme: Operand = Operand(
    name: "THEME", summary: Option.theme.summary, count: .optional)
}
