import Foundation
import TestSupport
import Testing
import TintproofSystem

struct SubprocessTests {
  /// The limit outlasts the whole run, since other tests may keep this one waiting for minutes.
  func shell(_ script: String, _ arguments: String...) -> Subprocess {
    Subprocess(["sh", "-c", script] + arguments, environment: .current, timeLimit: .seconds(1800))
  }

  @Test func keepsArgumentsStreamsAndStatusApart() async throws {
    let outcome = try await shell(#"printf %s "$0"; cat; printf b >&2; exit 3"#, "$(a) *").run()
    #expect(outcome.output == Array("$(a) *".utf8))
    #expect(outcome.errors == Array("b".utf8))
    #expect(outcome.ending == .exit(3))
  }

  @Test func passesMoreThanABufferHoldsBothWays() async throws {
    var cat = shell("cat")
    cat.input = Array(String(repeating: "0123456789", count: 100_000).utf8)
    cat.outputLimit = 1_000_000
    #expect(try await cat.run().output.elementsEqual(cat.input))
    cat.outputLimit -= 1
    await #expect(throws: Subprocess.Failure.tooMuchOutput) { try await cat.run() }
  }

  @Test func inputThatIsNeverReadDoesNoHarm() async throws {
    var deaf = shell("exit 0")
    deaf.input = [UInt8](repeating: 1, count: 1 << 20)
    #expect(try await deaf.run().succeeded)
  }

  @Test func aTimeLimitEndsEvenAProgramThatIgnoresTheFirstSignal() async {
    var stuck = shell("trap '' TERM; exec sleep 600")
    stuck.timeLimit = .milliseconds(100)
    await #expect(throws: Subprocess.Failure.timedOut) { try await stuck.run() }
  }

  @Test func cancellingLeavesNoProcess() async throws {
    let folder = try TemporaryFolder()
    let task = Task { try await shell(#"echo $$ >"$0/id"; exec sleep 1800"#, folder.path).run() }
    try await waitUntil("its id") { (try? folder.read("id"))?.hasSuffix("\n") == true }
    task.cancel()
    await #expect(throws: Subprocess.Failure.cancelled) { try await task.value }
    #expect(kill(try #require(pid_t(folder.read("id").dropLast())), 0) == -1)
  }

  @Test func looksOnlyInTheGivenPath() async throws {
    let folder = try TemporaryFolder()
    var lost = shell("exit 0")
    lost.environment = ProcessEnvironment(["PATH": folder.path])
    let missing = FileError(path: "sh", cause: .system(ENOENT))
    await #expect(throws: Subprocess.Failure.notStarted(missing)) { try await lost.run() }
  }
}
