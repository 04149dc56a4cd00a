/// The colours that still read as one status: its ideal, and how far hue and lightness may go.
struct StatusRange {
  let ideal: OKLCH
  private let otherHues: [Double]
  private let lightnessSteps: ClosedRange<Int>

  private static let step: Double = 0.04

  /// In the order of ``Tone/statuses``. Their lightnesses differ, which shows with any vision.
  static func all(in appearance: Appearance) -> [StatusRange] {
    switch appearance {
    case .light:
      [
        StatusRange(0.49, 0.115, hue: 160, or: [145, 175], steps: -6...3),
        StatusRange(0.8, 0.165, hue: 78, or: [62, 95], steps: -2...2),
        StatusRange(0.47, 0.19, hue: 25, or: [10, 33], steps: -5...3),
        StatusRange(0.53, 0.135, hue: 245, or: [228, 215], steps: -5...3),
      ]
    case .dark:
      [
        StatusRange(0.8, 0.15, hue: 158, or: [145, 175], steps: -2...3),
        StatusRange(0.84, 0.15, hue: 80, or: [62, 98], steps: -2...2),
        StatusRange(0.7, 0.175, hue: 22, or: [8, 32], steps: -2...2),
        StatusRange(0.75, 0.12, hue: 240, or: [220, 262], steps: -2...3),
      ]
    }
  }

  private init(
    _ lightness: Double, _ chroma: Double, hue: Double, or otherHues: [Double],
    steps: ClosedRange<Int>
  ) {
    ideal = OKLCH(lightness: lightness, chroma: chroma, hue: hue)
    self.otherHues = otherHues
    lightnessSteps = steps
  }

  var colors: [Color] {
    ([ideal.hue] + otherHues).flatMap { hue in
      lightnessSteps.map { steps in
        let lightness = ideal.lightness + Double(steps) * Self.step
        return Color(keepingHueOf: OKLCH(lightness: lightness, chroma: ideal.chroma, hue: hue))
      }
    }
  }
}
