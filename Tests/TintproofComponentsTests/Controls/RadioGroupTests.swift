import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct RadioGroupTests {
  private let plan: Box<String> = Box("Gone")

  private func screen() -> TestScreen {
    TestScreen(
      VStack {
        RadioGroup("Plan", selection: plan.binding, options: ["Starter", "Team"])
        Button("Next") {}
      })
  }

  @Test func arrowsMoveThroughWithoutChoosing() {
    let screen = screen()
    screen.press(.down, .down)
    #expect(screen.focused?.label == "Next")
    #expect(plan.value == "Gone")
  }

  @Test(arguments: [Key.space, .enter])
  func aKeyChooses(key: Key) {
    let screen = screen()
    screen.press(.down, key)
    #expect(plan.value == "Team")
    #expect(screen.focused?.value == "Team")
  }

  @Test(arguments: [(0, "Gone"), (1, "Starter"), (2, "Team")])
  func aClickChoosesItsRow(row: Int, chosen: String) {
    screen().click(at: Point(x: 1, y: row))
    #expect(plan.value == chosen)
  }
}
