import Tintproof

/// The colours that an imported file has for code, diffs and charts, in one mode.
///
/// They are written last, when the theme's surfaces are final, and each is made to pass first. So
/// they never decide whether a theme is accepted, or how it is fixed.
struct SourceColors {
  /// The OKLab distance at which two series of a chart can be told apart.
  private static let seriesDistance: Double = 0.06

  /// The colours of roles. A tint or a diff background is used only on ``background``.
  var roles: [ColorRole: Color] = [:]
  /// Chart colours that belong to no role, best first. They follow `chart1`.
  var series: [Color] = []
  /// What was left out of them, and why.
  var notes: [String] = []

  private let background: Color
  private let text: Color

  /// Creates an empty set, for colours that were designed to go with these two.
  init(background: Color, text: Color) {
    self.background = background
    self.text = text
  }

  /// Writes the roles that `scheme` does not write already.
  ///
  /// - Returns: A sentence for each colour that had to move, starting with its role.
  func write(to scheme: inout ColorScheme) -> [String] {
    let wanted = roles.merging(seriesRoles(in: scheme)) { own, _ in own }
    var moves: [String] = []
    // Comments come last, since they keep apart from the other colours of code.
    let order = scheme.roles.filter { $0 != .syntaxComment } + [.syntaxComment]
    for role in order where scheme.origin(of: role) != .written {
      guard let color = wanted[role] else { continue }
      guard let requirement = scheme.requirement(for: role) else {
        if scheme[.background] == background { scheme[role] = color }
        continue
      }
      // Code that is drawn as plain text stays plain when the text is fixed.
      let isPlain = color == text && requirement.isMet(by: scheme[.text])
      let nearest =
        role == .syntaxComment
        ? requirement.comment(near: color, beside: ColorRole.syntaxHues.map { scheme[$0] })
        : requirement.nearest(to: color)
      guard let passing = isPlain ? scheme[.text] : nearest else { continue }
      scheme[role] = passing
      guard !requirement.isMet(by: color) else { continue }
      moves.append(
        "\(role) \(color) → \(passing): was \(ContrastRatio(requirement.worstRatio(of: color)));"
          + " needs \(ContrastRatio(requirement.ratio))")
    }
    return moves
  }

  /// Gives each of ``series`` the next chart role, unless it would look like an earlier one.
  private func seriesRoles(in scheme: ColorScheme) -> [ColorRole: Color] {
    guard !series.isEmpty, let requirement = scheme.requirement(for: .chart1) else { return [:] }
    // This is what `chart1` follows. Reading that role would compute all eight.
    var drawn = [requirement.series(near: scheme[.primary])]
    var chosen: [ColorRole: Color] = [:]
    for color in series {
      guard let passing = requirement.nearest(to: color),
        drawn.allSatisfy({ Self.areDistinct($0, passing) })
      else { continue }
      drawn.append(passing)
      chosen[Stroke.chart(drawn.count).role] = color
    }
    return chosen
  }

  private static func areDistinct(_ first: Color, _ second: Color) -> Bool {
    first.distance(to: second) >= seriesDistance
      && [ColorVision.protan, .deutan, .tritan].allSatisfy {
        first.simulating($0).distance(to: second.simulating($0)) >= seriesDistance
      }
  }
}
