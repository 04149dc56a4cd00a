/// A foreground on a background that may be drawn.
///
/// Every initializer gives a pair that the validator checks, that is made to pass as it is drawn
/// (see ``ColorScheme/colors(of:)``), or that is exempt. So code that draws an unchecked pair does
/// not compile.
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

  /// The cell in which two filled series of a chart meet. It is exempt from contrast checks, since
  /// each of them is checked on the surface.
  package static func boundary(of lower: Stroke, under upper: Stroke) -> ColorPair {
    ColorPair(foreground: lower.role, background: upper.role)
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

  /// The pairs that the content roles among `roles` add: theirs on the three surfaces, then every
  /// ink and mark on each tint and diff background.
  package static func content(roles: [ColorRole]) -> [ColorPair] {
    let foregrounds = roles.filter { $0.use == .text || $0.use == .line }
    return validated(roles: roles.filter(\.isContent))
      + roles.filter { $0.use == .ground }.flatMap { ground in
        foregrounds.map { ColorPair(foreground: $0, background: ground) }
      }
  }

  /// The ratio that the pair must reach, or `nil` if it is exempt.
  public func requiredRatio(at level: ContrastLevel) -> Double? {
    background.use == .line ? nil : foreground.requiredRatio(at: level)
  }

  /// Whether the pair is an ink or a stroke that keeps its hue on the selection.
  var isHueOnSelection: Bool {
    background == .selection && (foreground.use == .text || foreground.use == .line)
  }
}

extension ColorPair {
  /// Text on a background. On a fill or the selection, the ink is replaced by that background's
  /// label.
  public init(_ ink: Ink, on ground: Ground) {
    let isLabel = ink == .text && ground == .surface(.tintedSelection)
    self.init(
      foreground: isLabel ? .onSelection : ground.label ?? ink.role, background: ground.role)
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

  /// Keywords in code.
  public static let syntaxKeyword: Ink = Ink(role: .syntaxKeyword)
  /// Strings and characters in code.
  public static let syntaxString: Ink = Ink(role: .syntaxString)
  /// Numbers and constants in code.
  public static let syntaxNumber: Ink = Ink(role: .syntaxNumber)
  /// Comments in code.
  public static let syntaxComment: Ink = Ink(role: .syntaxComment)
  /// The names of functions in code.
  public static let syntaxFunction: Ink = Ink(role: .syntaxFunction)
  /// The names of types in code.
  public static let syntaxType: Ink = Ink(role: .syntaxType)
  /// Properties, keys and attributes in code.
  public static let syntaxProperty: Ink = Ink(role: .syntaxProperty)
  /// Operators and punctuation in code.
  public static let syntaxOperator: Ink = Ink(role: .syntaxOperator)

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

  /// The colour of a chart's series, counted from 1. Use it to draw a chart or a legend of your
  /// own. There are eight colours, so the ninth series looks like the first.
  public static func chart(_ series: Int) -> Stroke {
    let roles = ColorRole.chartSeries
    return Stroke(role: roles[(series % roles.count + roles.count - 1) % roles.count])
  }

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

/// A background that takes any ``Ink`` and ``Stroke``.
///
/// The validator checks each of them on the three surfaces in ``all``. On a tint, a diff background
/// or the selection, one that would fail is drawn in the nearest colour of its hue that passes.
public struct Surface: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour.
  public let role: ColorRole

  /// The page.
  public static let background: Surface = Surface(role: .background)
  /// Headers, sidebars, footers and filled cards.
  public static let surface: Surface = Surface(role: .surface)
  /// Dialogs, menus, secondary buttons and filled fields.
  public static let raised: Surface = Surface(role: .surfaceRaised)

  /// The background of an added line.
  public static let diffAdded: Surface = Surface(role: .diffAdded)
  /// The background of a removed line.
  public static let diffRemoved: Surface = Surface(role: .diffRemoved)
  /// The background of the changed words in an added line.
  public static let diffAddedStrong: Surface = Surface(role: .diffAddedStrong)
  /// The background of the changed words in a removed line.
  public static let diffRemovedStrong: Surface = Surface(role: .diffRemovedStrong)

  /// The selection, on which inks and strokes keep their hues. Body text is drawn in `onSelection`.
  public static let tintedSelection: Surface = Surface(role: .selection)

  /// A quiet background in the hue of a tone. Text in any ink stays readable on it.
  ///
  /// ```swift
  /// Text("2 checks failed").padding(.horizontal).background(.tint(.error))
  /// ```
  public static func tint(_ tone: Tone) -> Surface { Surface(role: tone.tint) }

  /// The three surfaces, from the page to the raised one.
  public static let all: [Surface] = [.background, .surface, .raised]

  static let roles: [ColorRole] = all.map(\.role)
}
