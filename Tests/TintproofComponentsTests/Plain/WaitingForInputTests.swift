import Testing
import TintproofLibc
import TintproofSystem
import TintproofUI

@MainActor
struct WaitingForInputTests {
  @Test func theMainActorIsFreeAndACancelledWaitTakesNothing() async throws {
    var ends: [Int32] = [-1, -1]
    try #require(pipe(&ends) == 0)
    defer { for end in ends { close(end) } }
    let input = Stream(descriptor: ends[0], name: "pipe")

    let cancelled = Task { try await input.waitForInput() }
    await Task.yield()
    cancelled.cancel()
    await #expect(throws: CancellationError.self) { try await cancelled.value }

    let waiting = Task { try await input.waitForInput() }
    await Task.yield()
    try Stream(descriptor: ends[1], name: "pipe").writeAll("ada\n")
    try await waiting.value
    #expect(try input.readLine(limit: 100) == "ada")
  }
}
