import Testing
import TintproofDemo
import TintproofTesting
import TintproofUI

@MainActor
struct MonitorTests {
  @Test(arguments: [false, true])
  func itFollowsTheClockUnlessMotionIsReduced(reducesMotion: Bool) {
    let screen = TestScreen.demo(at: .monitor, reducesMotion: reducesMotion)
    let before = screen.text
    screen.advance(by: .seconds(1))
    #expect((screen.text == before) == reducesMotion)
  }

  @Test func processesAreSortedAndFiltered() throws {
    let screen = TestScreen.demo(at: .monitor)
    #expect(try screen.point(of: "swift-build").y < screen.point(of: "nginx").y)
    screen.click(at: try screen.point(of: "PID"))
    #expect(try screen.point(of: "nginx").y < screen.point(of: "swift-build").y)
    try screen.focus("filter")
    screen.type("DEPLOY")
    #expect(screen.text.contains("3 processes") && !screen.text.contains("nginx"))
  }

  @Test func theNameStaysWhileTheOtherColumnsScroll() throws {
    let screen = TestScreen.demo(at: .monitor, width: 57, height: 24)
    let name = try screen.point(of: "swift-build")
    #expect(!screen.text.contains("-c release"))
    try screen.focus("processes")
    for _ in 0..<5 { screen.press(.right) }
    #expect(try screen.point(of: "swift-build") == name && screen.text.contains("-c release"))
  }

  @Test func theMenuPausesAndEndsAProcess() throws {
    let screen = TestScreen.demo(at: .monitor)
    screen.rightClick(at: try screen.point(of: "redis-server"))
    screen.press(.enter)
    #expect(try screen.point(of: "Paused").y == screen.point(of: "redis-server").y)
    screen.press("m")
    screen.click(at: try screen.point(of: "End redis-server"))
    #expect(screen.text.contains("16 processes") && !screen.text.contains("redis"))
  }
}
