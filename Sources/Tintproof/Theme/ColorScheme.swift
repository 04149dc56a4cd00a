/// The colour of every role in one appearance.
///
/// Writing a role computes its companions again, so a brand colour is all that it takes:
///
/// ```swift
/// var theme = Theme.standard
/// theme.light[.primary] = "#D9480F"
/// print(theme.light[.onPrimary])  // #0b0b0b
/// ```
///
/// Two schemes are equal when they have the same roles in the same colours.
public struct ColorScheme: Sendable {
  /// Where a role's colour comes from.
  public enum Origin: String, Sendable, CaseIterable {
    /// This theme gives it.
    case written
    /// A theme that this one extends gives it.
    case inherited
    /// No theme gives it, so it follows its source.
    case computed
  }

  @usableFromInline struct Entry: Sendable {
    @usableFromInline var color: Color
    var origin: Origin
    /// The colour in the parent scheme, if that has the role.
    var parentColor: Color?
    /// Whether an ancestor wrote ``parentColor``, and did not compute it.
    var isInheritable: Bool = false
    /// Whether code changed the role after loading, so that no place in a file shows it.
    var isEdited: Bool = false
  }

  /// The built-in roles by index, then three for each of ``declaredTones``.
  @usableFromInline var entries: [Entry]
  /// Sorted by name, so that the order of declaring makes no difference.
  var declaredTones: [Tone] = []
  /// The level that companions are computed for.
  var level: ContrastLevel

  /// The colour of a role. Setting it marks the role as written, and declares its tone if need be.
  public subscript(role: ColorRole) -> Color {
    @inlinable get {
      entries[role.index < ColorRole.builtInCount ? Int(role.index) : slot(of: role)].color
    }
    set {
      let before = self
      write(newValue, to: role)
      entries[slot(of: role)].isEdited = true
      updateCompanions(since: before)
    }
  }

  /// The built-in tones, then those that the scheme declares.
  public var tones: [Tone] { declaredTones.isEmpty ? Tone.builtIn : Tone.builtIn + declaredTones }

  /// The built-in roles, then those of the tones that the scheme declares.
  public var roles: [ColorRole] {
    guard !declaredTones.isEmpty else { return ColorRole.builtIn }
    return ColorRole.builtIn + declaredTones.flatMap(\.roles)
  }

  /// Where a role's colour comes from.
  public func origin(of role: ColorRole) -> Origin {
    declaredSlot(of: role).map { entries[$0].origin } ?? .computed
  }

  /// The unrounded contrast ratio of a pair.
  public func contrast(of pair: ColorPair) -> Double {
    self[pair.foreground].contrast(with: self[pair.background])
  }

  /// Forgets what was written for a role, which is then inherited or computed. A declared tone
  /// goes when nothing is left of it.
  public mutating func reset(_ role: ColorRole) {
    guard let slot = declaredSlot(of: role), entries[slot].origin == .written else { return }
    let before = self
    entries[slot].color = entries[slot].parentColor ?? entries[slot].color
    entries[slot].origin = entries[slot].isInheritable ? .inherited : .computed
    entries[slot].isEdited = true
    if let tone = role.tone { removeIfUnused(tone) }
    updateCompanions(since: before)
  }

  /// The place of a role in ``entries``; that of `accent` for a tone that the scheme lacks.
  @usableFromInline func slot(of role: ColorRole) -> Int {
    declaredSlot(of: role) ?? Int(ColorRole(role.part ?? .fill, of: .accent).index)
  }

  func declaredSlot(of role: ColorRole) -> Int? {
    if role.index < ColorRole.builtInCount { return Int(role.index) }
    guard let tone = role.tone, let part = role.part, let place = declaredTones.firstIndex(of: tone)
    else { return nil }
    return ColorRole.builtInCount + place * 3 + Int(part.rawValue)
  }

  mutating func write(_ color: Color, to role: ColorRole) {
    if declaredSlot(of: role) == nil, let tone = role.tone { declare(tone) }
    let slot = slot(of: role)
    entries[slot].color = color
    entries[slot].origin = .written
  }

  private mutating func declare(_ tone: Tone) {
    let name = tone.name
    let place = declaredTones.firstIndex { $0.name > name } ?? declaredTones.count
    declaredTones.insert(tone, at: place)
    entries.insert(
      contentsOf: repeatElement(Entry(color: .black, origin: .computed), count: 3),
      at: slot(of: tone.fill))
  }

  private mutating func removeIfUnused(_ tone: Tone) {
    guard let place = declaredTones.firstIndex(of: tone) else { return }
    let slots = slot(of: tone.fill)...slot(of: tone.text)
    guard entries[slots].allSatisfy({ $0.origin == .computed && !$0.isInheritable }) else { return }
    entries.removeSubrange(slots)
    declaredTones.remove(at: place)
  }
}

extension ColorScheme: Hashable {
  /// Whether both schemes have the same roles in the same colours.
  public static func == (left: ColorScheme, right: ColorScheme) -> Bool {
    left.declaredTones == right.declaredTones
      && left.entries.elementsEqual(right.entries) { $0.color == $1.color }
  }

  /// Hashes the colours.
  public func hash(into hasher: inout Hasher) {
    for entry in entries { hasher.combine(entry.color.rgb) }
  }
}
