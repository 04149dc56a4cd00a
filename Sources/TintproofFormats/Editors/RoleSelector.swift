import Tintproof

/// Chooses a theme's roles. It starts from a terminal scheme, and uses an editor's own colours
/// wherever they have enough contrast.
///
/// The resulting theme is valid whenever the scheme's text has enough contrast on its background.
struct RoleSelector {
  /// The smallest OKLab distance at which a selection or a changed line is visible on a surface.
  static let visibleDistance: Double = 0.03

  private let scheme: TerminalScheme
  private var roles: [ColorRole: Color]

  /// Takes the first usable colour from each list. These four roles are chosen together, because
  /// each one constrains the others.
  init(
    _ scheme: TerminalScheme, surface: [Color], raised: [Color], selection: [Color], muted: [Color]
  ) {
    self.scheme = scheme
    roles = Dictionary(scheme.roles) { $1 }
    let background = scheme.background
    let least = min(scheme.foreground.contrast(with: background), 4.5)
    func isTextReadable(_ ground: Color) -> Bool {
      scheme.foreground.contrast(with: ground) >= least
    }

    let surface = surface.first(where: isTextReadable) ?? self[.surface]
    let grounds = [background, surface]
    let selection = selection.first { color in grounds.allSatisfy { Self.shows(color, on: $0) } }
    let muted = muted.first { color in grounds.allSatisfy { color.contrast(with: $0) >= 4.5 } }
    let lifted = self[.surfaceRaised]
    let preferred = raised.isEmpty ? [eased(lifted, towards: surface)] : raised
    let raised = (preferred + [lifted, lifted.mixed(with: surface, by: 0.5)]).first { ground in
      isTextReadable(ground) && selection.map { Self.shows($0, on: ground) } != false
        && muted.map { $0.contrast(with: ground) >= 4.5 } != false
    }
    roles[.surface] = surface
    roles[.surfaceRaised] = raised ?? surface
    roles[.selection] = selection
    roles[.textMuted] = muted ?? nearest(to: self[.textMuted], reaching: 4.5)
    roles[.borderStrong] = nearest(to: self[.borderStrong], reaching: 3)
    offer([scheme.foreground], asLabel: .onSelection, on: .selection)
    revealTones()
  }

  /// A theme with these roles, in light or dark mode only.
  var theme: Theme {
    var theme = Theme(id: "imported", name: "Imported", scheme: scheme)
    let appearance = scheme.appearance
    let written = roles.map { ($0.key, $0.value) }
    theme[appearance] = ColorScheme(
      parent: Theme.standard[appearance], written: written, level: theme.level)
    return theme
  }

  subscript(role: ColorRole) -> Color { roles[role] ?? scheme.background }

  /// Sets `role` to the first colour that reaches `ratio` on every surface, if there is one.
  mutating func offer(_ colors: [Color], asInk role: ColorRole, reaching ratio: Double) {
    if let color = colors.first(where: requirement(ratio).isMet) { roles[role] = color }
  }

  /// Sets `role` to the first colour that is readable on `fill`. Does nothing if `fill` is not set.
  mutating func offer(_ colors: [Color], asLabel role: ColorRole, on fill: ColorRole) {
    guard let fill = roles[fill] else { return }
    if let color = colors.first(where: { $0.contrast(with: fill) >= 4.5 }) { roles[role] = color }
  }

  /// Sets `role` to the first colour that is distinct from every surface, if there is one.
  mutating func offer(_ colors: [Color], asFill role: ColorRole) {
    let surfaces = [self[.background], self[.surface], self[.surfaceRaised]]
    let color = colors.first { color in
      surfaces.allSatisfy { color.distance(to: $0) >= ColorScheme.distinctDistance }
    }
    if let color { roles[role] = color }
  }

  /// Moves each tone that looks like the background in lightness, until it can be seen.
  private mutating func revealTones() {
    for role in Tone.builtIn.map(\.fill) {
      guard let color = roles[role],
        color.distance(to: scheme.background) < ColorScheme.distinctDistance
      else { continue }
      roles[role] = requirement(3).nearest(to: color) ?? scheme.foreground
    }
  }

  /// A scheme has no raised surface, so one is made up. It gives way to the scheme's own colours:
  /// it moves up to halfway to the panel, if that lets more of the six ANSI hues pass unchanged.
  private func eased(_ raised: Color, towards surface: Color) -> Color {
    func passingCount(on ground: Color) -> Int {
      let requirement = ContrastRequirement(4.5, on: scheme.background, surface, ground)
      return scheme.ansi?[1...6].count(where: requirement.isMet) ?? 0
    }
    var best = raised
    for step in 1...10 {
      let candidate = raised.mixed(with: surface, by: Double(step) / 20)
      if passingCount(on: candidate) > passingCount(on: best) { best = candidate }
    }
    return best
  }

  private func requirement(_ ratio: Double) -> ContrastRequirement {
    ContrastRequirement(ratio, on: self[.background], self[.surface], self[.surfaceRaised])
  }

  private func nearest(to color: Color, reaching ratio: Double) -> Color {
    // If the main text fails the ratio, use its colour, so that this role does not stand out more
    // than it.
    guard requirement(ratio).isMet(by: scheme.foreground) else { return scheme.foreground }
    return requirement(ratio).nearest(to: color) ?? scheme.foreground
  }

  private static func shows(_ selection: Color, on ground: Color) -> Bool {
    selection.distance(to: ground) >= visibleDistance
  }
}
