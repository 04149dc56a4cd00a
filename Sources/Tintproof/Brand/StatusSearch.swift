/// Finds the four status fills nearest to their ideals that look neither like each other, with
/// any colour vision, nor like the brand.
struct StatusSearch {
  /// A fill, and its cost without that of its text form.
  private struct Candidate {
    /// An index into the status's list in ``fills``.
    let index: Int
    let cost: Double
  }

  /// A fill as text on the surfaces.
  private struct TextForm {
    let perceived: PerceivedColor
    let cost: Double
  }

  private typealias Choice = (fill: StatusFill, text: TextForm)

  /// For each status, the fills to choose from.
  private let fills: [[StatusFill]]
  /// For each status, cheapest first.
  private let candidates: [[Candidate]]
  private let textRequirement: ContrastRequirement
  private let link: Color
  /// Text forms are most of the work, so each is computed only if the search reaches it.
  private var textForms: [[TextForm?]]
  private var best: (fills: [Color], cost: Double) = ([], .infinity)

  private static let lightFills: [[StatusFill]] = StatusRange.all(in: .light).map(\.fills)
  private static let darkFills: [[StatusFill]] = StatusRange.all(in: .dark).map(\.fills)

  /// The OKLab distance from the brand past which a status gains nothing by moving further.
  private static let comfortableDistance: Double = 0.13
  /// Larger than the cost of any set of candidates, so that a warning is the last resort.
  private static let warningCost: Double = 10

  init(
    primary: Color, accent: Color, neutrals: BrandNeutrals, appearance: Appearance,
    level: ContrastLevel
  ) {
    let perceivedPrimary = PerceivedColor(primary)
    let primaryLab = OKLab(primary)
    let accentLab = OKLab(accent)
    let surfaces = neutrals.surfaces.map(OKLab.init)
    func cost(of fill: StatusFill, as status: Tone) -> Double? {
      let distance = fill.lab.distance(to: primaryLab)
      guard distance >= 0.06, level == .aa || fill.hasLabelAtAAA else { return nil }
      let isFaint = surfaces.contains { $0.distance(to: fill.lab) < ColorScheme.distinctDistance }
      // It is worst if the main button looks like the one that deletes.
      let likenessCost = status == .error ? 0.01 : 0.003
      return fill.cost + 3 * Self.crowding(distance)
        + Self.crowding(fill.lab.distance(to: accentLab))
        + (fill.perceived.similarity(to: perceivedPrimary) == nil ? 0 : likenessCost)
        + (isFaint ? Self.warningCost : 0)
    }

    fills = appearance == .light ? Self.lightFills : Self.darkFills
    candidates = zip(Tone.statuses, fills).map { status, fills in
      fills.indices
        .compactMap { index in
          cost(of: fills[index], as: status).map { Candidate(index: index, cost: $0) }
        }
        .sorted { $0.cost < $1.cost }
    }
    textRequirement = neutrals.textRequirement
    link = textRequirement.nearest(to: primary) ?? textRequirement.bestExtreme
    textForms = fills.map { Array(repeating: nil, count: $0.count) }
  }

  /// The fills, in the order of ``Tone/statuses``.
  mutating func bestFills() -> [Color] {
    extend([], cost: 0)
    return best.fills
  }

  /// Tries each candidate for the next status, until none can be cheaper than the best set so far.
  private mutating func extend(_ chosen: [Choice], cost: Double) {
    let status = chosen.count
    guard status < candidates.count else {
      best = (chosen.map(\.fill.color), cost)
      return
    }
    let rest = candidates[(status + 1)...].reduce(0) { $0 + ($1.first?.cost ?? 0) }
    for next in candidates[status] {
      guard cost + next.cost + rest < best.cost else { break }
      let fill = fills[status][next.index]
      let text = textForm(ofFill: next.index, of: status)
      let similarCount = chosen.count {
        fill.perceived.similarity(to: $0.fill.perceived) != nil
          || text.perceived.similarity(to: $0.text.perceived) != nil
      }
      let total = cost + next.cost + text.cost + Double(similarCount) * Self.warningCost
      if total + rest < best.cost { extend(chosen + [(fill, text)], cost: total) }
    }
  }

  private mutating func textForm(ofFill index: Int, of status: Int) -> TextForm {
    if let known = textForms[status][index] { return known }
    let color =
      textRequirement.nearest(to: fills[status][index].color) ?? textRequirement.bestExtreme
    let form = TextForm(
      perceived: PerceivedColor(color), cost: Self.crowding(color.distance(to: link)))
    textForms[status][index] = form
    return form
  }

  private static func crowding(_ distance: Double) -> Double {
    let shortfall = max(comfortableDistance - distance, 0)
    return shortfall * shortfall
  }
}

/// A colour that a status may have, with what is true of it for every brand.
private struct StatusFill {
  let color: Color
  let lab: OKLab
  let perceived: PerceivedColor
  let hasLabelAtAAA: Bool
  /// The squared distance from the status's ideal, and more if the label is not the ideal's.
  let cost: Double

  init(_ color: Color, ideal: Color) {
    self.color = color
    lab = OKLab(color)
    perceived = PerceivedColor(color)
    hasLabelAtAAA = color.hasPassingLabel(at: .aaa)
    let hasOtherLabel = color.label(at: .aa).distance(to: ideal.label(at: .aa)) > 0.5
    cost = lab.squaredDistance(to: OKLab(ideal)) + (hasOtherLabel ? 0.01 : 0)
  }
}

/// The colours that are recognisable as one status: an ideal, and the allowed hues and lightnesses.
private struct StatusRange {
  private let ideal: OKLCH
  private let otherHues: [Double]
  private let lightnessSteps: ClosedRange<Int>

  private static let step: Double = 0.04

  /// In the order of ``Tone/statuses``. They differ in lightness, which is visible with any colour
  /// vision.
  static func all(in appearance: Appearance) -> [StatusRange] {
    switch appearance {
    case .light:
      [
        StatusRange(0.49, 0.115, hue: 160, or: [145, 175], steps: -7...3),
        StatusRange(0.8, 0.165, hue: 78, or: [62, 95], steps: -2...2),
        StatusRange(0.47, 0.19, hue: 25, or: [10, 33], steps: -7...3),
        StatusRange(0.53, 0.135, hue: 245, or: [228, 215], steps: -8...3),
      ]
    case .dark:
      [
        StatusRange(0.8, 0.15, hue: 158, or: [145, 175], steps: -2...3),
        StatusRange(0.84, 0.15, hue: 80, or: [62, 98], steps: -2...2),
        StatusRange(0.7, 0.175, hue: 22, or: [8, 32], steps: -2...2),
        StatusRange(0.75, 0.12, hue: 240, or: [220, 262], steps: -2...3),
      ]
    }
  }

  private init(
    _ lightness: Double, _ chroma: Double, hue: Double, or otherHues: [Double],
    steps: ClosedRange<Int>
  ) {
    ideal = OKLCH(lightness: lightness, chroma: chroma, hue: hue)
    self.otherHues = otherHues
    lightnessSteps = steps
  }

  var fills: [StatusFill] {
    let best = Color(keepingHueOf: ideal)
    return ([ideal.hue] + otherHues).flatMap { hue in
      lightnessSteps.map { steps in
        let lightness = ideal.lightness + Double(steps) * Self.step
        let color = Color(keepingHueOf: OKLCH(lightness: lightness, chroma: ideal.chroma, hue: hue))
        return StatusFill(color, ideal: best)
      }
    }
  }
}
