import Tintproof
import TintproofViews

extension FillStyle {
  /// What fills a badge or chip of `tone`. Where surfaces have no colour a tint would not show, so
  /// the fill is solid.
  @MainActor
  func ground(for tone: Tone, in environment: EnvironmentValues) -> Ground {
    self == .tinted && environment.paintsSurfaces ? .surface(.tint(tone)) : .fill(tone)
  }
}
