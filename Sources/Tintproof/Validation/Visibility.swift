// The rules behind the warnings about colours that cannot be seen, or that change between light
// and dark mode. The validator reports them, and a repair clears them.

extension ColorScheme {
  /// The smallest OKLab distance that people notice.
  static let noticeableDistance: Double = 0.02

  /// The OKLab distance that a fill needs from each surface. A selection covers whole rows, so it
  /// shows at a smaller one.
  static func visibleDistance(for fill: ColorRole) -> Double {
    fill == .selection ? 0.03 : distinctDistance
  }

  /// The surface that `color` is hard to tell from when it is drawn as `fill`, if there is one.
  func surface(hiding color: Color, as fill: ColorRole) -> (role: ColorRole, distance: Double)? {
    Surface.roles.map { (role: $0, distance: color.distance(to: self[$0])) }
      .filter { $0.distance < Self.visibleDistance(for: fill) }
      .min { $0.distance < $1.distance }
  }

  /// A fill for this mode with the hue of one from the other mode. A colour that is readable as
  /// text on the surfaces is also a good fill there.
  func variant(of fill: Color, for tone: Tone) -> Color { companion(tone.text, of: fill) }

  /// The nearest shade of the selection that shows on every surface, and whose label can pass.
  ///
  /// - Parameter label: The label, if it has to stay as it is.
  func visibleSelection(keepingLabel label: Color?) -> Color? {
    OKLab(self[.selection]).nearestShade { color in
      isDistinctFromSurfaces(color)
        && color.contrast(with: label ?? color.label(at: level)) >= level.textRatio
    }
  }
}

extension Theme {
  /// Under this ratio on `background`, a program's coloured output is close to invisible.
  static let visibleANSIRatio: Double = 2

  /// The indexes of the ANSI hues that are hard to see. Black, white and their bright forms are
  /// left out, since one of each pair is meant to be near the background. So are the colours that
  /// the theme keeps on purpose.
  func faintANSIIndexes(in mode: Appearance) -> [Int] {
    guard let colors = ansi[mode] else { return [] }
    return allFaintANSIIndexes(in: mode).filter { !keeps(faint: colors[$0]) }
  }

  /// The faint ANSI colours that the theme keeps on purpose, each once.
  var keptFaintColors: [Color] { faintANSIColors.filter(keeps(faint:)) }

  /// Records that the ANSI colours that are faint now are meant to be, so they get no warning.
  ///
  /// - Returns: A sentence for each mode that has some.
  package mutating func keepFaintANSIColors() -> [String] {
    let sentences = appearances.compactMap(faintANSIMessage)
    let lineage = provenance.lineage?.keeping(faint: faintANSIColors)
    provenance.lineage = lineage
    return sentences
  }

  /// Names the colours of ``faintANSIIndexes(in:)``, if there are any.
  func faintANSIMessage(in mode: Appearance) -> String? {
    let indexes = faintANSIIndexes(in: mode)
    guard !indexes.isEmpty else { return nil }
    let list = indexes.map(String.init).joined(separator: ", ")
    let subject = indexes.count == 1 ? "colour \(list) is" : "colours \(list) are"
    return "ANSI \(subject) under \(Int(Self.visibleANSIRatio)):1 on background in \(mode.rawValue)"
  }

  private func keeps(faint color: Color) -> Bool {
    provenance.lineage?.keeps(faint: color) == true
  }

  private var faintANSIColors: [Color] {
    var seen: Set<Color> = []
    return appearances.flatMap { mode in
      allFaintANSIIndexes(in: mode).compactMap { ansi[mode]?[$0] }
    }
    .filter { seen.insert($0).inserted }
  }

  private func allFaintANSIIndexes(in mode: Appearance) -> [Int] {
    guard let colors = ansi[mode], colors.count == ANSIColors.count else { return [] }
    let background = self[mode][.background]
    return colors.indices.filter {
      (1...6).contains($0 % 8) && colors[$0].contrast(with: background) < Self.visibleANSIRatio
    }
  }

  /// The nearest colour with the hue of `color` that is visible as an ANSI colour.
  func visibleANSIColor(near color: Color, in mode: Appearance) -> Color {
    let requirement = ContrastRequirement(Self.visibleANSIRatio, on: self[mode][.background])
    return requirement.nearest(to: color) ?? requirement.bestExtreme
  }

  /// Whether the theme gives a tone a new hue in `mode`, and leaves the other mode with the old one.
  func isWrittenOnly(_ tone: Tone, in mode: Appearance) -> Bool {
    let fill = tone.fill
    // Written in this mode and not in the other. Most tones fail the first test, which is quickest.
    guard light.origin(of: fill) != dark.origin(of: fill), appearances.contains(mode.opposite),
      self[mode].origin(of: fill) == .written
    else { return false }
    // A mode that lacks the tone draws it exactly like `accent`, which loses its meaning.
    guard self[mode.opposite].contains(fill) else { return true }
    let color = self[mode][fill]
    // A parent may use two hues on purpose, so another shade of its own colour is fine too.
    let replaced = self[mode].entries[self[mode].slot(of: fill)].parentColor
    return !color.hasHue(of: self[mode.opposite][fill]) && replaced.map(color.hasHue) != true
  }
}

extension Color {
  /// Whether both are shades of one hue, or both are close to grey.
  fileprivate func hasHue(of other: Color) -> Bool {
    var one = OKLab(self)
    let two = OKLab(other)
    one.lightness = two.lightness
    if one.distance(to: two) < 0.04 { return true }
    let angle = abs(oklch.hue - other.oklch.hue)
    return min(one.chroma, two.chroma) >= 0.02 && min(angle, 360 - angle) <= 25
  }
}
