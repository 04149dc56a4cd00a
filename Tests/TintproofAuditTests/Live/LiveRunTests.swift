import Testing
import Tintproof
import TintproofAudit
import TintproofSystem
import TintproofViews

struct LiveRunTests {
  /// The run keeps two screens of 20 cells.
  private func run(cellLimit: Int) throws -> LiveRun.Outcome {
    var plan = LiveRun.Plan(
      command: ["/bin/sh", "-c", "printf Name; read a"], size: Size(width: 10, height: 2),
      script: Script(awaitedText: "Name", keys: Keystroke.list(in: "x")), timeout: nil,
      palette: .typical(.dark))
    plan.cellLimit = cellLimit
    return try LiveRun.run(plan, environment: ProcessEnvironment([:]))
  }

  @Test func theCellsOfAllScreensCountTowardsOneLimit() throws {
    #expect(try run(cellLimit: 40).screens.count == 2)
    let error = #expect(throws: CaptureError.self) { try run(cellLimit: 39) }
    #expect(error?.reason.contains("limit of 39 cells") == true)
  }
}
