import TestSupport
import Testing
import Tintproof

struct ContrastRequirementTests {
  @Test func theNearestGrayOnWhiteIsTheFirstThatPasses() {
    #expect(ContrastRequirement(4.5, on: .white).nearest(to: "#aaaaaa") == "#767676")
  }

  @Test func findsTheNarrowStretchBetweenBlackAndWhite() throws {
    let requirement = ContrastRequirement(4.58, on: .black, .white, .white)
    for source in ["#ffff00", "#000080", "#ffffff", "#ff0000"] as [Color] {
      #expect(requirement.isMet(by: try #require(requirement.nearest(to: source))))
    }
    #expect(ContrastRequirement(4.59, on: .black, .white, .white).nearest(to: .white) == nil)
  }

  @Test func keepsTheHueAndStopsAtTheRatio() throws {
    var generator = SeededGenerator(seed: 3)
    for ground in ["#ffffff", "#15171c"] as [Color] {
      let requirement = ContrastRequirement(4.5, on: ground)
      for _ in 0..<300 {
        let source = Color.random(using: &generator)
        let color = try #require(requirement.nearest(to: source))
        if requirement.isMet(by: source) {
          #expect(color == source)
        } else {
          #expect((4.5..<4.6).contains(color.contrast(with: ground)), "\(source)")
          #expect(source.oklch.chroma < 0.05 || color.hueShift(from: source) < 3, "\(source)")
        }
      }
    }
  }

  @Test func findsAColorWheneverSomeGrayPasses() {
    var generator = SeededGenerator(seed: 4)
    let grays = (0...255).map { Color(red: $0, green: $0, blue: $0) }
    for ratio in [3, 4.5, 7] {
      for _ in 0..<150 {
        let colors = (0..<4).map { _ in Color.random(using: &generator) }
        let requirement = ContrastRequirement(ratio, on: colors[0], colors[1], colors[2])
        let found = requirement.nearest(to: colors[3])
        #expect(found.map(requirement.isMet) ?? !grays.contains(where: requirement.isMet))
      }
    }
  }
}
