/// What a colour is for. Components name roles, and a ``ColorScheme`` gives each its colour.
public struct ColorRole: Sendable, Hashable, BitwiseCopyable, CustomStringConvertible {
  /// The roles that each tone has.
  enum Part: UInt8 {
    case fill, label, text, tint

    /// The parts that are core roles. Their rows follow each other.
    static let core: [Part] = [.fill, .label, .text]
  }

  /// The name of the declared tone that the role belongs to. It is empty for a built-in role.
  @usableFromInline let declaredName: ToneName
  /// The role's row in the table. A declared tone's roles use the rows of `accent`, since they
  /// follow the same rules and fall back to its colours.
  @usableFromInline let row: UInt8

  /// The roles that every theme has.
  public static let builtIn: [ColorRole] = Key.allCases.map(ColorRole.init)

  /// The built-in roles that are not content roles.
  package static let core: [ColorRole] = builtIn.filter { !$0.isContent }
  /// The built-in tints, and the diff, syntax and chart roles.
  package static let content: [ColorRole] = builtIn.filter(\.isContent)

  /// The built-in roles and those of `tones`, with the content roles last. A declared tone keeps its
  /// name, so a content role of the same name is left out.
  ///
  /// - Parameters:
  ///   - tones: The declared tones whose roles are listed.
  ///   - hiding: The tones whose names take priority, which may include another mode's.
  static func all(declaring tones: [Tone], hiddenBy hiding: [Tone]) -> [ColorRole] {
    guard !tones.isEmpty || !hiding.isEmpty else { return builtIn }
    let taken = Set(hiding.flatMap(\.roles).map { Spelling.folded($0.name) })
    return core + tones.flatMap(\.roles)
      + (content + tones.map(\.tint)).filter { !taken.contains(Spelling.folded($0.name)) }
  }

  private static let definitions: [RoleDefinition] = Key.allCases.map(\.definition)
  private static let builtInNames: [String] = builtIn.map(\.composedName)
  private static let byName: [String: ColorRole] = Dictionary(
    uniqueKeysWithValues: builtIn.map { (Spelling.folded($0.name), $0) })

  /// The built-in role with this name, in any case and with any `-` or `_`.
  public init?(name: String) {
    guard let role = Self.byName[Spelling.folded(name)] else { return nil }
    self = role
  }

  @inlinable init(_ key: Key) {
    declaredName = ToneName()
    row = key.rawValue
  }

  init(row: UInt8, declaredName: ToneName) {
    self.declaredName = declaredName
    self.row = row
  }

  @inlinable var isBuiltIn: Bool { declaredName.isEmpty }

  /// A number that only this role has, or `nil` if the role belongs to a declared tone.
  @inlinable package var builtInNumber: UInt8? { isBuiltIn ? row : nil }

  /// Whether the role is a tint, or is for diffs, code or charts. Most programs read few of these,
  /// so a scheme computes them on demand. All other roles are *core* roles.
  @inlinable package var isContent: Bool { row >= Key.primaryTint.rawValue }

  /// The name in theme files, such as `onPrimary`.
  public var name: String { isBuiltIn ? Self.builtInNames[Int(row)] : composedName }

  private var composedName: String {
    guard let part, let fill = tone?.fill else { return Self.definitions[Int(row)].name }
    let tone = isBuiltIn ? Self.definitions[Int(fill.row)].name : declaredName.text
    switch part {
    case .fill: return tone
    case .label: return "on" + tone.prefix(1).uppercased() + String(tone.dropFirst())
    case .text: return tone + "Text"
    case .tint: return tone + "Tint"
    }
  }

  /// The name.
  public var description: String { name }

  /// One sentence on what the role is for.
  public var summary: String {
    guard let part, let tone else { return Self.definitions[Int(row)].summary }
    switch part {
    case .fill: return "The fill of \(tone) buttons, badges and chips."
    case .label: return "Words on the \(tone) fill."
    case .text: return "The \(tone) tone as words or marks on a surface."
    case .tint: return "A quiet background in the hue of the \(tone) tone."
    }
  }

  /// The group that the role is listed in.
  public var group: Group { Self.definitions[Int(row)].group }

  /// The tone that the role belongs to, if any.
  public var tone: Tone? {
    guard let part else { return nil }
    return Tone(fill: part == .fill ? self : source ?? self)
  }

  /// For a companion, the role that it is computed from when no theme writes it.
  public var source: ColorRole? {
    Self.definitions[Int(row)].sourceKey.map {
      ColorRole(row: $0.rawValue, declaredName: declaredName)
    }
  }

  var rule: RoleDefinition.Source { Self.definitions[Int(row)].source }
  var use: RoleDefinition.Use { Self.definitions[Int(row)].use }
  var part: Part? { Self.definitions[Int(row)].part }

  /// Whether the role is drawn on its source, and not on the surfaces.
  var isLabel: Bool { use == .label }

  /// The ratio that the role must reach as a foreground, or `nil` if it is exempt or a background.
  func requiredRatio(at level: ContrastLevel) -> Double? { use.requiredRatio(at: level) }

  /// Whether both are the same role.
  @inlinable public static func == (left: ColorRole, right: ColorRole) -> Bool {
    left.row == right.row && left.declaredName == right.declaredName
  }

  /// Hashes the role.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(row)
    if !isBuiltIn { hasher.combine(declaredName) }
  }
}

extension [ColorRole] {
  /// The same roles with the companions last, so that each can be set after its source.
  package var sourcesFirst: [ColorRole] {
    filter { $0.source == nil } + filter { $0.source != nil }
  }
}
