/// A colour, and the palette entry that approximates it.
struct IndexChoice {
  /// What a colour is for, which decides how important its hue is.
  enum Purpose {
    /// Surfaces, text and lines. The palette's hues are usually too vivid for them.
    case neutral
    /// The selection. It keeps its hue only if the palette has a faint colour of that hue.
    case tint
    /// A brand or accent. The hue matters most, and a neighbouring hue is better than grey.
    case brand
    /// A status: a neighbouring hue would mean something else.
    case status
  }

  let wanted: OKLab
  let entry: XtermPalette.Entry
  var purpose: Purpose = .tint

  /// The chroma under which surfaces, text and lines turn grey.
  private static let neutralChroma: Double = 0.08
  /// The chroma under which a tone or the selection turns grey.
  private static let toneChroma: Double = 0.04
  /// From this chroma up, a tone keeps its hue even if that makes it more vivid.
  private static let clearChroma: Double = 0.06
  /// The cosine of 30°, within which a hue counts as kept.
  private static let sameHueCosine: Double = 0.866
  /// The cosine of 45°, within which a hue is a neighbour.
  private static let nearHueCosine: Double = 0.707
  /// The OKLab distance that can just be seen. Some of the palette's greys are closer.
  private static let noticeable: Double = 0.02
  /// The tangents of 18° and 34°, between which a hue is red.
  private static let redSlopes: ClosedRange<Double> = 0.325...0.675
  /// The tangent of 10°, under which a red has turned pink.
  private static let pinkSlope: Double = 0.176
  private static let darkRed: UInt8 = 52

  /// The squared distance in OKLab, plus a penalty for losing the hue. Keeping the hue is best,
  /// grey is next, and another hue is worst.
  private var cost: Double {
    let distance = entry.lab.squaredDistance(to: wanted)
    let chroma = wanted.chroma
    if chroma < (purpose == .neutral ? Self.neutralChroma : Self.toneChroma) {
      return entry.isGray ? distance : distance + 1
    }
    let isClearTone = (purpose == .brand || purpose == .status) && chroma >= Self.clearChroma
    if entry.isGray { return distance + (isClearTone ? 0.12 : 4 * chroma * chroma) }
    let similarity = hueCosine(to: wanted)
    guard similarity >= (isClearTone && purpose == .brand ? Self.nearHueCosine : Self.sameHueCosine)
    else { return distance + 1 }
    // The palette's hues are far apart, and a wrong hue is more noticeable than a wrong lightness.
    if isClearTone { return distance + 0.06 * (1 - similarity) }
    // The entry nearest in hue to a faint tint is often vivid, so add a penalty for too much
    // chroma.
    let excess = max(entry.chroma - 1.5 * chroma, 0)
    // A dark red background makes a row look like an error, so allow it only for a tint that is
    // about as vivid.
    if entry.index == Self.darkRed, excess > 0 { return distance + 1 }
    return distance + 8 * excess * excess
  }

  /// Whether two colours that differed still do, and visibly so if they did before.
  func staysDistinct(from other: IndexChoice) -> Bool {
    entry.lab.distance(to: other.entry.lab)
      >= min(wanted.distance(to: other.wanted), Self.noticeable)
  }

  /// Whether the entry's hue is nearer to `other`'s than to the wanted one, as when red is chosen
  /// for orange.
  func takesHue(of other: IndexChoice) -> Bool {
    guard !entry.isGray, wanted.chroma > 0, other.wanted.chroma >= Self.toneChroma else {
      return false
    }
    let own = hueCosine(to: wanted)
    let between =
      (wanted.a * other.wanted.a + wanted.b * other.wanted.b)
      / (wanted.chroma * other.wanted.chroma)
    // Two hues within 10° were alike to begin with.
    return between < 0.985 && hueCosine(to: other.wanted) > own
  }

  /// Whether a clear red was wanted, and the entry is magenta or pink.
  var turnsRedMagenta: Bool {
    wanted.a >= 0.1 && Self.redSlopes.contains(wanted.b / wanted.a)
      && !entry.isGray && entry.lab.b < Self.pinkSlope * entry.lab.a
  }

  func isNear(_ other: IndexChoice, within distance: Double = noticeable) -> Bool {
    entry.lab.distance(to: other.entry.lab) < distance
  }

  private func hueCosine(to color: OKLab) -> Double {
    (entry.lab.a * color.a + entry.lab.b * color.b) / (entry.chroma * color.chroma)
  }
}

extension IndexChoice {
  /// The allowed entry with the lowest ``cost`` plus `penalty`. Callers always allow at least one.
  init(
    nearestTo color: Color, for purpose: Purpose = .neutral,
    penalizing penalty: (IndexChoice) -> Double = { _ in 0 },
    where isAllowed: (IndexChoice) -> Bool = { _ in true }
  ) {
    self.init(nearestTo: OKLab(color), for: purpose, penalizing: penalty, where: isAllowed)
  }

  /// The same, for a colour that may lie outside sRGB.
  init(
    nearestTo wanted: OKLab, for purpose: Purpose, penalizing penalty: (IndexChoice) -> Double,
    where isAllowed: (IndexChoice) -> Bool
  ) {
    var best = IndexChoice(wanted: wanted, entry: XtermPalette.entries[0], purpose: purpose)
    var least = Double.infinity
    for entry in XtermPalette.entries {
      let choice = IndexChoice(wanted: wanted, entry: entry, purpose: purpose)
      let cost = choice.cost
      guard cost < least, isAllowed(choice) else { continue }
      let total = cost + penalty(choice)
      if total < least {
        best = choice
        least = total
      }
    }
    self = best
  }

  /// The nearest foreground that reaches `ratio` on the background. With no ratio, the nearest that
  /// is visible on it.
  static func foreground(
    _ color: Color, on ground: IndexChoice, ratio: Double?, for purpose: Purpose = .neutral,
    penalizing penalty: (IndexChoice) -> Double = { _ in 0 }
  ) -> IndexChoice {
    IndexChoice(nearestTo: color, for: purpose, penalizing: penalty) { choice in
      guard let ratio else { return choice.staysDistinct(from: ground) }
      return ContrastRatio.between(choice.entry.luminance, ground.entry.luminance) >= ratio
    }
  }

  /// The nearest fill that differs from each of `others` and on which a label passes. It prefers a
  /// fill that keeps a light `label` light, and a dark one dark.
  static func fill(
    _ color: Color, label: Color, for purpose: Purpose, apartFrom others: [IndexChoice],
    level: ContrastLevel
  ) -> IndexChoice {
    func nearest(under labelLuminance: Double) -> IndexChoice {
      IndexChoice(
        nearestTo: color, for: purpose,
        where: { choice in
          ContrastRatio.between(choice.entry.luminance, labelLuminance) >= level.textRatio
            && others.allSatisfy(choice.staysDistinct)
        })
    }
    let labelLuminance: Double = label.luminance > color.luminance ? 1 : 0
    let kept = nearest(under: labelLuminance)
    let flipped = nearest(under: 1 - labelLuminance)
    // Turning a white label black is as much of a change as moving the fill by 0.12.
    return kept.cost <= flipped.cost + 0.12 * 0.12 ? kept : flipped
  }
}

extension IndexChoice {
  /// Chooses the three surfaces together, since they often have the same nearest index. Black or
  /// white text passes on each. Surfaces that differed still differ, in the same order of
  /// lightness.
  static func surfaces(_ colors: [Color], level: ContrastLevel) -> [IndexChoice] {
    let wanted = colors.map(OKLab.init)
    // The palette has no faint tints, and one vivid surface among greys would look wrong.
    let isColorful = wanted.allSatisfy { $0.chroma >= neutralChroma }
    let allowed = XtermPalette.entries.filter {
      (isColorful || $0.isGray) && $0.takesText(at: level)
    }
    let shortlists = wanted.map { shortlist(for: $0, from: allowed) }

    var best: [IndexChoice] = []
    var least = Double.infinity
    for page in shortlists[0] {
      for panel in shortlists[1] {
        for raised in shortlists[2] {
          // The page covers most of the screen, so it counts double.
          let distances = 2 * page.shift + panel.shift + raised.shift
          let total =
            distances + page.clash(with: panel) + page.clash(with: raised)
            + panel.clash(with: raised)
          if total < least {
            best = [page, panel, raised]
            least = total
          }
        }
      }
    }
    return best
  }

  /// Six candidates are enough for three distinct choices, even among greys that come in near-equal
  /// pairs.
  private static func shortlist(for wanted: OKLab, from entries: [XtermPalette.Entry])
    -> [IndexChoice]
  {
    let choices = entries.map { IndexChoice(wanted: wanted, entry: $0) }
    let costs = choices.map(\.cost)
    return costs.indices.sorted { costs[$0] < costs[$1] }.prefix(6).map { choices[$0] }
  }

  private var shift: Double { entry.lab.distance(to: wanted) }

  /// The penalty for a pair of surfaces: large if equal colours become different or different ones
  /// become alike, and small if their order of lightness changes.
  private func clash(with other: IndexChoice) -> Double {
    if wanted.squaredDistance(to: other.wanted) == 0 {
      return entry.index == other.entry.index ? 0 : 10
    }
    guard staysDistinct(from: other) else { return 10 }
    let isLighter = entry.lab.lightness > other.entry.lab.lightness
    return isLighter == (wanted.lightness > other.wanted.lightness) ? 0 : 0.1
  }
}

extension Color {
  /// The index for this colour as a background, on which black or white text passes.
  package func xtermIndex(asBackgroundAt level: ContrastLevel) -> UInt8 {
    IndexChoice(nearestTo: self, where: { $0.entry.takesText(at: level) }).entry.index
  }

  /// The index for this colour as text that reaches `ratio` on each background, if there is one. It
  /// keeps the hue where it can.
  package func xtermIndex(reaching ratio: Double, on grounds: [Color]) -> UInt8? {
    let luminances = grounds.map(\.luminance)
    func passes(_ choice: IndexChoice) -> Bool {
      luminances.allSatisfy { ContrastRatio.between(choice.entry.luminance, $0) >= ratio }
    }
    let choice = IndexChoice(nearestTo: self, for: .brand, where: passes)
    return passes(choice) ? choice.entry.index : nil
  }
}
