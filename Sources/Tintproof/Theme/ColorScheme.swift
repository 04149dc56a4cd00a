/// The colour of every role in one appearance.
///
/// Setting a role recomputes its companions, so it is enough to set the brand colour:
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
    /// A theme that this one extends gives it, or the `brand` of a theme file does.
    case inherited
    /// No theme gives it, so it is computed from its source.
    case computed
  }

  @usableFromInline struct Entry: Sendable {
    @usableFromInline var color: Color
    var origin: Origin
    /// The colour in the parent scheme, if that has the role.
    var parentColor: Color?
    /// Whether an ancestor wrote ``parentColor``, and did not compute it.
    var isInheritable: Bool = false
    /// Whether code changed the role after loading. If so, findings cannot point to a file.
    var isEdited: Bool = false
    /// Whether ``parentColor`` comes from ``ColorScheme/brand``.
    var isFromBrand: Bool = false
  }

  /// The core roles in table order, then the roles of each of ``declaredTones``.
  @usableFromInline var entries: [Entry]
  /// Sorted by name, so that the order of declaring makes no difference.
  var declaredTones: [Tone] = []
  /// The level that companions are computed for.
  var level: ContrastLevel
  /// The content roles, which are not in ``entries``.
  var content: ContentColors = ContentColors()
  /// The brand of the theme's file. The colours that it gives depend on the level.
  private var brand: (value: Brand, appearance: Appearance)?

  /// The colour of a role. Setting it marks the role as written, and declares its tone if need be.
  public subscript(role: ColorRole) -> Color {
    @inlinable get { role.isContent ? contentColor(role) : entries[slot(of: role)].color }
    set {
      let before = self
      write(newValue, to: role, isEdit: true)
      updateCompanions(since: before)
    }
  }

  /// The built-in tones, then those that the scheme declares.
  public var tones: [Tone] { declaredTones.isEmpty ? Tone.builtIn : Tone.builtIn + declaredTones }

  /// Every role: the built-in ones for controls and text, those of the tones that the scheme
  /// declares, and then the tints and the diff, syntax and chart roles. A role whose name a declared
  /// tone has taken is left out.
  public var roles: [ColorRole] { ColorRole.all(declaring: declaredTones, hiddenBy: declaredTones) }

  /// The roles in ``entries``.
  package var coreRoles: [ColorRole] {
    declaredTones.isEmpty ? ColorRole.core : ColorRole.core + declaredTones.flatMap(\.roles)
  }

  /// The roles that can fail. A content role that is not written is always computed to pass.
  package var checkedRoles: [ColorRole] {
    let written = content.writtenRoles
    return written.isEmpty ? coreRoles : coreRoles + written
  }

  /// Whether the role is built in, or belongs to a tone that this scheme declares.
  func contains(_ role: ColorRole) -> Bool {
    role.isBuiltIn || role.tone.map(declaredTones.contains) == true
  }

  /// Whether code changed the role after loading.
  func isEdited(_ role: ColorRole) -> Bool {
    role.isContent ? content.isEdited(role) : entries[slot(of: role)].isEdited
  }

  /// Where a role's colour comes from.
  public func origin(of role: ColorRole) -> Origin {
    if role.isContent { return contentOrigin(of: role) }
    return declaredSlot(of: role).map { entries[$0].origin } ?? .computed
  }

  /// The colours that a pair is drawn in, at 24 bits.
  ///
  /// These are the colours of its roles, except on a tint, a diff background or
  /// ``Surface/tintedSelection``. There, a foreground that would fail moves to the nearest colour
  /// of its hue that passes.
  ///
  /// ```swift
  /// let colors = Theme.forest[.dark].colors(of: ColorPair(.muted, on: .surface(.diffAdded)))
  /// print(colors.foreground, colors.background)
  /// ```
  public func colors(of pair: ColorPair) -> (foreground: Color, background: Color) {
    let foreground = drawnColor(of: pair.foreground)
    let background = drawnColor(of: pair.background)
    guard pair.background.use == .ground || pair.isHueOnSelection,
      let ratio = pair.requiredRatio(at: level)
    else {
      return (foreground, background)
    }
    let requirement = ContrastRequirement(ratio, on: background)
    return (requirement.nearest(to: foreground) ?? requirement.bestExtreme, background)
  }

  /// At AAA no colour reaches 7:1 on a background of medium lightness, so that has to move.
  private func drawnColor(of role: ColorRole) -> Color {
    role.use == .ground ? self[role].nearestFillWithPassingLabel(at: level) : self[role]
  }

  /// The unrounded contrast ratio of a pair as it is drawn.
  public func contrast(of pair: ColorPair) -> Double {
    let (foreground, background) = colors(of: pair)
    return foreground.contrast(with: background)
  }

  /// Removes the written colour of a role, which is then inherited or computed. A declared tone is
  /// removed once none of its roles is written or inherited.
  public mutating func reset(_ role: ColorRole) {
    if role.isContent {
      content.reset(role)
      if let tone = role.tone { removeIfUnused(tone) }
      return
    }
    guard let slot = declaredSlot(of: role), entries[slot].origin == .written else { return }
    let before = self
    entries[slot].color = entries[slot].parentColor ?? entries[slot].color
    entries[slot].origin = entries[slot].isInheritable ? .inherited : .computed
    entries[slot].isEdited = true
    if let tone = role.tone { removeIfUnused(tone) }
    updateCompanions(since: before)
  }

  /// The index of a core role in ``entries``. A tone that the scheme lacks uses the entries of `accent`.
  @inlinable func slot(of role: ColorRole) -> Int {
    role.isBuiltIn ? Int(role.row) : declaredSlot(of: role) ?? Int(role.row)
  }

  /// The index of a core role in ``entries``, or nil for a tone that the scheme lacks.
  @usableFromInline func declaredSlot(of role: ColorRole) -> Int? {
    if role.isBuiltIn { return Int(role.row) }
    guard let tone = role.tone, let part = role.part, let place = declaredTones.firstIndex(of: tone)
    else { return nil }
    return ColorRole.core.count + place * ColorRole.Part.core.count + Int(part.rawValue)
  }

  @inline(__always)
  private mutating func write(_ color: Color, to role: ColorRole, isEdit: Bool = false) {
    if !contains(role), let tone = role.tone { declare(tone) }
    guard !role.isContent else { return content.write(color, to: role, isEdit: isEdit) }
    entries[slot(of: role)].write(color, isEdit: isEdit)
  }

  private mutating func declare(_ tone: Tone) {
    let name = tone.name
    let place = declaredTones.firstIndex { $0.name > name } ?? declaredTones.count
    declaredTones.insert(tone, at: place)
    entries.insert(
      contentsOf: repeatElement(Entry(color: .black, origin: .computed), count: tone.roles.count),
      at: slot(of: tone.fill))
  }

  private mutating func removeIfUnused(_ tone: Tone) {
    guard let place = declaredTones.firstIndex(of: tone) else { return }
    let slots = slot(of: tone.fill)..<slot(of: tone.fill) + tone.roles.count
    guard entries[slots].allSatisfy({ $0.origin == .computed && !$0.isInheritable }),
      content.given(tone.tint) == nil
    else { return }
    entries.removeSubrange(slots)
    declaredTones.remove(at: place)
  }
}

extension ColorScheme: Hashable {
  /// Whether both schemes have the same roles in the same colours.
  public static func == (left: ColorScheme, right: ColorScheme) -> Bool {
    left.declaredTones == right.declaredTones
      && left.entries.elementsEqual(right.entries) { $0.color == $1.color }
      && left.hasSameContentColors(as: right)
  }

  /// Hashes the colours.
  public func hash(into hasher: inout Hasher) {
    for entry in entries { hasher.combine(entry.color.rgb) }
  }
}

extension ColorScheme {
  /// Builds a scheme in one step, computing each companion at most once.
  ///
  /// - Parameters:
  ///   - parent: The scheme that is extended. Only the root theme has none, and must write every
  ///     role that is not a companion.
  ///   - written: The roles that this scheme's own file gives.
  ///   - level: The level that computed companions pass.
  package init(
    parent: ColorScheme?, written: some Sequence<(ColorRole, Color)>, level: ContrastLevel
  ) {
    guard var parent else {
      self.init(root: written, level: level)
      return
    }
    if parent.brand != nil { parent = parent.adapted(to: level) }
    self.init(
      entries: parent.entries.map(\.inherited), declaredTones: parent.declaredTones, level: level,
      content: parent.content.inherited(from: parent), brand: parent.brand)
    for (role, color) in written { write(color, to: role) }
    updateCompanions(since: parent)
  }

  private init(root written: some Sequence<(ColorRole, Color)>, level: ContrastLevel) {
    let blank = Entry(color: .black, origin: .computed)
    self.init(entries: Array(repeating: blank, count: ColorRole.core.count), level: level)
    for (role, color) in written { write(color, to: role) }
    updateCompanions(since: nil)
    // The root has no parent, so resetting one of its roles restores the role's first colour.
    for (slot, role) in coreRoles.enumerated() where role.source == nil {
      entries[slot].parentColor = entries[slot].color
      entries[slot].isInheritable = true
    }
  }

  /// The scheme as it is drawn at `level`: written roles stay, and companions and a brand's roles
  /// are computed again.
  func adapted(to level: ContrastLevel) -> ColorScheme {
    guard level != self.level else { return self }
    var scheme = self
    scheme.level = level
    if let brand {
      let colors = BrandScheme(brand.value, appearance: brand.appearance, level: level)
      for (role, color) in colors.roles where isFromBrand(role) {
        scheme.entries[slot(of: role)].parentColor = color
        if origin(of: role) != .written { scheme.entries[slot(of: role)].color = color }
      }
    }
    scheme.updateCompanions(since: self)
    return scheme
  }

  /// Whether a role has the colour of a brand, or would have if it were reset.
  private func isFromBrand(_ role: ColorRole) -> Bool {
    !role.isContent && entries[slot(of: role)].isFromBrand
  }

  /// A child of this scheme in which a brand gives the built-in roles, for a file to write on top of.
  ///
  /// - Parameters:
  ///   - colors: What the brand gives.
  ///   - isReplaced: Whether a role loses its colour, to take the brand's or to be computed.
  func branded(with colors: BrandScheme, replacing isReplaced: (ColorRole) -> Bool = { _ in true })
    -> ColorScheme
  {
    var scheme = ColorScheme(
      entries: entries.map(\.inherited), declaredTones: declaredTones, level: colors.level,
      content: content.inherited(from: self), brand: (colors.brand, colors.appearance))
    for role in ColorRole.core where role.source != nil && isReplaced(role) {
      scheme.entries[slot(of: role)].isInheritable = false
    }
    for (role, color) in colors.roles where role.source == nil && isReplaced(role) {
      scheme.entries[slot(of: role)].color = color
    }
    scheme.content.removeAll(where: isReplaced)
    // This drops the companions that were written for the old colours.
    scheme.updateCompanions(since: self)

    let before = scheme
    scheme.entries = scheme.entries.map(\.inherited)
    for (role, color) in colors.roles {
      let isGiven =
        role.source.map { before.origin(of: role) == .computed && before[$0] == colors[$0] }
        ?? isReplaced(role)
      guard isGiven else { continue }
      scheme.entries[slot(of: role)] = Entry(
        color: color, origin: .inherited, parentColor: color, isInheritable: true, isFromBrand: true
      )
    }
    scheme.updateCompanions(since: before)
    return scheme
  }

  /// A child of this scheme in which the roles that came from its brand come from another.
  func rebranded(with colors: BrandScheme) -> ColorScheme {
    branded(with: colors) { isFromBrand($0) && origin(of: $0) != .written }
  }
}

extension ColorScheme.Entry {
  fileprivate mutating func write(_ color: Color, isEdit: Bool) {
    self.color = color
    origin = .written
    isEdited = isEdit
  }

  /// The entry as a child scheme starts with it.
  fileprivate var inherited: Self {
    Self(
      color: color, origin: origin == .computed ? .computed : .inherited, parentColor: color,
      isInheritable: origin != .computed, isFromBrand: isFromBrand && origin != .written)
  }
}
