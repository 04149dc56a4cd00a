/// The status tones of a scheme as people see them. It finds those that look alike, and a colour
/// that would separate them.
struct StatusColors {
  /// Two roles that look alike.
  struct Clash {
    let first: ColorRole
    let second: ColorRole
    let similarity: PerceivedColor.Similarity
  }

  /// For each index into ``Tone/statuses``, the other indexes.
  private static let otherIndexes: [[Int]] = Tone.statuses.indices.map { own in
    Tone.statuses.indices.filter { $0 != own }
  }

  private let scheme: ColorScheme
  /// In the order of ``Tone/statuses``.
  private let fills: [PerceivedColor]
  /// In the same order. It is empty if the text forms are not compared.
  private let texts: [PerceivedColor]
  /// The suggestions so far, and whether each is apart from every status.
  private var suggested: [(role: ColorRole, color: PerceivedColor, isCareful: Bool)] = []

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
  /// If it can, it also stays apart from every other status, from the surfaces, and from the
  /// earlier suggestions, so that they can all be taken.
  mutating func suggestion(for role: ColorRole, apartFrom rival: ColorRole) -> Color? {
    if role == .primary { return primarySuggestion }
    guard let own = Self.index(of: role) else { return nil }
    if let same = suggested.first(where: { $0.role == role && $0.isCareful }) {
      return same.color.color
    }
    let found = shade(of: role, at: own, apartFrom: rival)
    if let found { suggested.append((role, found.color, found.isCareful)) }
    return found?.color.color
  }

  /// A careful shade if there is one, or else one that is apart from `rival` only.
  private func shade(of role: ColorRole, at own: Int, apartFrom rival: ColorRole)
    -> (color: PerceivedColor, isCareful: Bool)?
  {
    func isApartFromSuggested(_ color: PerceivedColor) -> Bool {
      suggested.allSatisfy {
        $0.role.tone == role.tone || $0.role.part != role.part || color.isDistinct(from: $0.color)
      }
    }
    let origin = (role.part == .text ? texts : fills)[own].normal
    let careful = nearestShade(of: role, at: own, apartFrom: Self.otherIndexes[own]) { color in
      color.normal.isAsColorful(as: origin)
        && (role.part == .text || addsNoWarning(color, as: role)) && isApartFromSuggested(color)
    }
    if let careful { return (careful, true) }
    let rivals = Self.index(of: rival).map { [$0] } ?? []
    return nearestShade(of: role, at: own, apartFrom: rivals) { color in
      (rival != .primary
        || color.color.distance(to: scheme[.primary]) >= ColorScheme.distinctDistance)
        && isApartFromSuggested(color)
    }.map { ($0, false) }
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
  ) -> PerceivedColor? {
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
          return seen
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

// Which of two tones that look alike is the one to change.
extension ColorScheme {
  /// The role itself if the theme writes it, and otherwise the fill that it follows.
  func deciding(_ role: ColorRole) -> ColorRole {
    origin(of: role) == .written ? role : role.source ?? role
  }

  /// A file does not record its last edit. So if it changes both tones, blame the one that is
  /// further from the colour that it replaces: a red `success`, and not the red `error`.
  func isSecondToBlame(in clash: StatusColors.Clash) -> Bool {
    let first = edit(of: deciding(clash.first))
    let second = edit(of: deciding(clash.second))
    if first.rank != second.rank { return second.rank > first.rank }
    // A brand colour is chosen on purpose, however far it is from the inherited one.
    return second.distance > first.distance && (clash.second != .primary || first.distance == 0)
  }

  /// How directly this theme set a role (in code, in its file, or not at all), and how far it moved.
  private func edit(of role: ColorRole) -> (rank: Int, distance: Double) {
    let entry = entries[slot(of: role)]
    guard entry.origin == .written else { return (0, 0) }
    let before = OKLab(estimating: LinearRGB(entry.parentColor ?? entry.color))
    return (entry.isEdited ? 2 : 1, before.distance(to: OKLab(estimating: LinearRGB(entry.color))))
  }
}
