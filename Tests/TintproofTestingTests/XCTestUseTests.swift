import TintproofTesting
import TintproofViews
import XCTest

/// The driver must not need Swift Testing.
final class XCTestUseTests: XCTestCase {
  @MainActor
  func testDrivesAndChecksAView() async throws {
    var presses = 0
    let screen = TestScreen(Text("Ready").identifier("status").onKey("r") { presses += 1 })
    screen.press("r")
    XCTAssertEqual(presses, 1)
    XCTAssertEqual(try screen.control("status").label, "Ready")
    try screen.assertReadable()
    XCTAssertThrowsError(try screen.control("missing"))
  }
}
