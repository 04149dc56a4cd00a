/// A colour, and the palette entry that stands in for it.
struct IndexChoice {
  let wanted: OKLab
  let entry: XtermPalette.Entry
  /// Whether the colour is so quiet that any hue of the palette would be too loud for it.
  var wantsGray: Bool = false

  /// The chroma under which a tone or the selection turns grey.
  static let toneChroma: Double = 0.04
  /// The chroma under which surfaces, text and lines turn grey.
  static let neutralChroma: Double = 0.08
  /// The cosine of 30°, within which a hue counts as kept.
  private static let sameHueCosine: Double = 0.866
  /// The OKLab distance that can just be seen. Some of the palette's greys are closer.
  private static let noticeable: Double = 0.02

  /// The nearest foreground that reaches `ratio` on the ground; if it is exempt, one that shows.
  static func foreground(
    _ color: Color, on ground: IndexChoice, ratio: Double?, grayUnder chroma: Double = neutralChroma
  ) -> IndexChoice {
    IndexChoice(nearestTo: color, grayUnder: chroma) { choice in
      guard let ratio else { return choice.staysApart(from: ground) }
      return ContrastRatio.between(choice.entry.luminance, ground.entry.luminance) >= ratio
    }
  }

  /// The nearest fill that shows on each surface and takes a label, by preference one as light or
  /// as dark as `label`.
  static func fill(
    _ color: Color, label: Color, among surfaces: [IndexChoice], level: ContrastLevel
  ) -> IndexChoice {
    func nearest(under labelLuminance: Double) -> IndexChoice {
      IndexChoice(nearestTo: color, grayUnder: toneChroma) { choice in
        ContrastRatio.between(choice.entry.luminance, labelLuminance) >= level.textRatio
          && surfaces.allSatisfy(choice.staysApart)
      }
    }
    let side: Double = label.luminance > color.luminance ? 1 : 0
    let (kept, flipped) = (nearest(under: side), nearest(under: 1 - side))
    // Turning a white label black is as much of a change as moving the fill by 0.12.
    return kept.cost <= flipped.cost + 0.12 * 0.12 ? kept : flipped
  }

  /// The squared distance in OKLab, plus a charge for losing the hue: it is better to keep it,
  /// then to turn grey, and only then to take another.
  var cost: Double {
    let distance = entry.lab.squaredDistance(to: wanted)
    let chroma = wanted.chroma
    if wantsGray { return entry.isGray ? distance : distance + 1 }
    if entry.isGray { return distance + 4 * chroma * chroma }
    let alignment = entry.lab.a * wanted.a + entry.lab.b * wanted.b
    guard alignment >= Self.sameHueCosine * chroma * entry.chroma else { return distance + 1 }
    // The nearest hue to a quiet tint is often a vivid one, so much extra chroma is charged for.
    let excess = max(entry.chroma - 1.5 * chroma, 0)
    return distance + 8 * excess * excess
  }

  /// Whether two colours that differed still do, and visibly so if they did before.
  func staysApart(from other: IndexChoice) -> Bool {
    entry.lab.distance(to: other.entry.lab)
      >= min(wanted.distance(to: other.wanted), Self.noticeable)
  }
}

extension IndexChoice {
  /// The entry of least ``cost`` that is allowed. Callers always allow some.
  init(
    nearestTo color: Color, grayUnder chroma: Double = neutralChroma,
    where isAllowed: (IndexChoice) -> Bool = { _ in true }
  ) {
    let wanted = OKLab(color)
    let wantsGray = wanted.chroma < chroma
    let entry = XtermPalette.cheapest {
      IndexChoice(wanted: wanted, entry: $0, wantsGray: wantsGray).cost
    } where: {
      isAllowed(IndexChoice(wanted: wanted, entry: $0, wantsGray: wantsGray))
    }
    self.init(wanted: wanted, entry: entry, wantsGray: wantsGray)
  }
}
