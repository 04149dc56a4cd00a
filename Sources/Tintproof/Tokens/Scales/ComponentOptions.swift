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
