/// What a colour is for. Components name roles, and a ``ColorScheme`` gives each its colour.
public struct ColorRole: Sendable, Hashable, BitwiseCopyable, CustomStringConvertible {
  enum Part: Int32 {
    case fill, label, text
  }

  /// The roles of no tone come first, then the three parts of each tone in turn.
  @usableFromInline let index: Int32

  private static let firstToneIndex: Int32 = 14
  @inlinable static var builtInCount: Int { 32 }

  /// The roles that every theme has.
  public static let builtIn: [ColorRole] = (0..<Int32(builtInCount)).map(ColorRole.init(index:))

  private static let byName: [String: ColorRole] = Dictionary(
    uniqueKeysWithValues: builtIn.map { (Spelling.folded($0.name), $0) })

  /// The built-in role with this name, in any case and with any `-` or `_`.
  public init?(name: String) {
    guard let role = Self.byName[Spelling.folded(name)] else { return nil }
    self = role
  }

  @inlinable init(index: Int32) {
    self.index = index
  }

  init(_ part: Part, of tone: Tone) {
    index = Self.firstToneIndex + tone.index * 3 + part.rawValue
  }

  /// The name in theme files, such as `onPrimary`.
  public var name: String {
    index < Self.builtInCount ? Self.builtInNames[Int(index)] : composedName
  }

  private static let builtInNames: [String] = builtIn.map(\.composedName)

  private var composedName: String {
    guard let tone = tone?.name else { return Self.neutrals[Int(index)].name }
    switch part {
    case .label: return "on" + tone.prefix(1).uppercased() + tone.dropFirst()
    case .text: return tone + "Text"
    case .fill, nil: return tone
    }
  }

  /// The name.
  public var description: String { name }

  /// One sentence on what the role is for.
  public var summary: String {
    guard let tone else { return Self.neutrals[Int(index)].summary }
    switch part {
    case .label: return "Words on the \(tone) fill."
    case .text: return "The \(tone) tone as words or marks on a surface."
    case .fill, nil: return "The fill of \(tone) buttons, badges and chips."
    }
  }

  /// The tone that the role belongs to, if any.
  public var tone: Tone? {
    index < Self.firstToneIndex ? nil : Tone(index: (index - Self.firstToneIndex) / 3)
  }

  /// For a companion, the role that it is computed from when no theme writes it.
  public var source: ColorRole? {
    switch self {
    case .link, .focus, .selection: .primary
    case .onSelection: .selection
    default: part == .fill ? nil : tone?.fill
    }
  }

  var part: Part? {
    index < Self.firstToneIndex ? nil : Part(rawValue: (index - Self.firstToneIndex) % 3)
  }

  /// Whether the role is drawn on its source, and not on the surfaces.
  var isLabel: Bool { part == .label || self == .onSelection }

  /// The ratio that the role must reach as a foreground, or `nil` if it is exempt or a ground.
  func requiredRatio(at level: ContrastLevel) -> Double? {
    switch self {
    case .text, .textMuted, .link, .onSelection: level.textRatio
    case .borderStrong, .focus: level.lineRatio
    default: part == .label || part == .text ? level.textRatio : nil
    }
  }
}

extension [ColorRole] {
  /// The same roles with the companions last, so that each can be settled after its source.
  package var sourcesFirst: [ColorRole] {
    filter { $0.source == nil } + filter { $0.source != nil }
  }
}
