/// The type style of each kind of text.
public struct Typography: Sendable, Hashable {
  /// The name of a screen.
  public var title: TypeStyle = TypeStyle(bold: true)
  /// A section.
  public var heading1: TypeStyle = TypeStyle(bold: true)
  /// A subsection.
  public var heading2: TypeStyle = TypeStyle(bold: true)
  /// A small group.
  public var heading3: TypeStyle = TypeStyle(letterCase: .upper)
  /// Running text.
  public var body: TypeStyle = TypeStyle()
  /// The words on or beside a control.
  public var label: TypeStyle = TypeStyle()
  /// Help and footnotes.
  public var caption: TypeStyle = TypeStyle()
  /// Source code and commands.
  public var code: TypeStyle = TypeStyle()

  /// The style of a kind of text.
  public subscript(role: TextRole) -> TypeStyle {
    get {
      switch role.key {
      case .title: title
      case .heading1: heading1
      case .heading2: heading2
      case .heading3: heading3
      case .body: body
      case .label: label
      case .caption: caption
      case .code: code
      }
    }
    set {
      switch role.key {
      case .title: title = newValue
      case .heading1: heading1 = newValue
      case .heading2: heading2 = newValue
      case .heading3: heading3 = newValue
      case .body: body = newValue
      case .label: label = newValue
      case .caption: caption = newValue
      case .code: code = newValue
      }
    }
  }
}

/// A kind of text.
public struct TextRole: Sendable, Hashable, BitwiseCopyable {
  enum Key: String, CaseIterable {
    case title, heading1, heading2, heading3, body, label, caption, code
  }

  let key: Key

  /// The name of a screen.
  public static let title: TextRole = TextRole(key: .title)
  /// A section.
  public static let heading1: TextRole = TextRole(key: .heading1)
  /// A subsection.
  public static let heading2: TextRole = TextRole(key: .heading2)
  /// A small group.
  public static let heading3: TextRole = TextRole(key: .heading3)
  /// Running text.
  public static let body: TextRole = TextRole(key: .body)
  /// The words on or beside a control.
  public static let label: TextRole = TextRole(key: .label)
  /// Help and footnotes.
  public static let caption: TextRole = TextRole(key: .caption)
  /// Source code and commands.
  public static let code: TextRole = TextRole(key: .code)

  /// Every kind, from ``title`` down.
  public static let all: [TextRole] = Key.allCases.map(TextRole.init)

  /// The name in theme files.
  public var name: String { key.rawValue }
}

/// The text styling that a terminal supports. It has only one font, in one size.
public struct TypeStyle: Sendable, Hashable {
  /// The values that ``tracking`` may have.
  public static let trackingRange: ClosedRange<Int> = 0...1

  /// Whether the text is bold.
  public var bold: Bool
  /// Whether the text is italic.
  public var italic: Bool
  /// Whether the text is underlined.
  public var underline: Bool
  /// The case of its letters. The key in theme files is `case`.
  public var letterCase: LetterCase
  /// The columns between letters, clamped to ``trackingRange``.
  public var tracking: Int = 0 { didSet { tracking = tracking.clamped(to: Self.trackingRange) } }

  /// Creates a style, which is plain by default.
  public init(
    bold: Bool = false, italic: Bool = false, underline: Bool = false,
    letterCase: LetterCase = .none, tracking: Int = 0
  ) {
    self.bold = bold
    self.italic = italic
    self.underline = underline
    self.letterCase = letterCase
    self.tracking = tracking.clamped(to: Self.trackingRange)
  }
}

/// A change to the case of letters.
public struct LetterCase: NamedChoice {
  package enum Key: String, CaseIterable, Sendable {
    case none, upper, lower
  }

  package let key: Key

  /// As written.
  public static let none: LetterCase = LetterCase(key: .none)
  /// All capitals.
  public static let upper: LetterCase = LetterCase(key: .upper)
  /// No capitals.
  public static let lower: LetterCase = LetterCase(key: .lower)
  /// Every choice.
  public static let allCases: [LetterCase] = Key.allCases.map(LetterCase.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
