import Tintproof

/// The roles of a terminal scheme, improved with an editor's own colours wherever those pass.
///
/// A theme made this way passes whenever the scheme's text does on its background.
struct RoleChoice {
  /// The OKLab distance under which a selection is lost on a surface.
  private static let leastSelectionDistance: Double = 0.03

  private let scheme: TerminalScheme
  private var roles: [ColorRole: Color]

  /// Takes the first usable colour of each list. These four are settled together, because each
  /// limits the others.
  init(
    _ scheme: TerminalScheme, surface: [Color], raised: [Color], selection: [Color], muted: [Color]
  ) {
    self.scheme = scheme
    roles = Dictionary(scheme.roles) { $1 }
    let background = scheme.background
    let least = min(scheme.foreground.contrast(with: background), 4.5)
    func carriesText(_ ground: Color) -> Bool { scheme.foreground.contrast(with: ground) >= least }

    let surface = surface.first(where: carriesText) ?? self[.surface]
    let grounds = [background, surface]
    let selection = selection.first { color in grounds.allSatisfy { Self.shows(color, on: $0) } }
    let muted = muted.first { color in grounds.allSatisfy { color.contrast(with: $0) >= 4.5 } }
    let lifted = self[.surfaceRaised]
    let raised = (raised + [lifted, lifted.mixed(with: surface, by: 0.5)]).first { ground in
      carriesText(ground) && selection.map { Self.shows($0, on: ground) } != false
        && muted.map { $0.contrast(with: ground) >= 4.5 } != false
    }
    (roles[.surface], roles[.surfaceRaised]) = (surface, raised ?? surface)
    roles[.selection] = selection
    roles[.textMuted] = muted ?? nearest(to: self[.textMuted], reaching: 4.5)
    roles[.borderStrong] = nearest(to: self[.borderStrong], reaching: 3)
    offer([scheme.foreground], asLabel: .onSelection, on: .selection)
  }

  /// A one-sided theme with these roles.
  var theme: Theme {
    var theme = Theme(id: "imported", name: "Imported", scheme: scheme)
    let side = scheme.appearance
    let written = roles.map { ($0.key, $0.value) }
    theme[side] = ColorScheme(parent: Theme.standard[side], written: written, level: theme.level)
    return theme
  }

  subscript(role: ColorRole) -> Color { roles[role] ?? scheme.background }

  /// Takes the first colour that reaches `ratio` on every surface.
  mutating func offer(_ colors: [Color], asInk role: ColorRole, reaching ratio: Double) {
    if let color = colors.first(where: requirement(ratio).isMet) { roles[role] = color }
  }

  /// Takes the first colour that can be read on `fill`, if that has been chosen.
  mutating func offer(_ colors: [Color], asLabel role: ColorRole, on fill: ColorRole) {
    guard let fill = roles[fill] else { return }
    if let color = colors.first(where: { $0.contrast(with: fill) >= 4.5 }) { roles[role] = color }
  }

  /// Takes the first colour that stands apart from every surface.
  mutating func offer(_ colors: [Color], asFill role: ColorRole) {
    let surfaces = [self[.background], self[.surface], self[.surfaceRaised]]
    let color = colors.first { color in
      surfaces.allSatisfy { color.distance(to: $0) >= ColorScheme.distinctDistance }
    }
    if let color { roles[role] = color }
  }

  private func requirement(_ ratio: Double) -> ContrastRequirement {
    ContrastRequirement(ratio, on: self[.background], self[.surface], self[.surfaceRaised])
  }

  private func nearest(to color: Color, reaching ratio: Double) -> Color {
    // Where the text itself fails, a passing colour would be louder than the text.
    guard requirement(ratio).isMet(by: scheme.foreground) else { return scheme.foreground }
    return requirement(ratio).nearest(to: color) ?? scheme.foreground
  }

  private static func shows(_ selection: Color, on ground: Color) -> Bool {
    selection.distance(to: ground) >= leastSelectionDistance
  }
}
