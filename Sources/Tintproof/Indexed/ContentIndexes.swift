import Synchronization

/// Chooses the 256-colour indexes of pairs that have a content role. Like the colours of those
/// roles, each is chosen when it is first needed and then kept.
final class ContentIndexes: Sendable {
  private struct Key: Hashable {
    let foreground: ColorRole
    let background: ColorRole
  }

  private let scheme: ColorScheme
  private let level: ContrastLevel
  /// The choices for the three surfaces, from the page on.
  private let surfaces: [IndexChoice]
  private let backgrounds: Mutex<[ColorRole: IndexChoice]> = Mutex([:])
  private let foregrounds: Mutex<[Key: UInt8]> = Mutex([:])

  /// Each entry of the palette with every vision, from index 16 on.
  private static let simulatedEntries: [SimulatedColor] = XtermPalette.entries.map {
    SimulatedColor(Color(xtermIndex: $0.index))
  }

  /// How far in OKLab a quiet background may move in order to keep a hue.
  private static let quietReach: Double = 0.065
  /// The order in which the backgrounds of a diff are chosen. Each avoids the earlier ones.
  private static let diffOrder: [ColorRole] = [
    .diffRemoved, .diffAdded, .diffRemovedStrong, .diffAddedStrong,
  ]

  init(_ scheme: ColorScheme, level: ContrastLevel, surfaces: [IndexChoice]) {
    self.scheme = scheme
    self.level = level
    self.surfaces = surfaces
  }

  /// The choice for a surface, a tint or a diff background.
  func background(_ role: ColorRole) -> IndexChoice {
    if let place = Surface.roles.firstIndex(of: role) { return surfaces[place] }
    if let known = backgrounds.withLock({ $0[role] }) { return known }
    // The lock is not held, since one background is chosen to differ from another.
    let choice = role.group == .diff ? chooseDiffBackground(role) : chooseTint(role)
    backgrounds.withLock { $0[role] = choice }
    return choice
  }

  /// The index for an ink or a stroke on a surface, a tint or a diff background.
  func foreground(_ role: ColorRole, on background: ColorRole) -> UInt8 {
    foreground(role, on: background, shownAs: self.background(background))
  }

  /// The index for an ink or a stroke on the selection, which is drawn in the index `selection`.
  func foreground(_ role: ColorRole, onSelection selection: UInt8) -> UInt8 {
    let entry = XtermPalette.entries[Int(selection) - 16]
    return foreground(
      role, on: .selection, shownAs: IndexChoice(wanted: OKLab(scheme[.selection]), entry: entry))
  }

  private func foreground(
    _ role: ColorRole, on background: ColorRole, shownAs ground: @autoclosure () -> IndexChoice
  ) -> UInt8 {
    let key = Key(foreground: role, background: background)
    if let known = foregrounds.withLock({ $0[key] }) { return known }
    let roles = [ColorRole.syntaxHues, ColorRole.chartSeries].first { $0.contains(role) } ?? [role]
    let choices = chooseForegrounds(roles, on: ground())
    return foregrounds.withLock { known in
      for (role, choice) in zip(roles, choices) {
        known[Key(foreground: role, background: background)] = choice.entry.index
      }
      return known[key] ?? choices[0].entry.index
    }
  }

  /// A tint is better grey than loud, so it takes only a hue that is near.
  private func chooseTint(_ role: ColorRole) -> IndexChoice {
    let error = role == .errorTint ? nil : background(.errorTint)
    return chooseBackground(role, for: .brand, reach: error == nil ? 0.13 : Self.quietReach) {
      choice in
      var penalty = 0.0
      if choice.isNear(surfaces[0], within: ColorScheme.groundDistance) { penalty += 4 }
      if let error, choice.isNear(error) { penalty += 4 }
      if let tone = role.tone, losesHue(tone.text, on: choice) { penalty += 0.03 }
      return penalty
    }
  }

  /// The palette has one dark green and one dark red that code can be read on, and both are loud.
  /// So on a dark page they mark only the changed words. The lines are then greys, and the added
  /// one is clearly the lighter.
  private func chooseDiffBackground(_ role: ColorRole) -> IndexChoice {
    let earlier = Self.diffOrder.prefix { $0 != role }.map(background)
    let isLine = role == .diffAdded || role == .diffRemoved
    return chooseBackground(role, for: .status, reach: isLine ? Self.quietReach : 0.3) { choice in
      let clearance = (earlier + [surfaces[0]]).reduce(Double.infinity) {
        min($0, Self.seen(choice).redGreenDistance(to: Self.seen($1)))
      }
      if clearance < ColorScheme.groundDistance { return 4 }
      guard isLine else { return clearance < 0.045 ? 0.05 : 0 }
      guard let removed = earlier.first, removed.entry.isGray, choice.entry.isGray else { return 0 }
      return choice.entry.lab.lightness - removed.entry.lab.lightness < 0.06 ? 0.02 : 0
    }
  }

  /// The nearest background that text passes on. It has a hue only if the palette has one within
  /// `reach` of the role's colour.
  private func chooseBackground(
    _ role: ColorRole, for purpose: IndexChoice.Purpose, reach: Double,
    penalizing rolePenalty: (IndexChoice) -> Double
  ) -> IndexChoice {
    let exact = OKLab(scheme[role])
    // The palette has no faint hues, so look for a clear one.
    let wanted =
      exact.chroma < 0.015 ? exact : exact.scalingChroma(by: max(0.065 / exact.chroma, 1))
    let textLuminance: Double = Appearance(background: scheme[role]) == .dark ? 1 : 0

    func penalty(_ choice: IndexChoice) -> Double {
      var penalty = rolePenalty(choice)
      if ContrastRatio.between(choice.entry.luminance, textLuminance) < level.textRatio {
        penalty += 2
      }
      if !choice.entry.isGray, choice.entry.lab.distance(to: exact) > reach { penalty += 0.5 }
      if choice.isNear(surfaces[1]) { penalty += 0.01 }
      return penalty
    }
    return IndexChoice(nearestTo: wanted, for: purpose, penalizing: penalty) {
      $0.entry.takesText(at: level)
    }
  }

  private func losesHue(_ ink: ColorRole, on ground: IndexChoice) -> Bool {
    chooseForegrounds([ink], on: ground)[0].entry.isGray
  }

  private static func seen(_ choice: IndexChoice) -> SimulatedColor {
    simulatedEntries[Int(choice.entry.index) - 16]
  }

  /// Chooses in order, and keeps each apart from the earlier ones as far as the palette allows.
  private func chooseForegrounds(_ roles: [ColorRole], on ground: IndexChoice) -> [IndexChoice] {
    var chosen: [IndexChoice] = []
    for role in roles {
      let choice = IndexChoice.foreground(
        scheme[role], on: ground, ratio: role.requiredRatio(at: level), for: Self.purpose(of: role)
      ) { choice in
        // The limit keeps a wrong hue the worst choice of all.
        min(chosen.reduce(0) { $0 + Self.penalty(for: choice, beside: $1, in: role.group) }, 0.5)
      }
      chosen.append(choice)
    }
    return chosen
  }

  /// Code can be read without its colours, so it keeps a hue before it keeps a difference. A series
  /// is known by its colour, so it turns grey before it repeats another.
  private static func penalty(
    for choice: IndexChoice, beside other: IndexChoice, in group: ColorRole.Group
  ) -> Double {
    guard group == .charts else { return choice.staysDistinct(from: other) ? 0 : 0.04 }
    guard choice.staysDistinct(from: other) else { return 0.3 }
    let distance = seen(choice).leastDistance(to: seen(other))
    return 0.5 * max(ChartPalette.leastDistance - distance, 0)
  }

  private static func purpose(of role: ColorRole) -> IndexChoice.Purpose {
    if role.source == nil || role == .syntaxComment || role == .syntaxOperator { return .neutral }
    return role.tone.map(Tone.statuses.contains) == true ? .status : .brand
  }
}

extension ContentIndexes: Hashable {
  /// What has been chosen so far makes no difference.
  static func == (left: ContentIndexes, right: ContentIndexes) -> Bool {
    left.level == right.level && left.scheme == right.scheme
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(level)
  }
}
