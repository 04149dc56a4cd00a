/// The status tones of a scheme as people see them. It finds those that look alike, and a colour
/// that would separate them.
struct StatusColors {
  /// Two roles that look alike.
  struct Clash {
    let first: ColorRole
    let second: ColorRole
    let similarity: PerceivedColor.Similarity
  }

  private let scheme: ColorScheme
  /// In the order of ``Tone/statuses``.
  private let fills: [PerceivedColor]
  /// In the same order. It is empty if the text forms are not compared.
  private let texts: [PerceivedColor]

  /// - Parameter comparingText: Pass false if some text forms fail their ratio, since they will
  ///   change anyway.
  init(_ scheme: ColorScheme, comparingText: Bool) {
    self.scheme = scheme
    let fills = Tone.statuses.map { PerceivedColor(scheme[$0.fill]) }
    self.fills = fills
    texts = (comparingText ? fills.indices : 0..<0).map { index in
      // A fill that is readable is its own text form, which saves simulating it again.
      let color = scheme[Tone.statuses[index].text]
      return color == fills[index].color ? fills[index] : PerceivedColor(color)
    }
  }

  /// At most one clash for any two statuses: of their fills, or else of their text forms. Then
  /// `primary` and `error`, since a main button must not look like a destructive one.
  var clashes: [Clash] {
    let statuses = Tone.statuses
    var clashes: [Clash] = []
    for first in statuses.indices {
      for second in first + 1..<statuses.count {
        let one = statuses[first]
        let other = statuses[second]
        if let similarity = fills[first].similarity(to: fills[second]) {
          clashes.append(Clash(first: one.fill, second: other.fill, similarity: similarity))
        } else if !texts.isEmpty, let similarity = texts[first].similarity(to: texts[second]) {
          clashes.append(Clash(first: one.text, second: other.text, similarity: similarity))
        }
      }
    }
    // A red brand is always near `error`, and so is a green one with deutan vision. So this
    // asks only that normal vision notices a difference.
    if let distance = scheme[.primary].distance(ifSameAs: scheme[.error]) {
      clashes.append(Clash(first: .error, second: .primary, similarity: (nil, distance)))
    }
    return clashes
  }

  /// A shade of `role` that does not look like `rival`, and with which no pair starts to fail.
  /// If it can, it also stays apart from every other status and from the surfaces.
  func suggestion(for role: ColorRole, apartFrom rival: ColorRole) -> Color? {
    if role == .primary { return primarySuggestion }
    guard let own = Self.index(of: role) else { return nil }
    let origin = (role.part == .text ? texts : fills)[own].normal
    let others = Tone.statuses.indices.filter { $0 != own }
    let careful = nearestShade(of: role, at: own, apartFrom: others) { color in
      color.normal.isAsColorful(as: origin)
        && (role.part == .text || addsNoWarning(color, as: role))
    }
    return careful
      ?? nearestShade(of: role, at: own, apartFrom: Self.index(of: rival).map { [$0] } ?? []) {
        rival != .primary || $0.color.distance(to: scheme[.primary]) >= ColorScheme.distinctDistance
      }
  }

  private static func index(of role: ColorRole) -> Int? {
    role.tone.flatMap(Tone.statuses.firstIndex)
  }

  private var primarySuggestion: Color? {
    OKLab(scheme[.primary]).nearestShade { color in
      guard color.distance(to: scheme[.error]) >= PerceivedColor.estimateLimit,
        scheme.surface(hiding: color, as: .primary) == nil
      else { return false }
      var changed = scheme
      changed[.primary] = color
      return [ColorRole.onPrimary, .onSelection].allSatisfy {
        changed.passes($0) || !scheme.passes($0)
      }
    }
  }

  /// Searches lighter and darker shades, nearest first. Each step jumps to where the colours should
  /// be far enough apart, so most searches try one shade: a report may need thousands of them.
  private func nearestShade(
    of role: ColorRole, at own: Int, apartFrom others: [Int],
    where isAcceptable: (PerceivedColor) -> Bool
  ) -> Color? {
    let colors = role.part == .text ? texts : fills
    let origin = colors[own].normal
    func step(from color: PerceivedColor, towards direction: Double) -> Double {
      others.reduce(0.01) {
        max($0, color.lightnessChange(toLeave: colors[$1], towards: direction))
      }
    }
    var up = step(from: colors[own], towards: 1)
    var down = step(from: colors[own], towards: -1)
    while true {
      let canRise = origin.lightness + up <= 1
      let canFall = origin.lightness - down >= 0
      guard canRise || canFall else { return nil }
      let rises = canRise && (up < down || !canFall)
      let shade = origin.withLightness(origin.lightness + (rises ? up : -down))
      let color = Color(clipping: shade.linear)
      var next = 0.02
      if keepsPassing(color, as: role) {
        let seen = PerceivedColor(color)
        if others.allSatisfy({ seen.similarity(to: colors[$0]) == nil }), isAcceptable(seen),
          hasDistinctText(color, as: role, from: others)
        {
          return color
        }
        next = step(from: seen, towards: rises ? 1 : -1)
      }
      if rises { up += next } else { down += next }
    }
  }

  private func keepsPassing(_ color: Color, as role: ColorRole) -> Bool {
    guard role.part == .fill, let label = role.tone?.label else {
      return scheme.requirement(for: role)?.isMet(by: color) ?? true
    }
    guard scheme.origin(of: label) == .written else {
      return color.hasPassingLabel(at: scheme.level)
    }
    return color.contrast(with: scheme[label]) >= scheme.level.textRatio || !scheme.passes(label)
  }

  /// Whether the text form that follows a new fill is distinct. One that is written stays as it is.
  private func hasDistinctText(_ color: Color, as role: ColorRole, from others: [Int]) -> Bool {
    guard role.part == .fill, !texts.isEmpty, let text = role.tone?.text,
      scheme.origin(of: text) != .written
    else { return true }
    let seen = PerceivedColor(scheme.companion(text, of: color))
    return others.allSatisfy { seen.similarity(to: texts[$0]) == nil }
  }

  private func addsNoWarning(_ fill: PerceivedColor, as role: ColorRole) -> Bool {
    func isApart(from other: ColorRole) -> Bool {
      fill.normal.distance(to: OKLab(estimating: LinearRGB(scheme[other])))
        >= PerceivedColor.estimateLimit
    }
    return Surface.roles.allSatisfy(isApart) && (role != .error || isApart(from: .primary))
  }
}
