import Testing
import Tintproof

struct BuiltInDesignTests {
  static let ids = Theme.builtIn.map(\.id)

  @Test(arguments: ids) func hasNoFindings(id: String) throws {
    #expect(
      ThemeValidator().validate(try theme(id))
        == ValidationReport(checkedPairCount: 80, passingPairCount: 80))
  }

  @Test(arguments: ids, Appearance.allCases)
  func statusesHaveRoomToSpareWithAnyVision(id: String, mode: Appearance) throws {
    let scheme = try theme(id)[mode]
    for roles in [Tone.statuses.map(\.fill), Tone.statuses.map(\.text)] {
      let colors = roles.map { scheme[$0] }
      let simulated = [ColorVision.protan, .deutan, .tritan].map { vision in
        colors.map { $0.simulating(vision) }
      }
      #expect(([colors] + simulated).allSatisfy { smallestGap(in: $0) >= 0.06 }, "\(roles)")
    }
  }

  @Test(arguments: ids, Appearance.allCases)
  func surfacesBordersAndShadowsShow(id: String, mode: Appearance) throws {
    let scheme = try theme(id)[mode]
    let surfaces = Surface.all.map { scheme[$0.role] }
    #expect(smallestGap(in: surfaces) >= 0.025)
    #expect(surfaces.allSatisfy { $0.distance(to: scheme[.border]) >= 0.07 })
    #expect(surfaces.allSatisfy { $0.luminance > scheme[.shadow].luminance })
  }

  @Test func eachHasShapesAndTypeOfItsOwn() {
    #expect(Set(Theme.builtIn.map(\.components)).count == 5)
    #expect(Set(Theme.builtIn.map(\.typography)).count == 5)
  }

  private func theme(_ id: String) throws -> Theme {
    try #require(Theme.builtIn.first { $0.id == id })
  }

  private func smallestGap(in colors: [Color]) -> Double {
    colors.indices.flatMap { first in colors[..<first].map(colors[first].distance) }.min() ?? 0
  }

  /// The computed minimum of 0.03 is too little when the two tints also have nearly the same hue.
  @Test(arguments: ids, Appearance.allCases)
  func thePrimaryTintDoesNotLookLikeAnError(id: String, mode: Appearance) throws {
    let scheme = try theme(id)[mode]
    #expect(scheme[.primaryTint].distance(to: scheme[.errorTint]) >= 0.04)
  }
}
