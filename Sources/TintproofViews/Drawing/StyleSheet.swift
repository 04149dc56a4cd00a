import Tintproof

/// What a cell is drawn with, in roles. Each case maps to a pair that is checked or exempt, which is
/// what keeps every screen readable. The exceptions are `swatch`, which takes no text, and `raw`.
enum Paint: Equatable {
  case ink(Ink)
  case stroke(Stroke)
  /// Part of a cell in the colour of another ground, such as the end cap of a button.
  case edge(Ground)
  /// A block of one series of a chart, with the rest of its cell in the colour of another.
  case boundary(Stroke, under: Stroke)
  case shadow
  case behindDialog
  case swatch(Color)
  /// Another program's colours, which are moved until they pass.
  case raw(RawColors)

  func pair(on ground: Ground) -> ColorPair? {
    switch self {
    case .ink(let ink): ColorPair(ink, on: ground)
    case .stroke(let stroke): ColorPair(stroke, on: ground)
    case .edge(let inner): .edge(of: inner, on: ground)
    case .boundary(let lower, let upper): .boundary(of: lower, under: upper)
    case .shadow: .shadow(on: ground)
    case .behindDialog: .behindDialog
    case .swatch, .raw: nil
    }
  }
}

/// Turns roles into the colours of one theme, appearance and depth.
@MainActor
final class StyleSheet {
  let theme: Theme
  let appearance: Appearance
  let colors: ColorScheme
  let depth: ColorDepth
  let vision: ColorVision?
  let terminalBackground: Color?
  /// Whether the cells go among ordinary output, where the page is the terminal's own background.
  let isAmongOutput: Bool
  /// That background, if it is known and can take text. Otherwise the theme's page is painted.
  private let page: TerminalPage?

  /// Whether the page is left in the terminal's own background, which may be translucent.
  private let leavesBackground: Bool

  private lazy var indexed: IndexedColors = Self.indexedColors(for: colors, level: theme.level)
  private lazy var seriesIndexes: [Stroke: UInt8] = chooseSeriesIndexes()
  private lazy var rawColors: RawColorCache = .shared(theme: theme, appearance: appearance)

  /// Choosing 256-colour indexes costs more than drawing a frame, so the last few are kept.
  private static var recent: [(colors: ColorScheme, level: ContrastLevel, chosen: IndexedColors)] =
    []

  init(
    theme: Theme, appearance: Appearance, depth: ColorDepth, vision: ColorVision?,
    terminalBackground: Color?, isAmongOutput: Bool = false
  ) {
    self.theme = theme
    self.appearance = theme.appearance(for: appearance)
    self.vision = vision
    self.terminalBackground = terminalBackground
    self.isAmongOutput = isAmongOutput
    colors = theme[self.appearance]
    if isAmongOutput, vision == nil, let terminalBackground {
      page = TerminalPage(background: terminalBackground, colors: colors, level: theme.level)
    } else {
      page = nil
    }
    // If the terminal has not reported its colours, only its default ones are known to be readable.
    let needsReport = theme.followsTerminal || isAmongOutput
    self.depth = needsReport && terminalBackground == nil ? depth.limited(to: .basic) : depth
    leavesBackground =
      theme.followsTerminal && !isAmongOutput && vision == nil
      && colors[.background] == terminalBackground
  }

  var paintsSurfaces: Bool { depth == .truecolor || depth == .indexed }

  func style(_ paint: Paint, on ground: Ground, attributes: TextAttributes) -> CellStyle {
    if case .raw(let raw) = paint { return style(raw, on: ground, attributes: attributes) }
    if case .boundary(let lower, let upper) = paint {
      // Each part must have just the colour of the cells beside it, at 256 colours too.
      return CellStyle(
        foreground: self.style(.stroke(lower), on: ground, attributes: []).foreground,
        background: self.style(.stroke(upper), on: ground, attributes: []).foreground,
        pair: paint.pair(on: ground))
    }
    var style = paintedStyle(paint, on: ground, attributes: attributes)
    if let page, paintsSurfaces { return moved(style, onto: page) }
    guard leavesBackground, paintsSurfaces, let pair = style.pair, pair.background == .background
    else { return style }
    style.background = .terminalDefault
    // The index was chosen for the background rounded to 256 colours. Check it against the exact one.
    if case .indexed(let index) = style.foreground, let ratio = pair.requiredRatio(at: theme.level)
    {
      style.foreground = .indexed(colors[.background].xtermIndex(near: index, reaching: ratio))
    }
    return style
  }

  /// The terminal's own colour, if that is what shows in place of `ground`.
  func terminalColor(behind ground: Ground) -> Color? {
    paintsSurfaces && ground.role == .background ? page?.background : nil
  }

  /// Whatever has a background of its own stays the pair that was checked.
  private func moved(_ painted: CellStyle, onto page: TerminalPage) -> CellStyle {
    // A scrim would be a box among the other output, so what is behind a dialog only fades.
    let disabled = ColorPair(Ink.disabled, on: .surface(.background))
    guard let pair = painted.pair == .behindDialog ? disabled : painted.pair,
      pair.background == .background
    else { return painted }
    var style = painted
    style.background = .terminalDefault
    style.foreground =
      depth == .indexed
      ? .indexed(page.index(of: pair, chosen: indexed[pair].foreground))
      : .rgb(page.color(of: pair))
    return style
  }

  /// The style with its background painted, whatever the theme.
  func paintedStyle(_ paint: Paint, on ground: Ground, attributes: TextAttributes) -> CellStyle {
    var style = CellStyle(attributes: attributes, pair: paint.pair(on: ground))
    if !paintsSurfaces {
      applyTerminalColors(to: &style, paint: paint, ground: ground)
    } else if case .swatch(let color) = paint {
      style.background = simulated(
        depth == .indexed ? .indexed(color.nearestXtermIndex) : .rgb(color))
      style.foreground = style.background
    } else if let pair = style.pair, depth == .indexed {
      let (foreground, background) = indexed[pair]
      style.foreground = simulated(.indexed(foreground))
      style.background = simulated(.indexed(background))
    } else if let pair = style.pair {
      let (foreground, background) = colors.colors(of: pair)
      style.foreground = simulated(.rgb(foreground))
      style.background = simulated(.rgb(background))
    }
    return style
  }

  private func style(_ raw: RawColors, on ground: Ground, attributes: TextAttributes) -> CellStyle {
    guard paintsSurfaces else {
      // The program's background becomes reverse video, as a fill does.
      let attributes = raw.background == nil ? attributes : attributes.union(.reverse)
      return style(.ink(raw.isDim ? .muted : .text), on: ground, attributes: attributes)
    }
    let pair = ColorPair(Ink.text, on: ground)
    var exact = colors.colors(of: pair)
    let isLeft = (leavesBackground || page != nil) && pair.background == .background
    if isLeft, let page { exact = (page.color(of: pair), page.background) }
    let own: CellColor =
      depth == .indexed && !isLeft ? .indexed(indexed[pair].background) : .rgb(exact.background)
    let defaults = RawColorCache.Defaults(
      text: exact.foreground, background: own.known ?? exact.background)
    let drawn = rawColors.pair(for: raw, defaults: defaults, isIndexed: depth == .indexed)
    return CellStyle(
      foreground: simulated(drawn.foreground),
      background: simulated(drawn.background ?? (isLeft ? .terminalDefault : own)),
      attributes: attributes)
  }

  /// The terminal's palette is unknown, so text keeps its default colours and only marks get a hue.
  private func applyTerminalColors(to style: inout CellStyle, paint: Paint, ground: Ground) {
    guard case .surface = ground, ground.role != .selection else {
      style.attributes.formSymmetricDifference(.reverse)
      return
    }
    switch paint {
    case .ink(.disabled), .behindDialog: style.attributes.insert(.dim)
    case .stroke(let stroke) where depth == .basic:
      let tone = stroke == .focus ? .primary : stroke.tone
      let series = stroke.role.group == .charts ? seriesIndexes[stroke] : nil
      // A series cannot take another hue, which belongs to another series.
      let index =
        tone.map(ansiIndex).flatMap(visibleIndex)
        ?? series.flatMap { visibleIndex(for: $0) == $0 ? $0 : nil }
      style.foreground = index.map(CellColor.indexed) ?? .terminalDefault
    default: break
    }
  }

  /// Status tones take their customary ANSI colour, and other tones the one nearest in hue.
  private func ansiIndex(for tone: Tone) -> UInt8 {
    if let index = Self.statusIndexes[tone] { return index }
    return nearestIndex(to: tone.fill, excluding: []) ?? 4
  }

  /// ANSI blue is nearly invisible on a dark background, and an 8-colour terminal has no bright
  /// blue. So cyan takes its place there, and the text's own colour if the background is unknown.
  private func visibleIndex(for index: UInt8) -> UInt8? {
    let (blue, cyan): (UInt8, UInt8) = (4, 6)
    guard isAmongOutput, index == blue else { return index }
    return terminalBackground.map { Appearance(background: $0) == .dark ? cyan : blue }
  }

  /// Each series takes the nearest hue that is still free. There are six, and the bright forms are
  /// often too faint, so the seventh series has the text's colour and the eighth that of the first.
  private func chooseSeriesIndexes() -> [Stroke: UInt8] {
    var indexes: [Stroke: UInt8] = [:]
    for series in (1...Self.ansiHues.count).map(Stroke.chart) {
      indexes[series] = nearestIndex(to: series.role, excluding: Set(indexes.values))
    }
    indexes[.chart(8)] = indexes[.chart(1)]
    return indexes
  }

  private func nearestIndex(to role: ColorRole, excluding taken: Set<UInt8>) -> UInt8? {
    let hue = colors[role].oklch.hue
    return Self.ansiHues.filter { !taken.contains($0.index) }
      .min { hueGap($0.hue, hue) < hueGap($1.hue, hue) }?.index
  }

  private static let statusIndexes: [Tone: UInt8] = [.error: 1, .success: 2, .warning: 3, .info: 6]

  /// The OKLCH hues of red, green, yellow, blue, magenta and cyan in common palettes.
  private static let ansiHues: [(index: UInt8, hue: Double)] = [
    (1, 25), (2, 145), (3, 85), (4, 260), (5, 325), (6, 200),
  ]

  private func hueGap(_ first: Double, _ second: Double) -> Double {
    min(abs(first - second), 360 - abs(first - second))
  }

  private func simulated(_ color: CellColor) -> CellColor {
    guard let vision, let result = color.known?.simulating(vision) else { return color }
    return depth == .indexed ? .indexed(result.nearestXtermIndex) : .rgb(result)
  }

  private static func indexedColors(for colors: ColorScheme, level: ContrastLevel) -> IndexedColors
  {
    if let known = recent.first(where: { $0.level == level && $0.colors == colors }) {
      return known.chosen
    }
    let chosen = IndexedColors(colors, level: level)
    recent = [(colors, level, chosen)] + recent.prefix(7)
    return chosen
  }
}

extension ColorDepth {
  /// Whichever of the two has fewer colours.
  func limited(to other: ColorDepth) -> ColorDepth {
    [.mono, .basic, .indexed].first { $0 == self || $0 == other } ?? .truecolor
  }
}
