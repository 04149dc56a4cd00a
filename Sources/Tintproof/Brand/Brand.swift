/// The few choices from which a whole theme is made. It is the `brand` of a theme file.
///
/// ```swift
/// let brand = Brand(primary: "#0058A3", accent: "#FFDB00", neutrals: .gray)
/// let theme = BrandTheme(id: "acme", brand: brand).theme
/// ```
public struct Brand: Sendable, Hashable {
  /// How surfaces, text and lines are coloured.
  public struct Neutrals: NamedChoice {
    /// The name in theme files and flags.
    public let rawValue: String

    private init(name: String) {
      rawValue = name
    }

    /// With a trace of the primary colour's hue.
    public static let tinted: Neutrals = Neutrals(name: "tinted")
    /// With no hue.
    public static let gray: Neutrals = Neutrals(name: "gray")
    /// Every choice.
    public static let allCases: [Neutrals] = [tinted, gray]
  }

  /// The main colour, which becomes the role `primary`.
  public var primary: Color
  /// A second colour, which becomes the role `accent`. If it is `nil`, one is chosen.
  public var accent: Color?
  /// How surfaces, text and lines are coloured.
  public var neutrals: Neutrals

  /// Creates a brand.
  public init(primary: Color, accent: Color? = nil, neutrals: Neutrals = .tinted) {
    self.primary = primary
    self.accent = accent
    self.neutrals = neutrals
  }
}
