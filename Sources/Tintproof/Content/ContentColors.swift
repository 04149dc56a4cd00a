import Synchronization

/// The content roles of a scheme: the colours that themes give them, and a cache of the results.
///
/// Computing them costs many times more than loading a theme, and validating needs none of them.
struct ContentColors: Sendable {
  /// A colour that an ancestor gave a role, and the colours that it was chosen to go with.
  struct Inherited: Sendable, Equatable {
    let color: Color
    let source: Color
    let background: Color
  }

  struct Given: Sendable, Equatable {
    let role: ColorRole
    var written: Color?
    var inherited: Inherited?
    var isEdited: Bool = false
  }

  private final class Cache: Sendable {
    let colors: Mutex<[ColorRole: Color]> = Mutex([:])
  }

  /// Few themes give any, so a list is quicker than a dictionary.
  private var givens: [Given] = []
  /// Copies of a scheme share it until one of them changes.
  private var cache: Cache = Cache()

  /// The theme's terminal palette for this mode, from which computed colours take their hues.
  var ansi: [Color]? { didSet { invalidate() } }

  var writtenRoles: [ColorRole] {
    guard !givens.isEmpty else { return [] }
    return givens.filter { $0.written != nil }.map(\.role).sorted { $0.row < $1.row }
  }

  func given(_ role: ColorRole) -> Given? { givens.first { $0.role == role } }

  func isEdited(_ role: ColorRole) -> Bool { given(role)?.isEdited ?? false }

  /// Whether both give the same results in schemes with the same core colours and level.
  func hasSameInputs(as other: ContentColors) -> Bool {
    givens == other.givens && ansi == other.ansi
  }

  mutating func write(_ color: Color, to role: ColorRole, isEdit: Bool) {
    let inherited = given(role)?.inherited
    replace(Given(role: role, written: color, inherited: inherited, isEdited: isEdit))
  }

  mutating func reset(_ role: ColorRole) {
    replace(Given(role: role, inherited: given(role)?.inherited))
  }

  /// Forgets the colours that themes give some roles, so that those roles are computed.
  mutating func removeAll(where isRemoved: (ColorRole) -> Bool) {
    givens.removeAll { isRemoved($0.role) }
    invalidate()
  }

  /// Call this when a colour that the results depend on has changed.
  mutating func invalidate() {
    if isKnownUniquelyReferenced(&cache) {
      cache.colors.withLock { $0 = [:] }
    } else {
      cache = Cache()
    }
  }

  /// What a child of `scheme` starts with.
  func inherited(from scheme: ColorScheme) -> ContentColors {
    var child = self
    for index in givens.indices {
      let role = givens[index].role
      guard let color = givens[index].written else { continue }
      let inherited = Inherited(
        color: color, source: scheme[role.source ?? role], background: scheme[.background])
      child.givens[index] = Given(role: role, inherited: inherited)
    }
    return child
  }

  /// The colour of `role`. `compute` may return others too, which are cached along with it.
  func cachedColor(of role: ColorRole, compute: () -> [ColorRole: Color]) -> Color? {
    if let color = cache.colors.withLock({ $0[role] }) { return color }
    // The lock is not held, since one group is computed from another.
    let computed = compute()
    cache.colors.withLock { $0.merge(computed) { old, _ in old } }
    return computed[role]
  }

  private mutating func replace(_ given: Given) {
    givens.removeAll { $0.role == given.role }
    if given.written != nil || given.inherited != nil { givens.append(given) }
    invalidate()
  }
}

extension ColorScheme {
  @usableFromInline func contentColor(_ role: ColorRole) -> Color {
    guard contains(role) else { return contentColor(.accentTint) }
    if let color = givenColor(of: role) { return color }
    let computed = content.cachedColor(of: role) {
      // The cache also holds adjusted inherited inks, which a computed colour must not displace.
      ContentPalette(self).colors(including: role).filter { givenColor(of: $0.key) == nil }
    }
    return computed ?? self[.text]
  }

  func contentOrigin(of role: ColorRole) -> Origin {
    guard let given = content.given(role) else { return .computed }
    if given.written != nil { return .written }
    return givenColor(of: role) == given.inherited?.color ? .inherited : .computed
  }

  /// The colour that this theme or an ancestor gives a content role, or `nil` if it is computed.
  ///
  /// An inherited background is dropped once the page or its source changes, and so is the first
  /// chart colour once `primary` does. An inherited ink keeps its hue, and moves if it has to.
  func givenColor(of role: ColorRole) -> Color? {
    guard let given = content.given(role) else { return nil }
    guard given.written == nil, let inherited = given.inherited else { return given.written }
    let hasSameSource = inherited.source == self[role.source ?? role]
    if role.use == .ground {
      return hasSameSource && inherited.background == self[.background] ? inherited.color : nil
    }
    if role == .chart1 && !hasSameSource { return nil }
    if requirement(for: role)?.isMet(by: inherited.color) == true { return inherited.color }
    return content.cachedColor(of: role) {
      [role: ContentPalette(self).passing(inherited.color, as: role)]
    }
  }

  /// The core colours must be the same already.
  func hasSameContentColors(as other: ColorScheme) -> Bool {
    if level == other.level, content.hasSameInputs(as: other.content) { return true }
    return (ColorRole.content + declaredTones.map(\.tint)).allSatisfy { self[$0] == other[$0] }
  }

  /// Makes the written content roles inherited, so that they adapt to later changes and never fail.
  package mutating func treatContentRolesAsInherited() {
    content = content.inherited(from: self)
    content.invalidate()
  }
}
