/// The 240 colours that are the same in every 256-colour terminal. Indexes 0–15 are left out,
/// because people change them.
enum XtermPalette {
  struct Entry {
    let index: UInt8
    let lab: OKLab
    let chroma: Double
    let luminance: Double
    let isGray: Bool

    /// Whether black or white text passes on it.
    func takesText(at level: ContrastLevel) -> Bool {
      max(ContrastRatio.between(luminance, 0), ContrastRatio.between(luminance, 1))
        >= level.textRatio
    }
  }

  static let entries: [Entry] = (UInt8(16)...255).map { index in
    let color = Color(xtermIndex: index)
    let lab = OKLab(color)
    return Entry(
      index: index, lab: lab, chroma: lab.chroma, luminance: color.luminance,
      isGray: color.red == color.green && color.green == color.blue)
  }
}

extension Color {
  private static let xtermDefaults: [UInt32] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
    0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
  ]

  /// The colour at an index of the 256-colour palette. Indexes 16–255 are the same everywhere;
  /// for 0–15, which people change, this gives xterm's defaults.
  public init(xtermIndex index: UInt8) {
    func level(_ step: UInt8) -> UInt8 { step == 0 ? 0 : 55 + 40 * step }
    switch index {
    case ..<16:
      self.init(rgb: Self.xtermDefaults[Int(index)])
    case ..<232:
      let cube = index - 16
      self.init(red: level(cube / 36), green: level(cube / 6 % 6), blue: level(cube % 6))
    default:
      let gray = 8 + 10 * (index - 232)
      self.init(red: gray, green: gray, blue: gray)
    }
  }

  /// The index in 16–255 that looks most like this colour, for swatches. It ignores contrast:
  /// ``IndexedColors`` chooses for anything that must be read.
  package var nearestXtermIndex: UInt8 {
    let lab = OKLab(self)
    var nearest = (index: UInt8(16), distance: Double.infinity)
    for entry in XtermPalette.entries {
      let distance = entry.lab.squaredDistance(to: lab)
      if distance < nearest.distance { nearest = (entry.index, distance) }
    }
    return nearest.index
  }
}

extension ContrastRequirement {
  /// The passing colour of indexes 16–255 that is nearest to `source`, or `nil` if none passes.
  package func nearestIndexed(to source: Color) -> Color? {
    let origin = OKLab(source)
    return (UInt8(16)...255).lazy.map(Color.init(xtermIndex:)).filter(isMet)
      .map { (color: $0, distance: OKLab($0).squaredDistance(to: origin)) }
      .min { $0.distance < $1.distance }?.color
  }
}

extension Color {
  /// `index` if it has `ratio` against this colour, or else the nearest from 16 up that has.
  package func xtermIndex(near index: UInt8, reaching ratio: Double) -> UInt8 {
    let wanted = Color(xtermIndex: index)
    let requirement = ContrastRequirement(ratio, on: self)
    guard !requirement.isMet(by: wanted) else { return index }
    return requirement.nearestIndexed(to: wanted)?.nearestXtermIndex ?? index
  }
}
