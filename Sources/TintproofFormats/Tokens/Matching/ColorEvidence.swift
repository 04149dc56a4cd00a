import Tintproof

/// Checks whether a token's colour bears out what its name suggests. `text.primary` is body text if
/// it is neutral and stands out from the page, and `primary-foreground` is a label if it stands out
/// from the primary.
struct ColorEvidence {
  enum Verdict: Equatable {
    case suits
    /// The token is for something else, which needs no note.
    case unrelated
    case unsuitable(reason: String)
  }

  /// The smallest OKLab distance between a fill and the page. It excludes pale tints such as "error
  /// background".
  private static let fillDistance: Double = 0.2
  /// The OKLCH chroma under which a colour is a grey.
  private static let grayChroma: Double = 0.03
  /// The OKLCH chroma over which a colour is too vivid to be a neutral.
  private static let vividChroma: Double = 0.1
  /// The contrast ratio under which two colours are both grounds, and neither is ink for the other.
  private static let inkRatio: Double = 2
  /// A page may be a little translucent. Under this, the colour is for something on the page.
  private static let pageAlpha: Double = 0.8
  /// The OKLCH hues that a status may have, in degrees. Those under 0 are crimson and pink.
  private static let statusHues: [ColorRole: ClosedRange<Double>] = [
    .error: -30...50, .warning: 30...115, .success: 105...230,
  ]

  /// The roles that are matched so far.
  let matches: RoleMatches
  let name: TokenName
  let color: Color
  /// How opaque the token is. ``color`` is blended over the page.
  let alpha: Double

  private var page: Color { matches.page }
  private var chroma: Double { color.oklch.chroma }
  private var isInk: Bool { color.contrast(with: page) >= Self.inkRatio }
  /// Whether the name says one thing only, such as `error` or `text`. It is then trusted further.
  private var isPlain: Bool { name.step == nil && name.concepts.subtracting(.base).count == 1 }

  func verdict(for role: ColorRole) -> Verdict {
    switch role {
    case .background, .surface, .surfaceRaised: surface(role)
    case .text, .textMuted: text()
    case .onSelection: isOfSelection ? .suits : .unrelated
    case role.tone?.fill: fill(role)
    case role.tone?.label: label(on: role.source)
    case role.tone?.text: toneText(of: role.source)
    default: .suits
    }
  }

  /// `on-primary-container` is the label only if `primary-container` is the selection.
  private var isOfSelection: Bool {
    matches.roles[.selection]?.meaning?.concepts.contains(.container)
      == name.concepts.contains(.container)
  }

  private func surface(_ role: ColorRole) -> Verdict {
    if chroma > Self.vividChroma, (0.42...0.85).contains(color.oklch.lightness) {
      return .unsuitable(reason: "is too vivid for a surface")
    }
    if role == .background {
      if alpha < Self.pageAlpha { return .unsuitable(reason: "is translucent") }
      // A dark brand colour may be called `bg.primary`. The set's text cannot be read on it.
      let isUnderText = matches.likelyText.map { $0.contrast(with: color) >= Self.inkRatio }
      return name.concepts.contains(.primary) && isUnderText == false ? .unrelated : .suits
    }
    // `dialog-background` may be what dims the page behind a dialog.
    if role == .surfaceRaised, alpha < 1, color.oklch.lightness < page.oklch.lightness {
      return .unrelated
    }
    if role == .surface, color == matches.roles[.background]?.color { return .unrelated }
    if isInk, !name.concepts.overlaps(.parts) { return .unrelated }
    return Appearance(background: color) == Appearance(background: page)
      ? .suits : .unsuitable(reason: "is the opposite of the background")
  }

  private func text() -> Verdict {
    if name.concepts.overlaps([.primary, .secondary]) {
      let tone = matches.roles[name.concepts.contains(.primary) ? .primary : .accent]?.color
      let isOfTone = tone.map { hasHue(of: $0, within: 30) } ?? false
      if isOfTone, chroma > Self.vividChroma, color.contrast(with: page) < 10 { return .unrelated }
      if name.startsWithTone, !isInk { return .unrelated }
    }
    return isInk || name.concepts.overlaps([.text, .on]) ? .suits : .unrelated
  }

  private func fill(_ role: ColorRole) -> Verdict {
    let distance = color.distance(to: page)
    if isPlain, name.concepts.contains(.accent), distance < 0.3, chroma < 0.08 {
      return .unsuitable(reason: "is a quiet background")
    }
    if isPlain, name.concepts.subtracting(.base) == Concepts(word: role.name) { return .suits }
    // These names are the brand only if they are colourful. Otherwise they are the page or a control.
    let isNamedBrand = name.concepts.overlaps([.brand, .action])
    if role == .primary, !isNamedBrand, name.concepts.overlaps([.background, .surface, .link]),
      !name.concepts.isSuperset(of: [.button, .primary]), chroma < 0.05 || color == page
    {
      return .unrelated
    }
    // `primary-fg` can be the brand, but `text-primary` is text.
    if role == .primary, name.concepts.subtracting(.base) == [.primary, .text],
      !name.startsWithTone || chroma < Self.vividChroma
    {
      return .unrelated
    }
    // `brand-foreground` is the label on the brand.
    if name.startsWithTone, name.concepts.contains(.text), chroma < Self.grayChroma {
      return .unrelated
    }
    if distance < Self.fillDistance {
      return .unsuitable(reason: "is too near the background to fill")
    }
    if role == .primary { return .suits }
    if chroma < Self.grayChroma { return .unsuitable(reason: "is a grey") }
    if role == .accent, let primary = matches.roles[.primary]?.color,
      hasHue(of: primary, within: 15)
    {
      return .unsuitable(reason: "is a shade of the primary")
    }
    let isVague = name.concepts.contains(.alert) || name.step != nil
    return isVague && !Self.isCustomary(color, for: role) ? .unrelated : .suits
  }

  /// Whether a colour has a hue that is usual for a status. Any hue suits another role.
  static func isCustomary(_ color: Color, for role: ColorRole) -> Bool {
    guard let hues = statusHues[role] else { return true }
    let hue = color.oklch.hue
    return hues.contains(hue) || hues.contains(hue - 360)
  }

  private func label(on role: ColorRole?) -> Verdict {
    if name.concepts.overlaps([.on, .button]) { return .suits }
    guard name.startsWithTone, let fill = role.flatMap({ matches.roles[$0]?.color }) else {
      return .unrelated
    }
    let isToneText = isInk && chroma >= 0.05
    return color.contrast(with: fill) >= Self.inkRatio && !isToneText ? .suits : .unrelated
  }

  private func toneText(of role: ColorRole?) -> Verdict {
    guard isInk else { return .unrelated }
    let mayBeRank = name.concepts.intersection(.tones).isSubset(of: [
      .primary, .secondary, .tertiary,
    ])
    guard mayBeRank || name.step != nil else { return .suits }
    let fill = role.flatMap { matches.roles[$0]?.color }
    let isTinted = chroma >= (name.startsWithTone ? 0.005 : 0.05)
    return isTinted && fill.map { hasHue(of: $0, within: 30) } == true ? .suits : .unrelated
  }

  private func hasHue(of other: Color, within degrees: Double) -> Bool {
    let turn = abs(other.oklch.hue - color.oklch.hue)
    return other.oklch.chroma >= Self.grayChroma && min(turn, 360 - turn) < degrees
  }
}
