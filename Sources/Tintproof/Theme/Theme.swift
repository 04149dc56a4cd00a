/// Every design token of an app: colours in light and dark, scales, type and component options.
///
/// Load one from a file, or change a copy of a built-in one:
///
/// ```swift
/// var brand = Theme.standard
/// brand.id = "acme"
/// brand.light[.primary] = "#D9480F"
/// brand.components.buttonShape = .pill
/// ```
public struct Theme: Sendable, Hashable, Identifiable {
  /// The name by which files, commands and settings refer to the theme.
  public var id: String
  /// The name that people see.
  public var name: String

  /// The level that the theme is checked at. Changing it recomputes the companions.
  public var level: ContrastLevel {
    didSet {
      light = light.adapted(to: level)
      dark = dark.adapted(to: level)
    }
  }

  /// The modes that the theme supports, light first. Setting an empty list gives both.
  public var appearances: [Appearance] = Appearance.allCases {
    didSet {
      appearances = Appearance.allCases.filter { appearances.isEmpty || appearances.contains($0) }
    }
  }

  /// The colours of the light appearance.
  public var light: ColorScheme { didSet { light = fitted(light, as: .light) } }
  /// The colours of the dark appearance.
  public var dark: ColorScheme { didSet { dark = fitted(dark, as: .dark) } }

  /// Distances.
  public var spacing: SpacingScale = SpacingScale()
  /// Corners.
  public var radius: RadiusScale = RadiusScale()
  /// Lines.
  public var border: BorderScale = BorderScale()
  /// Shadows.
  public var elevation: ElevationScale = ElevationScale()
  /// Durations and the spinner.
  public var motion: MotionScale = MotionScale()
  /// Type styles.
  public var typography: Typography = Typography()
  /// Glyphs that replace icons, by icon name. Each is one printable character.
  public var icons: [String: String] = [:]
  /// The forms that components take.
  public var components: ComponentOptions = ComponentOptions()
  /// Distances inside components, such as the gap between an icon and its label.
  public var metrics: Metrics = Metrics()
  /// The glyphs that components are drawn with, such as the cursor of a list. See ``Mark``.
  public var marks: MarkSet = MarkSet()
  /// A palette for terminals.
  public var ansi: ANSIColors = ANSIColors() {
    didSet {
      for mode in Appearance.allCases where ansi[mode] != oldValue[mode] {
        self[mode].content.ansi = ansi[mode]
      }
    }
  }

  /// What is known of the file that the theme came from. It takes no part in equality.
  package var provenance: Provenance = Provenance()

  /// Creates a theme with the default scales.
  init(
    id: String, name: String, level: ContrastLevel, light: ColorScheme, dark: ColorScheme
  ) {
    self.id = id
    self.name = name
    self.level = level
    self.light = light.adapted(to: level)
    self.dark = dark.adapted(to: level)
  }

  /// A scheme that computes its companions from this theme's level and terminal palette.
  private func fitted(_ scheme: ColorScheme, as mode: Appearance) -> ColorScheme {
    var fitted = scheme.adapted(to: level)
    if fitted.content.ansi != ansi[mode] { fitted.content.ansi = ansi[mode] }
    return fitted
  }

  /// The colours of one appearance.
  public subscript(appearance: Appearance) -> ColorScheme {
    get { appearance == .light ? light : dark }
    set { if appearance == .light { light = newValue } else { dark = newValue } }
  }

  /// The mode that is drawn when `wanted` is requested. A theme with one mode always returns that
  /// one.
  public func appearance(for wanted: Appearance) -> Appearance {
    appearances.contains(wanted) ? wanted : wanted.opposite
  }

  /// The roles of one mode that have a key of their own in the theme's file.
  package func roles(in appearance: Appearance) -> [ColorRole] {
    ColorRole.all(declaring: self[appearance].declaredTones, hiddenBy: declaredTones)
  }

  package static let idRule: String = "a name without slashes or control characters"

  package static func isValid(id: String) -> Bool {
    !id.isEmpty && !id.utf8.contains(UInt8(ascii: "/")) && !id.hasControls
  }

  /// The glyph that the theme gives an icon, in any spelling of its name (`arrowUp`, `arrow-up`).
  public func icon(named name: String) -> Character? {
    guard !icons.isEmpty else { return nil }
    return (icons[name] ?? Spelling.match(name, in: icons.keys.sorted()).flatMap { icons[$0] })?
      .first
  }

  /// The tones that are not built in: those of both modes, and those that the theme's file
  /// declares.
  var declaredTones: [Tone] {
    var tones = provenance.lineage?.declaration.tones ?? []
    for tone in light.declaredTones + dark.declaredTones where !tones.contains(tone) {
      tones.append(tone)
    }
    return tones
  }
}
