import Foundation
import Testing
import TintproofLog

struct DeliveryTests {
  /// A destination that blocks until it is released.
  final class Gate: LogDestination {
    let entered = DispatchSemaphore(value: 0)
    let released = DispatchSemaphore(value: 0)

    func write(_ records: [LogRecord]) {
      entered.signal()
      released.wait()
      released.signal()
    }
  }

  @Test func aStalledDestinationHoldsUpNoCallAndWhatIsDroppedIsCounted() {
    let capture = LogCapture(of: Log(capacity: 3))
    let gate = Gate()
    capture.log.add(gate)
    capture.logger().info("first")
    gate.entered.wait()
    for number in 1...10 { capture.logger().info("\(number, privacy: .public)") }
    #expect(capture.log.droppedCount == 7)
    #expect(!capture.log.flush(within: .milliseconds(10)))
    gate.released.signal()
    #expect(capture.messages.dropLast() == ["first", "1", "2", "3"])
    #expect(capture.records.last?[metadataKey: "count"] == "7")
  }

  @Test func eachThreadsRecordsArriveInOrder() {
    let capture = LogCapture()
    DispatchQueue.concurrentPerform(iterations: 4) { thread in
      let logger = capture.logger(category: "\(thread)")
      for number in 0..<500 { logger.info("\(number, privacy: .public)") }
    }
    let threads = Dictionary(grouping: capture.records, by: \.category).values
    #expect(
      threads.map { $0.map(\.message) } == Array(repeating: (0..<500).map(String.init), count: 4))
  }

  @Test func memoryKeepsTheLatest() {
    let memory = MemoryDestination(capacity: 2)
    memory.write(["a", "b", "c"].map { record($0) })
    #expect(memory.records.map(\.message) == ["b", "c"])
  }
}
