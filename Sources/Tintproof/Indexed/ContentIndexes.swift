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
    let choice = chooseBackground(role)
    backgrounds.withLock { $0[role] = choice }
    return choice
  }

  /// The index for an ink or a stroke on a surface, a tint or a diff background.
  func foreground(_ role: ColorRole, on background: ColorRole) -> UInt8 {
    let key = Key(foreground: role, background: background)
    if let known = foregrounds.withLock({ $0[key] }) { return known }
    let roles = [ColorRole.syntaxHues, ColorRole.chartSeries].first { $0.contains(role) } ?? [role]
    let choices = chooseForegrounds(roles, on: self.background(background))
    return foregrounds.withLock { known in
      for (role, choice) in zip(roles, choices) {
        known[Key(foreground: role, background: background)] = choice.entry.index
      }
      return known[key] ?? choices[0].entry.index
    }
  }

  private func chooseBackground(_ role: ColorRole) -> IndexChoice {
    let exact = OKLab(scheme[role])
    let isDiff = role.group == .diff
    // The palette has no faint hues, so look for a clear one. A diff needs its hue. A tint is better
    // grey than loud, so it takes only a hue that is near.
    let wanted =
      exact.chroma < 0.015 ? exact : exact.scalingChroma(by: max(0.065 / exact.chroma, 1))
    let reach = isDiff ? 0.3 : role == .errorTint ? 0.13 : 0.065
    let rivals = rivals(of: role).map(background)
    let line = role.source.flatMap { $0.isContent ? background($0) : nil }
    let textLuminance: Double = Appearance(background: scheme[role]) == .dark ? 1 : 0

    func penalty(_ choice: IndexChoice) -> Double {
      func isNear(_ other: IndexChoice, within distance: Double = 0.02) -> Bool {
        choice.entry.lab.distance(to: other.entry.lab) < distance
      }
      var penalty = 0.0
      if isNear(surfaces[0]) || rivals.contains(where: { isNear($0) }) { penalty += 4 }
      if ContrastRatio.between(choice.entry.luminance, textLuminance) < level.textRatio {
        penalty += 2
      }
      if !choice.entry.isGray, choice.entry.lab.distance(to: exact) > reach { penalty += 0.5 }
      if let line, isNear(line, within: 0.05) { penalty += 0.05 }
      if isNear(surfaces[1]) { penalty += 0.01 }
      if let tone = role.tone, losesHue(tone.text, on: choice) { penalty += 0.03 }
      return penalty
    }
    return IndexChoice(nearestTo: wanted, for: .brand, penalizing: penalty) {
      $0.entry.takesText(at: level)
    }
  }

  private func losesHue(_ ink: ColorRole, on ground: IndexChoice) -> Bool {
    chooseForegrounds([ink], on: ground)[0].entry.isGray
  }

  /// The backgrounds that are chosen before `role`, and that it must not look like.
  private func rivals(of role: ColorRole) -> [ColorRole] {
    if role.group == .diff { return Array(ColorRole.diffBackgrounds.prefix { $0 != role }) }
    return role == .errorTint ? [] : [.errorTint]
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
    let distance = simulatedEntries[Int(choice.entry.index) - 16]
      .leastDistance(to: simulatedEntries[Int(other.entry.index) - 16])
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
