/// The second step of a repair: it clears warnings in a mode whose pairs all pass.
struct WarningRepair {
  /// The cost of changing a role at all, so that one change is preferred to several small ones.
  private static let changeCost: Double = 0.005
  /// The cost of a shade that has lost much of its colour, which makes it the last resort.
  private static let fadingCost: Double = 1
  /// The degrees by which a status's text may turn. Its fill has room enough in lightness alone.
  private static let textHueTurns: [Double] = [0, -10, 10]

  private(set) var repair: SchemeRepair
  /// The scheme whose warnings may stay, or `nil` to clear them all.
  private let baseline: ColorScheme?
  private let allowedClashes: [StatusColors.Clash]
  /// Whether `primary` gives way if it looks like `error`.
  private let movesPrimary: Bool

  /// - Parameter validated: The scheme that the validator saw, to move the role that it blamed. Without
  ///   one, the brand colour moves only if `error` cannot.
  init(_ repair: SchemeRepair, allowingWarningsOf baseline: ColorScheme?, validated: ColorScheme?) {
    self.repair = repair
    movesPrimary =
      repair.isKept(.error)
      || validated.map { scheme in
        StatusColors(scheme, comparingText: false).clashes
          .contains { $0.second == .primary && scheme.isSecondToBlame(in: $0) }
      } == true
    self.baseline = baseline
    allowedClashes =
      baseline.map { scheme in
        StatusColors(scheme, comparingText: scheme.tones.map(\.text).allSatisfy(scheme.passes))
          .clashes
      } ?? []
  }

  private var scheme: ColorScheme { repair.scheme }

  /// Each step changes only colours that the steps before it do not look at.
  mutating func run() {
    for tone in scheme.tones where !Tone.statuses.contains(tone) { reveal(tone) }
    separateFills()
    separateTexts()
    revealSelection()
    separateContent()
  }

  /// Takes the validator's suggestions for written tints, diff backgrounds and chart colours.
  private mutating func separateContent() {
    let clashes = scheme.contentClashes
    guard !clashes.isEmpty else { return }
    let allowed = baseline?.contentClashes.map(\.role) ?? []
    for clash in clashes where !allowed.contains(clash.role) {
      // If the blamed role is kept, nothing changes and the warning stays.
      repair.change(clash.role, to: clash.suggestion, because: clash.reason)
    }
  }

  // MARK: What is a problem

  private func isAllowed(_ first: ColorRole, like second: ColorRole) -> Bool {
    allowedClashes.contains { $0.first == first && $0.second == second }
  }

  /// Why `color` gets a warning as `fill` that no other status has a part in, if it does.
  private func problem(with color: Color, as fill: ColorRole) -> String? {
    if let surface = scheme.surface(hiding: color, as: fill),
      baseline.flatMap({ $0.surface(hiding: $0[fill], as: fill) }) == nil
    {
      return "was hard to tell from \(surface.role)"
    }
    let staying: ColorRole = fill == .error ? .primary : .error
    // A colour that has to move goes far enough to be clearly distinct.
    let least =
      color == scheme[fill] ? ColorScheme.noticeableDistance : ColorScheme.distinctDistance
    guard fill == .error || fill == .primary && movesPrimary, !isAllowed(.error, like: .primary),
      color.distance(to: scheme[staying]) < least
    else { return nil }
    return "looked like \(staying)"
  }

  private func canBeFill(_ color: Color, of tone: Tone) -> Bool {
    let label = repair.isKept(tone.label) ? scheme[tone.label] : color.label(at: scheme.level)
    return color.contrast(with: label) >= scheme.level.textRatio
      && problem(with: color, as: tone.fill) == nil
  }

  // MARK: Single colours

  private mutating func reveal(_ tone: Tone) {
    guard let why = problem(with: scheme[tone.fill], as: tone.fill),
      let color = OKLab(scheme[tone.fill]).nearestShade(where: { canBeFill($0, of: tone) })
    else { return }
    repair.change(tone.fill, to: color, because: why)
  }

  private mutating func revealSelection() {
    guard let why = problem(with: scheme[.selection], as: .selection),
      let color = scheme.visibleSelection(keepingLabel: scheme[.onSelection])
        ?? (repair.isKept(.onSelection) ? nil : scheme.visibleSelection(keepingLabel: nil))
    else { return }
    repair.change(.selection, to: color, because: why)
  }

  // MARK: The statuses

  private mutating func separateFills() {
    let fills = Tone.statuses.map(\.fill)
    let pairs = Self.pairs.filter { !isAllowed(fills[$0.first], like: fills[$0.second]) }
    let problems = fills.map { problem(with: scheme[$0], as: $0) }
    guard
      problems.contains(where: { $0 != nil })
        || pairs.contains(where: { looksAlike($0, in: fills) })
    else { return }
    let candidates = Tone.statuses.map { tone in
      let found = shades(of: tone.fill, hueTurns: [0]) { canBeFill($0, of: tone) }
      guard scheme.origin(of: tone.label) == .written else { return found }
      // A written label that would fail has to change too.
      return found.map { shade in
        let passes = shade.color.color.contrast(with: scheme[tone.label]) >= scheme.level.textRatio
        return DistinctSearch.Candidate(color: shade.color, cost: shade.cost + (passes ? 0 : 0.1))
      }
    }
    separate(pairs, of: fills, candidates: candidates, problems: problems)
  }

  private mutating func separateTexts() {
    let fills = Tone.statuses.map(\.fill)
    let texts = Tone.statuses.map(\.text)
    // The validator reports only the fills of a pair whose fills look alike.
    let pairs = Self.pairs.filter {
      !isAllowed(texts[$0.first], like: texts[$0.second]) && !looksAlike($0, in: fills)
    }
    guard pairs.contains(where: { looksAlike($0, in: texts) }),
      let requirement = scheme.requirement(for: texts[0])
    else { return }
    let candidates = texts.map {
      shades(of: $0, hueTurns: Self.textHueTurns, where: requirement.isMet)
    }
    separate(pairs, of: texts, candidates: candidates, problems: texts.map { _ in nil })
  }

  /// Every two places in ``Tone/statuses``.
  private static let pairs: [DistinctSearch.Pair] = Tone.statuses.indices.flatMap { second in
    (0..<second).map { DistinctSearch.Pair(first: $0, second: second) }
  }

  private func looksAlike(_ pair: DistinctSearch.Pair, in roles: [ColorRole]) -> Bool {
    PerceivedColor(scheme[roles[pair.first]])
      .similarity(to: PerceivedColor(scheme[roles[pair.second]])) != nil
  }

  /// - Parameter problems: For each role, a reason to move it other than the pairs.
  private mutating func separate(
    _ pairs: [DistinctSearch.Pair], of roles: [ColorRole],
    candidates: [[DistinctSearch.Candidate]], problems: [String?]
  ) {
    let alike = pairs.filter { looksAlike($0, in: roles) }
    // Pairs that are distinct now come first, so that they stay so if some pair cannot be.
    let colors = DistinctSearch(candidates)
      .colors(separating: pairs.filter { !alike.contains($0) } + alike)
    for (place, color) in colors.enumerated() {
      let rivals = alike.filter { $0.first == place || $0.second == place }
        .map { roles[$0.first == place ? $0.second : $0.first].name }
      let why =
        rivals.isEmpty
        ? "makes room for another status" : "looked like \(rivals.joined(separator: " and "))"
      repair.change(roles[place], to: color, because: problems[place] ?? why)
    }
  }

  /// The shades that a status may take. `error` always keeps its colour. If no shade is acceptable,
  /// the status stays as it is.
  private func shades(
    of role: ColorRole, hueTurns: [Double], where isAcceptable: (Color) -> Bool
  ) -> [DistinctSearch.Candidate] {
    let current = scheme[role]
    let unchanged = DistinctSearch.Candidate(color: PerceivedColor(current), cost: 0)
    guard !repair.isKept(role) else { return [unchanged] }
    let origin = unchanged.color.normal
    let start = current.oklch
    // A paler or darker red loses its meaning sooner than the other statuses do.
    let weight = role.tone == .error ? 1.5 : 1
    var found = isAcceptable(current) ? [unchanged] : []
    // A grey has no hue to turn.
    for turn in start.chroma < 0.04 ? [0] : hueTurns {
      let hue = OKLab(OKLCH(lightness: 0, chroma: start.chroma, hue: start.hue + turn))
      for lightness in stride(from: 0.15, through: 1, by: 0.01) {
        let shade = hue.withLightness(lightness)
        let isColorful = shade.isAsColorful(as: origin)
        guard isColorful || role.tone != .error else { continue }
        let color = Color(clipping: shade.linear)
        // A faded shade has too little hue for a turn to show.
        guard isColorful || turn == 0, isAcceptable(color) else { continue }
        let cost =
          Self.changeCost + weight * shade.distance(to: origin) + abs(turn) / 1000
          + (isColorful ? 0 : Self.fadingCost)
        found.append(DistinctSearch.Candidate(color: PerceivedColor(color), cost: cost))
      }
    }
    return found.isEmpty ? [unchanged] : found
  }
}
