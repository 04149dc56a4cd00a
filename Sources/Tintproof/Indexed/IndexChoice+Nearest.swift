extension IndexChoice {
  /// The allowed entry of least ``cost`` and `charge`. Callers always allow some.
  init(
    nearestTo color: Color, for purpose: Purpose = .neutral,
    charging charge: (IndexChoice) -> Double = { _ in 0 },
    where isAllowed: (IndexChoice) -> Bool = { _ in true }
  ) {
    let wanted = OKLab(color)
    var best = IndexChoice(wanted: wanted, entry: XtermPalette.entries[0], purpose: purpose)
    var least = Double.infinity
    for entry in XtermPalette.entries {
      let choice = IndexChoice(wanted: wanted, entry: entry, purpose: purpose)
      let cost = choice.cost
      guard cost < least, isAllowed(choice) else { continue }
      let price = cost + charge(choice)
      if price < least { (best, least) = (choice, price) }
    }
    self = best
  }

  /// The nearest foreground that reaches `ratio` on the ground; if it is exempt, one that shows.
  static func foreground(
    _ color: Color, on ground: IndexChoice, ratio: Double?, for purpose: Purpose = .neutral,
    charging charge: (IndexChoice) -> Double = { _ in 0 }
  ) -> IndexChoice {
    IndexChoice(nearestTo: color, for: purpose, charging: charge) { choice in
      guard let ratio else { return choice.staysApart(from: ground) }
      return ContrastRatio.between(choice.entry.luminance, ground.entry.luminance) >= ratio
    }
  }

  /// The nearest fill that differs from each of `others` and takes a label, by preference one as
  /// light or as dark as `label`.
  static func fill(
    _ color: Color, label: Color, for purpose: Purpose, apartFrom others: [IndexChoice],
    level: ContrastLevel
  ) -> IndexChoice {
    func nearest(under labelLuminance: Double) -> IndexChoice {
      IndexChoice(
        nearestTo: color, for: purpose,
        where: { choice in
          ContrastRatio.between(choice.entry.luminance, labelLuminance) >= level.textRatio
            && others.allSatisfy(choice.staysApart)
        })
    }
    let side: Double = label.luminance > color.luminance ? 1 : 0
    let (kept, flipped) = (nearest(under: side), nearest(under: 1 - side))
    // Turning a white label black is as much of a change as moving the fill by 0.12.
    return kept.cost <= flipped.cost + 0.12 * 0.12 ? kept : flipped
  }
}
