/// Computes tints and diff backgrounds: quiet colours, a small step from the page towards the text.
struct GroundPalette {
  /// How much darker than a light page, or lighter than a dark one, and how colourful.
  private typealias Shade = (depth: Double, chroma: Double)
  private typealias Condition = (SimulatedColor) -> Bool

  /// The OKLab distance at which a quiet background shows against the one around it.
  private static let clearDistance: Double = ColorScheme.groundDistance
  /// The OKLab distance that can just be seen.
  private static let visibleDistance: Double = 0.02

  private let scheme: ColorScheme
  private let page: SimulatedColor
  private let isDark: Bool

  init(_ scheme: ColorScheme) {
    self.scheme = scheme
    page = SimulatedColor(scheme[.background])
    isDark = scheme.hasDarkPage
  }

  func tint(_ role: ColorRole) -> Color {
    let tone = scheme[role.source ?? role].oklch
    let shade: Shade =
      isDark
      ? (0.068 + 0.012 * tone.yellowness, 0.045 - 0.01 * tone.yellowness)
      : (0.04 - 0.018 * tone.yellowness, 0.026 + 0.014 * tone.yellowness)
    // No other tint may look like an error, and good news and a warning not with any vision.
    let rivals = role == .errorTint ? [] : [seen(.errorTint)]
    let isStatus = role == .warningTint || role == .successTint
    let distance = isStatus || role == .primaryTint ? Self.clearDistance : Self.visibleDistance
    let panel = seen(.surface)
    return search(
      from: color(shade.depth, min(shade.chroma, tone.chroma), hue: tone.hue),
      meeting: [
        isClear(of: [page]), takes(.text), isClear(of: rivals, by: distance), takes(.textMuted),
        isClearToAll(of: isStatus ? rivals : [], by: Self.visibleDistance),
        isClear(of: [panel], by: Self.visibleDistance),
      ])
  }

  func diffBackground(_ role: ColorRole) -> Color {
    let isAdded = role == .diffAdded || role == .diffAddedStrong
    let isLine = role == .diffAdded || role == .diffRemoved
    let hue = diffHue(from: scheme[role.source ?? role].oklch, isAdded: isAdded)
    let shade = shade(of: role)
    let ideal = color(shade.depth - excessDepth, shade.chroma, hue: hue)

    let base = isLine ? page : seen(isAdded ? .diffAdded : .diffRemoved)
    // The added background is chosen first, so the removed one avoids it unless a theme gives that.
    let opposite: ColorRole =
      isLine
      ? (isAdded ? .diffRemoved : .diffAdded) : (isAdded ? .diffRemovedStrong : .diffAddedStrong)
    let rivals = !isAdded || scheme.givenColor(of: opposite) != nil ? [seen(opposite)] : []
    let baseDistance = base.normal.distance(to: page.normal)
    return search(
      from: ideal,
      meeting: [
        isClear(of: [base, page]), takes(.text), isClearToAll(of: rivals, by: Self.clearDistance),
        { $0.normal.distance(to: page.normal) > baseDistance },
        isClearToAll(of: [base], by: isLine ? Self.visibleDistance : Self.clearDistance),
        differsInLightness(from: rivals), sparesANSIColors,
      ])
  }

  /// Faint greens and reds look clean at only a few hues, so a theme's own hue is used only if it is
  /// another colour altogether, such as a blue `success`.
  private func diffHue(from source: OKLCH, isAdded: Bool) -> Double {
    let usual: (hue: Double, range: Double) = isAdded ? (154, 50) : (20, 25)
    return source.chroma < 0.015 || source.hueGap(to: usual.hue) < usual.range
      ? usual.hue : source.hue
  }

  /// Green is lighter than red in both modes. Protan vision darkens red, which then widens the gap.
  private func shade(of role: ColorRole) -> Shade {
    switch role {
    case .diffAdded: isDark ? (0.078, 0.036) : (0.02, 0.034)
    case .diffRemoved: isDark ? (0.048, 0.04) : (0.043, 0.027)
    case .diffAddedStrong: isDark ? (0.14, 0.068) : (0.066, 0.072)
    default: isDark ? (0.11, 0.085) : (0.095, 0.06)
    }
  }

  /// How far to bring the diff backgrounds back, so that they need no more contrast than the
  /// surfaces do. Otherwise the theme's ANSI colours would have to move to be read on them.
  private var excessDepth: Double {
    guard scheme.content.ansi != nil else { return 0 }
    let deepest = shade(of: isDark ? .diffAddedStrong : .diffRemovedStrong).depth + 0.008
    return (deepest - room).clamped(to: 0...(isDark ? 0.05 : 0.015))
  }

  /// Whether the ANSI colours of code that pass on the surfaces pass on a background too. It asks
  /// nothing where the surfaces are so close that no background would fit between them.
  private var sparesANSIColors: Condition {
    guard let ansi = scheme.content.ansi, room >= 0.06,
      let onSurfaces = scheme.requirement(for: .syntaxKeyword)
    else { return { _ in true } }
    let inks = ansi[1...6].filter(onSurfaces.isMet)
    return { ground in inks.allSatisfy { $0.contrast(with: ground.color) >= onSurfaces.ratio } }
  }

  /// How far the surfaces reach from the page towards the text.
  private var room: Double {
    Surface.roles.map { (OKLab(scheme[$0]).lightness - start) * (isDark ? 1 : -1) }.max() ?? 0
  }

  /// The lightness that depths are measured from. Near black and white, sRGB has too few colours.
  private var start: Double { page.normal.lightness.clamped(to: 0.17...0.98) }

  private func color(_ depth: Double, _ chroma: Double, hue: Double) -> OKLCH {
    OKLCH(lightness: start + (isDark ? depth : -depth), chroma: chroma, hue: hue)
  }

  /// The colour nearest in lightness to `ideal` that meets the conditions. If none meets them all,
  /// an earlier condition counts for more than all the later ones.
  private func search(from ideal: OKLCH, meeting conditions: [Condition]) -> Color {
    let conditions = [{ $0.color.hasPassingLabel(at: scheme.level) }] + conditions
    var best = (color: page.color, failures: Int.max)
    for step in 0...64 where best.failures > 0 {
      var candidate = ideal
      candidate.lightness += Double((step + 1) / 2) * (step.isMultiple(of: 2) ? 0.005 : -0.005)
      guard (0...1).contains(candidate.lightness) else { continue }
      let seen = SimulatedColor(Color(keepingHueOf: candidate))
      let failures = conditions.reduce(0) { 2 * $0 + ($1(seen) ? 0 : 1) }
      if failures < best.failures { best = (seen.color, failures) }
    }
    return best.color
  }

  private func seen(_ role: ColorRole) -> SimulatedColor { SimulatedColor(scheme[role]) }

  private func takes(_ ink: ColorRole) -> Condition {
    let requirement = ContrastRequirement(scheme.level.textRatio, on: scheme[ink])
    return { requirement.isMet(by: $0.color) }
  }

  private func isClear(of others: [SimulatedColor], by distance: Double = clearDistance)
    -> Condition
  {
    { color in others.allSatisfy { color.normal.distance(to: $0.normal) >= distance } }
  }

  /// Clear with protan and deutan vision too.
  private func isClearToAll(of others: [SimulatedColor], by distance: Double) -> Condition {
    { color in others.allSatisfy { color.redGreenDistance(to: $0) >= distance } }
  }

  private func differsInLightness(from others: [SimulatedColor]) -> Condition {
    { color in
      others.allSatisfy {
        abs(color.normal.lightness - $0.normal.lightness) >= Self.visibleDistance
      }
    }
  }
}
