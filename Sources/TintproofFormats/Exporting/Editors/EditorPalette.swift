import Tintproof

/// A theme's colours for a text editor, in one mode.
///
/// An editor layers its styles: a comment may be on the cursor line, in a selection or in a changed
/// word. So each background stays near the page, and each ink is readable on all of them.
struct EditorPalette {
  typealias Ink = EditorStyle.Ink
  typealias Ground = EditorStyle.Ground

  /// The most contrast that a background has with the page. More would wash out every ink.
  private static let strongestGround: Double = 1.65
  /// The chroma in OKLCH from which the hue of a background is plain to see.
  private static let clearChroma: Double = 0.075

  private let scheme: ColorScheme
  private let readable: ReadableColors
  private let ratio: Double
  /// Black or white. It passes on every background, so every ink has a colour that passes.
  private let strongestInk: Color
  private var grounds: [Ground: Color] = [:]
  private var groundIndexes: [Ground: UInt8] = [:]
  private var inks: [Ink: Color] = [:]

  init(_ theme: Theme, appearance: Appearance) {
    scheme = theme[appearance]
    readable = ReadableColors(scheme, level: theme.level)
    ratio = theme.level.textRatio
    let page = scheme[.background]
    strongestInk = page.strongestInk
    for ground in Ground.allCases where ground != .page {
      grounds[ground] = wanted(ground).quietened(
        on: page, limit: Self.strongestGround, textRatio: ratio)
      groundIndexes[ground] = nearestIndex(for: ground)
    }
    for ink in Ink.allCases { inks[ink] = readableColor(of: ink) }
  }

  subscript(ink: Ink) -> Color { inks[ink] ?? strongestInk }

  subscript(ground: Ground) -> Color { grounds[ground] ?? page }

  /// The 256-colour indexes for a style.
  ///
  /// The coloured backgrounds among those are too strong for most inks, so a style with one always
  /// has a foreground, which replaces the syntax colours.
  func indexes(of style: EditorStyle) -> (foreground: UInt8?, background: UInt8?) {
    let colored = style.ground.flatMap { Ground.neutral.contains($0) ? nil : $0 }
    let ink = style.ink ?? (colored == nil ? nil : .text)
    return (ink.map { index(of: $0, alsoOn: colored) }, style.ground.map(index(of:)))
  }

  private var page: Color { scheme[.background] }

  // MARK: Backgrounds

  private func wanted(_ ground: Ground) -> Color {
    switch ground {
    case .page: page
    case .cursorLine: page.mixed(with: scheme[.textMuted], by: 0.075)
    case .panel: scheme[.surface]
    case .menu: scheme[.surfaceRaised]
    case .bar: scheme[.surface].mixed(with: scheme[.textMuted], by: 0.1)
    case .selection: scheme[.selection]
    case .match: wordHighlight(inHueOf: .warningTint)
    case .added: scheme[.diffAdded]
    case .removed: scheme[.diffRemoved]
    case .changed, .infoTint: scheme[.infoTint]
    case .changedWord: wordHighlight(inHueOf: .infoTint)
    case .successTint: scheme[.successTint]
    case .warningTint: scheme[.warningTint]
    case .errorTint: scheme[.errorTint]
    case .accentTint: scheme[.accentTint]
    }
  }

  /// A background that stands out as much as an added word does.
  private func wordHighlight(inHueOf role: ColorRole) -> Color {
    let lightness = scheme[.diffAddedStrong].oklch.lightness
    return Color(OKLCH(lightness: lightness, chroma: Self.clearChroma, hue: scheme[role].oklch.hue))
  }

  private func takesText(_ color: Color) -> Bool { color.contrast(with: strongestInk) >= ratio }

  private func index(of ground: Ground) -> UInt8 { groundIndexes[ground] ?? pageIndex }

  private var pageIndex: UInt8 {
    let index = readable.index(ofBackground: page)
    return takesText(Color(xtermIndex: index)) ? index : indexKeepingHue(of: page) ?? index
  }

  private func nearestIndex(for ground: Ground) -> UInt8 {
    let stronger = [0, 0.04, 0.08].lazy.map { wanted(ground).mixed(with: strongestInk, by: $0) }
    let nearest = stronger.map(readable.index(ofBackground:)).first {
      $0 != pageIndex && takesText(Color(xtermIndex: $0))
    }
    guard let nearest else { return indexKeepingHue(of: self[ground]) ?? pageIndex }
    // The nearest index to a quiet colour is often a grey, which would hide what these mean.
    let needsHue = [.match, .added, .removed, .changed, .changedWord].contains(ground)
    guard needsHue, Color(xtermIndex: nearest).oklch.chroma < 0.01 else { return nearest }
    var vivid = self[ground].oklch
    vivid.chroma = max(vivid.chroma, Self.clearChroma)
    return indexKeepingHue(of: Color(vivid)) ?? nearest
  }

  private func indexKeepingHue(of ground: Color) -> UInt8? {
    ground.xtermIndex(reaching: ratio, on: [strongestInk])
  }

  // MARK: Inks

  private func readableColor(of ink: Ink) -> Color {
    let colors = ink.grounds(among: Ground.allCases).map { self[$0] }
    let wanted = scheme[ink.role]
    return (ink == .rule ? readable.mark(wanted, on: colors) : readable.ink(wanted, on: colors))
      .value
  }

  private func index(of ink: Ink, alsoOn colored: Ground?) -> UInt8 {
    let grounds = ink.grounds(among: Ground.neutral) + [colored].compactMap(\.self)
    let drawn = grounds.map { Color(xtermIndex: index(of: $0)) }
    return self[ink].xtermIndex(reaching: ratio, on: drawn) ?? strongestInk.nearestXtermIndex
  }
}

extension EditorStyle.Ink {
  fileprivate var role: ColorRole {
    switch self {
    case .text: .text
    case .muted: .textMuted
    case .link: .link
    case .primary: .primaryText
    case .accent: .accentText
    case .success: .successText
    case .warning: .warningText
    case .error: .errorText
    case .info: .infoText
    case .keyword: .syntaxKeyword
    case .string: .syntaxString
    case .number: .syntaxNumber
    case .comment: .syntaxComment
    case .function: .syntaxFunction
    case .type: .syntaxType
    case .property: .syntaxProperty
    case .operator: .syntaxOperator
    case .faint, .gutter: .textDisabled
    case .rule: .border
    }
  }

  /// The backgrounds that an editor may draw this ink on.
  fileprivate func grounds(among all: [EditorStyle.Ground]) -> [EditorStyle.Ground] {
    switch self {
    case .gutter: [.page, .cursorLine, .panel]
    case .rule: [.page, .cursorLine, .panel, .menu, .removed].filter(all.contains)
    default: all
    }
  }
}
