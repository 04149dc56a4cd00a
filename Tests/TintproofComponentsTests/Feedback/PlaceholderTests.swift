import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PlaceholderTests {
  @Test(arguments: [false, true])
  func aSkeletonShimmersUnlessMotionIsReduced(isStill: Bool) {
    let screen = TestScreen(Skeleton(), options: ViewOptions(depth: .mono, reducesMotion: isStill))
    screen.advance(by: .milliseconds(400))
    #expect(screen.text.contains("▒") != isStill && screen.isAnimating != isStill)
  }

  @Test func anEmptyStateOffersItsAction() {
    let screen = TestScreen(EmptyState("Timed out", tone: .error) { Button("Retry") {} })
    #expect(screen.text.contains("✗") && screen.focused?.label == "Retry")
  }
}
