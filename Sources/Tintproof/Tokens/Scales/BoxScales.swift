/// The corners of boxes.
public struct RadiusScale: Sendable, Hashable {
  /// Fields and other controls.
  public var control: CornerStyle = .rounded
  /// Cards and panels.
  public var container: CornerStyle = .rounded
  /// Dialogs, menus and toasts.
  public var overlay: CornerStyle = .rounded
}

/// The glyph at a box's corner.
public struct CornerStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case square, rounded
  }

  let key: Key

  /// `┌`
  public static let square: CornerStyle = CornerStyle(key: .square)
  /// `╭`. Heavy and double lines have no rounded form, and stay square.
  public static let rounded: CornerStyle = CornerStyle(key: .rounded)
  /// Every choice.
  public static let allCases: [CornerStyle] = Key.allCases.map(CornerStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// The lines of boxes and rules.
public struct BorderScale: Sendable, Hashable {
  /// Rules between sections.
  public var divider: LineStyle = .light
  /// Cards, panels and overlays.
  public var container: LineStyle = .light
  /// Fields and other controls.
  public var control: LineStyle = .light
  /// The control that has the focus.
  public var focus: LineStyle = .heavy
}

/// The glyphs of a line.
public struct LineStyle: NamedChoice {
  package enum Key: String, CaseIterable, Sendable {
    case light, heavy, double, dashed
  }

  package let key: Key

  /// `─`
  public static let light: LineStyle = LineStyle(key: .light)
  /// `━`
  public static let heavy: LineStyle = LineStyle(key: .heavy)
  /// `═`
  public static let double: LineStyle = LineStyle(key: .double)
  /// `╌`
  public static let dashed: LineStyle = LineStyle(key: .dashed)
  /// Every choice.
  public static let allCases: [LineStyle] = Key.allCases.map(LineStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// The shadows under raised things.
public struct ElevationScale: Sendable, Hashable {
  /// Cards and panels.
  public var container: ShadowStyle = .none
  /// Dialogs, menus and toasts.
  public var overlay: ShadowStyle = .thin
}

/// The weight of a shadow.
public struct ShadowStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case none, thin, solid
  }

  let key: Key

  /// No shadow.
  public static let none: ShadowStyle = ShadowStyle(key: .none)
  /// Part of a cell deep.
  public static let thin: ShadowStyle = ShadowStyle(key: .thin)
  /// A whole cell deep.
  public static let solid: ShadowStyle = ShadowStyle(key: .solid)
  /// Every choice.
  public static let allCases: [ShadowStyle] = Key.allCases.map(ShadowStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
