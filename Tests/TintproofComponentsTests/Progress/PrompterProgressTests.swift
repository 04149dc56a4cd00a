import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PrompterProgressTests {
  private struct DiskFull: Error, CustomStringConvertible {
    let description: String = "the disk\nis full"
  }

  /// Holds work until it is opened, or until the work is cancelled.
  private struct Gate {
    private let signal = AsyncStream<Void>.makeStream()

    func open() { signal.continuation.yield() }

    func wait() async {
      for await _ in signal.stream { return }
    }
  }

  private let terminal: TestTerminal = TestTerminal(size: Size(width: 60, height: 10))
  private let gate: Gate = Gate()

  @Test func aSpinnerReturnsTheResultAndLeavesOneLine() async throws {
    let run = terminal.start { [gate] in
      try await Prompter().spinner("Indexing") { progress in
        progress.detail = "Plan.swift"
        await gate.wait()
        progress.summary = "412 files"
        return 412
      }
    }
    try await terminal.wait(for: "Indexing   Plan.swift")
    try terminal.assertReadable()
    gate.open()
    #expect(try await run.value == 412)
    #expect(terminal.scrollback == ["✓ Indexing   412 files"])
    #expect(terminal.liveText.isEmpty)
  }

  @Test func aBarCountsReportsFromManyThreads() async throws {
    let run = terminal.start { [gate] in
      try await Prompter().progress("Uploading", total: 40_000) { progress in
        await withDiscardingTaskGroup { group in
          for _ in 0..<3 { group.addTask { for _ in 0..<10_000 { progress.advance() } } }
        }
        await gate.wait()
        return progress.completed
      }
    }
    try await terminal.wait(for: "75%")
    try terminal.assertReadable()
    gate.open()
    #expect(try await run.value == 30_000)
    #expect(terminal.scrollback == ["✓ Uploading"])
  }

  @Test func aFailedStepRethrowsAndSkipsTheRest() async throws {
    let run = terminal.start { [gate] in
      try await Prompter().steps(["Test", "Build image", "Push"]) { steps in
        try await steps.run("Test") { $0.summary = "3 passed" }
        try await steps.run("Build image") { _ in
          await gate.wait()
          throw DiskFull()
        }
      }
    }
    try await terminal.wait(for: "⠋ Build image\n○ Push")
    #expect(terminal.scrollback == ["✓ Test          3 passed"])
    gate.open()
    await #expect(throws: DiskFull.self) { try await run.value }
    #expect(
      terminal.scrollback == [
        "✓ Test          3 passed", "✗ Build image   the disk is full", "○ Push          skipped",
      ])
  }

  @Test func cancellingTheCallerCancelsTheWork() async throws {
    let run = terminal.start {
      try await Prompter().spinner("Waiting") { _ in try await Task.sleep(for: .seconds(600)) }
    }
    try await terminal.wait(for: "Waiting")
    run.cancel()
    await #expect(throws: CancellationError.self) { try await run.value }
    #expect(terminal.scrollback == ["▲ Waiting   cancelled"])
  }

  @Test func controlCThrowsEvenIfTheWorkReturns() async throws {
    let run = terminal.start { [gate] in
      try await Prompter().spinner("Waiting") { _ in await gate.wait() }
    }
    try await terminal.wait(for: "Waiting")
    try await terminal.press(.control("c"))
    await #expect(throws: PromptError.cancelled) { try await run.value }
    #expect(terminal.scrollback == ["▲ Waiting   cancelled"])
  }

  @Test(arguments: [TestTerminal.Mode.interactive, .noTerminal])
  func workPrintsInOrderAndItsTextStaysText(mode: TestTerminal.Mode) async throws {
    let terminal = TestTerminal(mode: mode)
    try await terminal.start {
      try await Prompter().spinner("Building") { progress in
        for line in 1...600 { progress.print("line \(line)") }
        progress.print { Text("a view").bold() }
        progress.print("")
        progress.print("  \u{1b}[2J")
      }
    }.value
    let printed = terminal.scrollback.filter { !$0.contains("Building") }
    #expect(printed == (1...600).map { "line \($0)" } + ["a view", "", "  ␛[2J"])
    #expect(terminal.scrollback.last?.contains("Building") == true)
  }

  @Test func progressInsideOtherWorkJoinsItsList() async throws {
    let run = terminal.start { [gate] in
      try await Prompter().spinner("Outer") { _ in
        try await Prompter().spinner("Inner") { _ in await gate.wait() }
      }
    }
    try await terminal.wait(for: "⠋ Outer\n⠋ Inner")
    gate.open()
    try await run.value
    #expect(terminal.scrollback == ["✓ Inner", "✓ Outer"])
  }

  @Test(arguments: [TestTerminal.Mode.noTerminal, .lineByLine])
  func plainOutputIsAFewLines(mode: TestTerminal.Mode) async throws {
    let terminal = TestTerminal(mode: mode)
    let run = terminal.start { [gate] in
      try await Prompter().steps(["Upload", "Check", "Switch"]) { steps in
        try await steps.run("Upload", total: 1_000) { progress in
          progress.completed = 500
          await gate.wait()
          for _ in 0..<200 { progress.advance() }
          progress.summary = "2 files"
        }
        try await steps.run("Check") { _ in throw DiskFull() }
      }
    }
    try await terminal.wait(for: "50%")
    gate.open()
    await #expect(throws: DiskFull.self) { try await run.value }
    #expect(
      terminal.scrollback == [
        "Upload...", "Upload: 50%", "Upload: done (2 files)", "Check...",
        "Check: failed (the disk is full)", "Switch: skipped",
      ])
  }

  @Test func inASCIIWithReducedMotionTheSpinnerStandsStill() async throws {
    let options = ViewOptions(depth: .mono, locale: "de", glyphSet: .ascii, reducesMotion: true)
    let run = terminal.start { [gate] in
      try await Prompter(options: options).steps(["Bauen", "Testen"]) { steps in
        try await steps.run("Bauen") { _ in await gate.wait() }
      }
    }
    try await terminal.wait(for: "| Bauen\no Testen")
    let before = terminal.liveText
    terminal.advance(by: Theme.standard.motion.fast)
    #expect(terminal.liveText == before)
    gate.open()
    try await run.value
    #expect(terminal.scrollback.first == "v Bauen")
    #expect(terminal.scrollback.last?.hasSuffix("bersprungen") == true)
  }

  @Test(arguments: [1, 4, 24], [0, -1, Double.nan, .infinity])
  func oddTotalsAndNarrowWindowsAreSurvived(width: Int, total: Double) async throws {
    let terminal = TestTerminal(size: Size(width: width, height: 1))
    try await terminal.start {
      try await Prompter().progress("A title that is far too long", total: total) { progress in
        progress.advance(by: .infinity)
        progress.summary = "48 MB"
        try await Task.sleep(for: .milliseconds(80))
      }
    }.value
    #expect(terminal.scrollback == [[1: "✓", 4: "✓ …", 24: "✓ A title that …   48 MB"][width]])
  }

  @Test func onlyTheInnermostStepShowsAnErrorAndEachAttemptDoes() async throws {
    let run = terminal.start {
      try await Prompter().spinner("Outer") { _ in
        try? await Prompter().spinner("Inner") { _ in throw DiskFull() }
        try await Prompter().spinner("Again") { _ in throw DiskFull() }
      }
    }
    await #expect(throws: DiskFull.self) { try await run.value }
    #expect(
      terminal.scrollback == [
        "✗ Inner   the disk is full", "✗ Again   the disk is full", "✗ Outer   failed",
      ])
  }
}
