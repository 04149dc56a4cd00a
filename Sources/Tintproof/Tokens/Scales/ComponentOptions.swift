/// The forms that components take.
public struct ComponentOptions: Sendable, Hashable {
  /// The ends of buttons.
  public var buttonShape: ButtonShape = .block
  /// How a text field stands out.
  public var fieldStyle: FieldStyle = .outlined
  /// How a card stands out.
  public var cardStyle: CardStyle = .outlined
  /// The bar of a progress view.
  public var progressStyle: ProgressStyle = .line
  /// The background of a banner.
  public var bannerStyle: BannerStyle = .plain
  /// The fill of a badge.
  public var badgeStyle: FillStyle = .solid
  /// The fill of a selected chip.
  public var chipStyle: FillStyle = .solid
  /// Whether a selected row is in one colour, or keeps the hues of its text.
  public var selectionStyle: FillStyle = .solid

  /// Chooses the tinted styles, as a brand does, except where `isKept` returns true for the path.
  mutating func chooseTintedStyles(except isKept: (String) -> Bool = { _ in false }) {
    if !isKept("components.bannerStyle") { bannerStyle = .tinted }
    if !isKept("components.badgeStyle") { badgeStyle = .tinted }
    if !isKept("components.chipStyle") { chipStyle = .tinted }
    if !isKept("components.selectionStyle") { selectionStyle = .tinted }
  }
}

/// The ends of a button.
public struct ButtonShape: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case block, pill, bracket
  }

  let key: Key

  /// Square ends.
  public static let block: ButtonShape = ButtonShape(key: .block)
  /// Rounded ends.
  public static let pill: ButtonShape = ButtonShape(key: .pill)
  /// `[ Save ]`
  public static let bracket: ButtonShape = ButtonShape(key: .bracket)
  /// Every choice.
  public static let allCases: [ButtonShape] = Key.allCases.map(ButtonShape.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// How a text field is separated from its surface.
public struct FieldStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case outlined, filled, underlined
  }

  let key: Key

  /// A box around it.
  public static let outlined: FieldStyle = FieldStyle(key: .outlined)
  /// A raised background.
  public static let filled: FieldStyle = FieldStyle(key: .filled)
  /// A line beneath it.
  public static let underlined: FieldStyle = FieldStyle(key: .underlined)
  /// Every choice.
  public static let allCases: [FieldStyle] = Key.allCases.map(FieldStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// How a card is separated from the page.
public struct CardStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case outlined, filled
  }

  let key: Key

  /// A box around it.
  public static let outlined: CardStyle = CardStyle(key: .outlined)
  /// A background of its own.
  public static let filled: CardStyle = CardStyle(key: .filled)
  /// Every choice.
  public static let allCases: [CardStyle] = Key.allCases.map(CardStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// The bar of a progress view.
public struct ProgressStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case line, block, segments
  }

  let key: Key

  /// A thin line.
  public static let line: ProgressStyle = ProgressStyle(key: .line)
  /// A solid bar.
  public static let block: ProgressStyle = ProgressStyle(key: .block)
  /// A row of separate marks.
  public static let segments: ProgressStyle = ProgressStyle(key: .segments)
  /// Every choice.
  public static let allCases: [ProgressStyle] = Key.allCases.map(ProgressStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// The background of a banner. Set it for a theme in ``ComponentOptions/bannerStyle``, or for some
/// views with the `bannerStyle(_:)` modifier.
public struct BannerStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case plain, tinted
  }

  let key: Key

  /// A surface, whatever the banner's tone.
  public static let plain: BannerStyle = BannerStyle(key: .plain)
  /// The tint of the banner's tone.
  public static let tinted: BannerStyle = BannerStyle(key: .tinted)
  /// Every choice.
  public static let allCases: [BannerStyle] = Key.allCases.map(BannerStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}

/// How a badge, a chip or a selected row is filled. Set it in a theme's ``ComponentOptions``.
///
/// ```swift
/// var theme = Theme.standard
/// theme.components.badgeStyle = .tinted
/// ```
public struct FillStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case solid, tinted
  }

  let key: Key

  /// Everything on the fill is drawn in one label colour.
  public static let solid: FillStyle = FillStyle(key: .solid)
  /// The fill is quiet, and text on it keeps its hue.
  public static let tinted: FillStyle = FillStyle(key: .tinted)
  /// Every choice.
  public static let allCases: [FillStyle] = Key.allCases.map(FillStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
