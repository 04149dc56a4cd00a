/// One row of the table of built-in roles.
struct RoleDefinition: Sendable {
  /// How a role is drawn, which decides the contrast ratio that it must reach.
  enum Use: Sendable {
    /// One of the three backgrounds on which any text or line may be drawn.
    case surface
    /// A background on which only its own label is drawn.
    case fill
    /// A background that takes any ink. One that would fail on it is adjusted as it is drawn.
    case ground
    /// A background on which no contrast is checked.
    case backdrop
    /// Text on the surfaces: 4.5:1 at AA, and 7:1 at AAA.
    case text
    /// Text on the fill that is its source, with the same ratios.
    case label
    /// A line or mark on the surfaces: 3:1.
    case line
    /// Decoration or inactive text on the surfaces, which has no ratio to reach.
    case exempt

    func requiredRatio(at level: ContrastLevel) -> Double? {
      switch self {
      case .text, .label: level.textRatio
      case .line: level.lineRatio
      case .surface, .fill, .ground, .backdrop, .exempt: nil
      }
    }
  }

  /// An OKLCH lightness, and the chroma to use with a vivid brand colour.
  typealias Shade = (lightness: Double, chroma: Double)

  /// Where a role gets its colour when a theme does not write it.
  enum Source: Sendable {
    /// It is inherited from the extended theme.
    case theme
    /// It is inherited too. A brand theme writes it as this shade of the brand's hue.
    case neutral(light: Shade, dark: Shade)
    /// The nearest colour with another role's hue that passes on all three surfaces.
    case nearestPassing(ColorRole.Key)
    /// Near-white or near-black, whichever passes on another role.
    case label(ColorRole.Key)
    /// A faint tint of another role that is distinct from the surfaces and can have a label.
    case tint(ColorRole.Key)
    /// ``ContentPalette`` chooses it along with the rest of its group, starting from another role.
    case content(ColorRole.Key)
  }

  /// For the label, text and tint of a tone, this is empty: ``ColorRole/name`` builds it from the tone's.
  let name: String
  let group: ColorRole.Group
  let use: Use
  let source: Source
  /// Empty for the roles of a tone: ``ColorRole/summary`` builds it from the tone's name.
  let summary: String
  /// Which of a tone's roles this is; nil if it belongs to no tone.
  let part: ColorRole.Part?

  init(
    _ name: String, _ group: ColorRole.Group, _ use: Use, _ source: Source, _ summary: String = "",
    part: ColorRole.Part? = nil
  ) {
    self.name = name
    self.group = group
    self.use = use
    self.source = source
    self.summary = summary
    self.part = part
  }

  static func fill(named name: String) -> RoleDefinition {
    RoleDefinition(name, .tones, .fill, .theme, part: .fill)
  }

  static func label(on fill: ColorRole.Key) -> RoleDefinition {
    RoleDefinition("", .labels, .label, .label(fill), part: .label)
  }

  static func text(of fill: ColorRole.Key) -> RoleDefinition {
    RoleDefinition("", .toneText, .text, .nearestPassing(fill), part: .text)
  }

  static func tint(of fill: ColorRole.Key) -> RoleDefinition {
    RoleDefinition("", .tints, .ground, .content(fill), part: .tint)
  }

  static func syntax(_ name: String, _ summary: String) -> RoleDefinition {
    RoleDefinition(name, .syntax, .text, .content(.primary), summary)
  }

  static func chart(_ name: String, _ summary: String) -> RoleDefinition {
    RoleDefinition(name, .charts, .line, .content(.primary), summary)
  }

  /// The role that this one is computed from, if it is a companion.
  var sourceKey: ColorRole.Key? {
    switch source {
    case .theme, .neutral: nil
    case .nearestPassing(let key), .label(let key), .tint(let key), .content(let key): key
    }
  }
}
