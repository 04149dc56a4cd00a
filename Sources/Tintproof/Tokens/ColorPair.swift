/// A foreground on a background that may be drawn.
///
/// Every initializer gives a pair that the validator checks or that is exempt, so code that draws
/// an unchecked pair does not compile.
public struct ColorPair: Sendable, Hashable, BitwiseCopyable {
  /// The role of the glyph.
  public let foreground: ColorRole
  /// The role of the cell behind it.
  public let background: ColorRole

  /// The dimmed content behind a dialog. It is exempt from contrast checks.
  public static let behindDialog: ColorPair = ColorPair(
    foreground: .textDisabled, background: .scrim)

  /// The edge of one background against another, as in end caps and half blocks. It is exempt from
  /// contrast checks.
  public static func edge(of shape: Ground, on ground: Ground) -> ColorPair {
    ColorPair(foreground: shape.role, background: ground.role)
  }

  /// A shadow. It is exempt from contrast checks.
  public static func shadow(on ground: Ground) -> ColorPair {
    ColorPair(foreground: .shadow, background: ground.role)
  }

  /// Every pair that has a ratio to reach: 40 for the built-in tones, and four for each other.
  public static func checked(tones: [Tone] = Tone.builtIn) -> [ColorPair] {
    let inks: [Ink] = [.text, .muted, .link] + tones.map(Ink.tone)
    let strokes: [Stroke] = [.strong, .focus]
    let surfaces = Surface.all.map(Ground.surface)
    let words = inks.flatMap { ink in surfaces.map { ColorPair(ink, on: $0) } }
    let labels = (tones.map(Ground.fill) + [.selection]).map { ColorPair(Ink.text, on: $0) }
    return words + labels + strokes.flatMap { stroke in surfaces.map { ColorPair(stroke, on: $0) } }
  }

  /// Every pair that the validator checks for a scheme with `roles`: text, labels, then lines.
  /// Unlike ``checked(tones:)``, whose members are fixed, it follows the table of roles.
  package static func validated(roles: [ColorRole]) -> [ColorPair] {
    func onSurfaces(_ use: RoleDefinition.Use) -> [ColorPair] {
      roles.filter { $0.use == use }.flatMap { role in
        Surface.roles.map { ColorPair(foreground: role, background: $0) }
      }
    }
    let labels = roles.filter(\.isLabel).compactMap { label in
      label.source.map { ColorPair(foreground: label, background: $0) }
    }
    return onSurfaces(.text) + labels.filter { $0.foreground.tone != nil }
      + labels.filter { $0.foreground.tone == nil } + onSurfaces(.line)
  }

  /// The ratio that the pair must reach, or `nil` if it is exempt.
  public func requiredRatio(at level: ContrastLevel) -> Double? {
    foreground.requiredRatio(at: level)
  }
}

extension ColorPair {
  /// Text on a background. On a fill or the selection, the ink is replaced by that background's
  /// label.
  public init(_ ink: Ink, on ground: Ground) {
    self.init(foreground: ground.label ?? ink.role, background: ground.role)
  }

  /// A line or mark on a background. On a fill or the selection, the stroke is replaced by that
  /// background's label.
  public init(_ stroke: Stroke, on ground: Ground) {
    self.init(foreground: ground.label ?? stroke.role, background: ground.role)
  }
}

/// A colour for text.
public struct Ink: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour on a surface.
  public let role: ColorRole

  /// Body text.
  public static let text: Ink = Ink(role: .text)
  /// Secondary text.
  public static let muted: Ink = Ink(role: .textMuted)
  /// Inactive controls. It is exempt from contrast checks.
  public static let disabled: Ink = Ink(role: .textDisabled)
  /// Links.
  public static let link: Ink = Ink(role: .link)

  /// A tone in its form for text.
  public static func tone(_ tone: Tone) -> Ink { Ink(role: tone.text) }
}

/// A colour for lines and marks.
public struct Stroke: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour on a surface.
  public let role: ColorRole

  /// Decoration. It is exempt from contrast checks.
  public static let border: Stroke = Stroke(role: .border)
  /// The outline of a control.
  public static let strong: Stroke = Stroke(role: .borderStrong)
  /// The focus ring.
  public static let focus: Stroke = Stroke(role: .focus)

  /// A mark that carries meaning, such as a tick or a progress bar, in the tone's form for text.
  public static func tone(_ tone: Tone) -> Stroke { Stroke(role: tone.text) }

  /// The tone of a stroke made by ``tone(_:)``.
  public var tone: Tone? { role.tone }
}

/// A background to draw on.
public enum Ground: Sendable, Hashable, BitwiseCopyable {
  /// A surface, which takes any ink or stroke.
  case surface(Surface)
  /// A tone's fill, on which everything is drawn in the tone's label.
  case fill(Tone)
  /// The selection, on which everything is drawn in `onSelection`.
  case selection

  /// The role that gives it its colour.
  public var role: ColorRole {
    switch self {
    case .surface(let surface): surface.role
    case .fill(let tone): tone.fill
    case .selection: .selection
    }
  }

  /// The only foreground that is checked on this background, if it has just one.
  fileprivate var label: ColorRole? {
    switch self {
    case .surface: nil
    case .fill(let tone): tone.label
    case .selection: .onSelection
    }
  }
}

/// One of the three backgrounds on which every ``Ink`` and ``Stroke`` is checked.
public struct Surface: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour.
  public let role: ColorRole

  /// The page.
  public static let background: Surface = Surface(role: .background)
  /// Headers, sidebars, footers and filled cards.
  public static let surface: Surface = Surface(role: .surface)
  /// Dialogs, menus, secondary buttons and filled fields.
  public static let raised: Surface = Surface(role: .surfaceRaised)

  /// All three, from the page to the raised surface.
  public static let all: [Surface] = [.background, .surface, .raised]

  static let roles: [ColorRole] = all.map(\.role)
}
