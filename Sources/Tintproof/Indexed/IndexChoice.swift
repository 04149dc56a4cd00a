/// A colour, and the palette entry that stands in for it.
struct IndexChoice {
  /// What a colour is for, which decides what it can best afford to lose.
  enum Purpose {
    /// Surfaces, text and lines: a hue of the palette is usually too loud for them.
    case neutral
    /// The selection: it keeps a hue only if the palette has a quiet one.
    case tint
    /// A brand or accent: the hue is its point, and a neighbouring one is better than grey.
    case brand
    /// A status: a neighbouring hue would mean something else.
    case status
  }

  let wanted: OKLab
  let entry: XtermPalette.Entry
  var purpose: Purpose = .tint

  /// The chroma under which surfaces, text and lines turn grey.
  static let neutralChroma: Double = 0.08
  /// The chroma under which a tone or the selection turns grey.
  private static let toneChroma: Double = 0.04
  /// The chroma from which a tone would rather be more vivid than lose its hue.
  private static let clearChroma: Double = 0.06
  /// The cosine of 30°, within which a hue counts as kept.
  private static let sameHueCosine: Double = 0.866
  /// The cosine of 45°, within which a hue is a neighbour.
  private static let nearHueCosine: Double = 0.707
  /// The OKLab distance that can just be seen. Some of the palette's greys are closer.
  private static let noticeable: Double = 0.02
  private static let darkRed: UInt8 = 52

  /// The squared distance in OKLab, plus a charge for losing the hue: it is better to keep it,
  /// then to turn grey, and only then to take another.
  var cost: Double {
    let distance = entry.lab.squaredDistance(to: wanted)
    let chroma = wanted.chroma
    if chroma < (purpose == .neutral ? Self.neutralChroma : Self.toneChroma) {
      return entry.isGray ? distance : distance + 1
    }
    let isClearTone = (purpose == .brand || purpose == .status) && chroma >= Self.clearChroma
    if entry.isGray { return distance + (isClearTone ? 0.12 : 4 * chroma * chroma) }
    let likeness = hueCosine(to: wanted)
    guard likeness >= (isClearTone && purpose == .brand ? Self.nearHueCosine : Self.sameHueCosine)
    else { return distance + 1 }
    // The palette's hues are far apart, and a wrong one shows more than a wrong lightness.
    if isClearTone { return distance + 0.06 * (1 - likeness) }
    // The nearest hue to a quiet tint is often a vivid one, so much extra chroma is charged for.
    let excess = max(entry.chroma - 1.5 * chroma, 0)
    // A dark red behind a row says that it failed, so only a tint as vivid may have it.
    if entry.index == Self.darkRed, excess > 0 { return distance + 1 }
    return distance + 8 * excess * excess
  }

  /// Whether two colours that differed still do, and visibly so if they did before.
  func staysApart(from other: IndexChoice) -> Bool {
    entry.lab.distance(to: other.entry.lab)
      >= min(wanted.distance(to: other.wanted), Self.noticeable)
  }

  /// Whether the entry has more of `other`'s hue than of its own, as red has for an orange.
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

  private func hueCosine(to color: OKLab) -> Double {
    (entry.lab.a * color.a + entry.lab.b * color.b) / (entry.chroma * color.chroma)
  }
}
