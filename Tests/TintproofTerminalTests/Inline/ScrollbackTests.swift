import Foundation
import TerminalProbe
import TestSupport
import Testing
import TintproofViews

/// tmux is the oracle: its history and screen must be what was printed, and then the live region.
@Suite(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
struct ScrollbackTests {
  /// `TINTPROOF_INLINE_SEEDS=200` makes a long run.
  private static let seeds: Range<UInt64> =
    0..<(ProcessInfo.processInfo.environment["TINTPROOF_INLINE_SEEDS"].flatMap { UInt64($0) } ?? 3)

  @Test(.serialized, arguments: seeds)
  func aSeededRunLeavesExactlyWhatWasPrinted(seed: UInt64) async throws {
    var generator = SeededGenerator(seed: seed)
    func pick(_ range: Range<Int>) -> Int { .random(in: range, using: &generator) }
    func size() -> Size { Size(width: pick(16..<90), height: pick(3..<24)) }
    let keys = Array("0123579ttccppppssen")
    let pane = try await InlinePane(
      size: size(), earlier: pick(0..<2) * pick(0..<30), unfinished: ["", "no end"][pick(0..<2)])
    for _ in 0..<14 {
      switch pick(0..<12) {
      case 0, 1: try await pane.resize(to: size())
      case 2: try await pane.resize(to: size(), size(), size())
      case 3: try await pane.suspendAndResume()
      default: try await pane.press(String(keys[pick(0..<keys.count)]))
      }
      // With no region on the screen, nothing shows that the probe has seen the last resize.
      if pane.scene.rows(in: pane.size).isEmpty { try await pane.press("s2") }
    }
    switch seed % 5 {
    case 0: try pane.tmux.press("Enter")
    case 1: try pane.send(signal: SIGTERM)
    case 2:
      try pane.tmux.type("!")
      pane.scene.printed += ["last view", "last words"]
    case 3: try pane.tmux.press("C-c")
    default: try pane.tmux.type("Q")
    }
    let rest = try await pane.shellOutput()
    if seed % 5 == 2 {
      #expect(rest.first?.hasSuffix("the probe trapped") == true)
    } else {
      // The probe's last line or the shell's word on the signal, and then its prompt.
      #expect(rest.count <= 2)
    }
    #expect(try pane.tmux.isRestored())
  }

  @Test(arguments: ["t", "tc"])
  func aRegionThatAResizePushesIntoTheHistoryIsTakenBack(keys: String) async throws {
    let pane = try await InlinePane(size: Size(width: 80, height: 10))
    try await pane.press(keys)
    try await pane.resize(to: Size(width: 16, height: 4))
    // Growing by more rows than the history has crashes tmux, if they were taken back carelessly.
    try await pane.resize(to: Size(width: 16, height: 60))
    try await pane.press("p")
  }

  @Test func aRegionThatFillsTheWindowSurvivesEachKindOfResizeAndCtrlZ() async throws {
    let pane = try await InlinePane(earlier: 12)
    try await pane.press("tc")
    for (width, height) in [(20, 10), (70, 10), (70, 4), (70, 20)] {
      try await pane.resize(to: Size(width: width, height: height))
      try await pane.press("ps")
    }
    try await pane.suspendAndResume()
  }

  /// As over ssh, where tmux cannot be asked and the rewrapping has to be worked out.
  @Test(arguments: ["6", "6c"])
  func theRegionIsFoundAfterARewrapWithoutAskingTmux(keys: String) async throws {
    let pane = try await InlinePane(
      size: Size(width: 60, height: 24), earlier: 30, environment: ["-u", "TMUX"])
    try await pane.press(keys)
    try await pane.resize(to: Size(width: 25, height: 24))
    try await pane.press("p")
    try await pane.resize(to: Size(width: 70, height: 12))
  }

  @Test func aCrashErasesTheRegionAndShowsItsMessage() async throws {
    let pane = try await InlinePane()
    try await pane.press("p7c")
    try pane.tmux.type("!")
    let lines = try await pane.shellOutput()
    #expect(lines.starts(with: ["last view", "last words"]))
    #expect(lines[2].hasSuffix("Fatal error: the probe trapped"))
    #expect(try pane.tmux.isRestored())
  }

  @Test(arguments: [SIGTERM, SIGHUP])
  func aSignalErasesTheRegion(signal: Int32) async throws {
    let pane = try await InlinePane(unfinished: "no end")
    try await pane.press("stcA")
    try pane.send(signal: signal)
    #expect(try await pane.shellOutput().count == 2)
    #expect(try pane.tmux.isRestored())
  }

  @Test func aChildsOutputGoesAboveTheRegion() async throws {
    let pane = try await InlinePane()
    try await pane.press("p5c")
    pane.scene.printed.append("from the child")
    try await pane.press("h")
    try await pane.press("s")
  }

  @Test func printAndPrintedViewsKeepTheirOrder() async throws {
    let pane = try await InlinePane()
    pane.scene.printed += ["first", "second", "third"]
    try await pane.press("o")
  }

  @Test func whatAThreadPrintsAppearsWhileTheAppIsIdle() async throws {
    let pane = try await InlinePane()
    pane.scene.printed.append("from a thread")
    try await pane.press("b")
  }

  @Test func clicksAreCountedFromTheTopOfTheRegion() async throws {
    let pane = try await InlinePane(arguments: "mouse")
    try await pane.press("pppppp")
    // The region has the last three of ten rows.
    try await pane.press("n")
    try pane.tmux.type("\u{1b}[<0;5;9M")
    try await pane.tmux.wait(for: "press:4,1")
  }

  @Test func showsEveryCellOfARunOfFrames() async throws {
    let tmux = try await Tmux(columns: 50, rows: 16)
    try tmux.start("env", "-u", "TMUX", "LANG=C.UTF-8", probePath, "inline", "random")
    for step in 0..<24 {
      let frame = Scene.random.frame(size: Size(width: 50, height: 16 - step % 3), step: step)
      let wanted = CapturedCell.rows(of: frame) + Array(repeating: [], count: step % 3)
      var shown: [[CapturedCell]] = []
      try await waitUntil("step \(step), not \(zip(shown, wanted).filter(!=).prefix(1))") {
        shown = CapturedCell.rows(ofCapture: try tmux.styledScreen())
        return shown == wanted
      }
      try tmux.type("n")
    }
  }
}
