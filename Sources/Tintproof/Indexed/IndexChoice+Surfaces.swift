extension IndexChoice {
  /// Chooses the three surfaces together, since they often have the same nearest index. Each
  /// takes black or white text; those that differed still do, and in the same order of lightness.
  static func surfaces(_ colors: [Color], level: ContrastLevel) -> [IndexChoice] {
    let wanted = colors.map(OKLab.init)
    // The palette has no quiet tints, and one vivid surface among greys would look broken.
    let isColorful = wanted.allSatisfy { $0.chroma >= neutralChroma }
    let allowed = XtermPalette.entries.filter { entry in
      (isColorful || entry.isGray)
        && max(ContrastRatio.between(entry.luminance, 0), ContrastRatio.between(entry.luminance, 1))
          >= level.textRatio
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
          if total < least { (best, least) = ([page, panel, raised], total) }
        }
      }
    }
    return best
  }

  /// Six leave room for three distinct choices, even among greys that come in near-equal pairs.
  private static func shortlist(for wanted: OKLab, from entries: [XtermPalette.Entry])
    -> [IndexChoice]
  {
    let choices = entries.map { IndexChoice(wanted: wanted, entry: $0) }
    let costs = choices.map(\.cost)
    return costs.indices.sorted { costs[$0] < costs[$1] }.prefix(6).map { choices[$0] }
  }

  private var shift: Double { entry.lab.distance(to: wanted) }

  /// A charge for what two surfaces lose: much for their difference or sameness, less for order.
  private func clash(with other: IndexChoice) -> Double {
    if wanted.squaredDistance(to: other.wanted) == 0 {
      return entry.index == other.entry.index ? 0 : 10
    }
    guard staysApart(from: other) else { return 10 }
    let isLighter = entry.lab.lightness > other.entry.lab.lightness
    return isLighter == (wanted.lightness > other.wanted.lightness) ? 0 : 0.1
  }
}
