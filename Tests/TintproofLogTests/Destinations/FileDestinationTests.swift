import Foundation
import TestSupport
import Testing
import TintproofLog

struct FileDestinationTests {
  let folder: TemporaryFolder
  let path: String

  init() throws {
    folder = try TemporaryFolder()
    path = folder.path + "/app.jsonl"
  }

  func files() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
  }

  func messages() throws -> [String] { try LogReader(path: path).rest().map(\.message) }

  @Test(.enabled(if: Checkout.canRun("jq"), "jq is not installed"))
  func jqReadsBackWhatWasWritten() throws {
    let text = "a\"b\\c\n\u{1b}[2J\u{7f}\u{9b}\u{2028}é😀"
    var written = record(text)
    written.metadata = [LogRecord.Field(text, text)]
    written.correlationID = "c1"
    try FileDestination(path: path).write([written])
    let filter = ".v, .time, .level, .category, .correlation, .message, (.metadata | keys[], .[])"
    #expect(
      try output(of: "jq", "-j", filter, path)
        == "12026-03-02T09:41:07.000000Zinfoappc1" + text + text + text)
  }

  @Test func rotatesBySizeAndKeepsOnlySoManyPrivateFiles() throws {
    try folder.write("app.jsonl", "")
    let size = 2 * (record("0").json.utf8.count + 1)
    try FileDestination(path: path, rotation: LogRotation(maximumSize: size, keptFiles: 2))
      .write((0..<9).map { record("\($0)") })
    #expect(try files() == ["app.jsonl", "app.jsonl.1", "app.jsonl.2"])
    #expect(try messages() == ["4", "5", "6", "7", "8"])
    for name in try files() {
      let attributes = try FileManager.default.attributesOfItem(atPath: folder.path + "/" + name)
      #expect(attributes[.posixPermissions] as? Int == 0o600)
    }
  }

  @Test func rotatesByAgeAcrossRuns() throws {
    for minutes in [0, 59, 61] {
      try FileDestination(path: path, rotation: LogRotation(maximumAge: .seconds(3600)))
        .write([record("\(minutes)", after: .seconds(minutes * 60))])
    }
    #expect(try folder.read("app.jsonl") == record("61", after: .seconds(3660)).json + "\n")
    #expect(try messages() == ["0", "59", "61"])
  }

  @Test func removesExpiredLogsAndNothingElse() throws {
    let line = record("old").json + "\n"
    try folder.write("app.jsonl.1", line)
    for (name, text) in [("app.jsonl.2", line), ("app.jsonl.3", "notes"), ("app.jsonl.bak", line)] {
      try FileManager.default.setAttributes(
        [.modificationDate: Date(timeIntervalSinceNow: -31 * 86_400)],
        ofItemAtPath: try folder.write(name, text))
    }
    _ = try FileDestination(path: path)
    #expect(try files() == ["app.jsonl", "app.jsonl.1", "app.jsonl.3", "app.jsonl.bak"])
  }

  @Test func refusesToAddToAFileThatIsNotALog() throws {
    try folder.write("app.jsonl", #"{ "id": "acme" }"#)
    #expect(throws: LogError.self) { try FileDestination(path: path) }
    #expect(try folder.read("app.jsonl") == #"{ "id": "acme" }"#)
  }

  @Test func aLineCutAnywhereCostsOnlyItself() throws {
    let line = record("cut").json
    for length in 1..<line.count {
      try folder.write("app.jsonl", String(line.prefix(length)))
      #expect(try messages() == [])
      try FileDestination(path: path).write([record("next")])
      try FileDestination(path: path).write([record("last")])
      #expect(try messages() == ["next", "last"])
    }
  }

  @Test(arguments: [
    ("\n", true), ("\u{feff}\r\n", true), ("\u{feff}{\"v\":1}\n", true), ("\n\nnotes", false),
    ("{\n\n  \"id\": 1 }", false), (String(repeating: "\n", count: 100) + "notes", false),
  ])
  func aFileThatWasClearedOrEditedIsStillALog(text: String, isLog: Bool) throws {
    try folder.write("app.jsonl", text)
    #expect(((try? FileDestination(path: path)) != nil) == isLog)
  }

  @Test func twoWritersShareAFileThroughItsRotations() throws {
    let rotation = LogRotation(maximumSize: 2000, keptFiles: 100)
    let writers = try (0..<2).map { _ in try FileDestination(path: path, rotation: rotation) }
    DispatchQueue.concurrentPerform(iterations: 2) { writer in
      for number in 0..<200 { try? writers[writer].write([record("\(writer * 200 + number)")]) }
    }
    #expect(try messages().compactMap(Int.init).sorted() == Array(0..<400))
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/dev/full")))
  func aFullDiskIsCountedAndHarmsNoOtherDestination() throws {
    let log = Log()
    log.add(try FileDestination(path: "/dev/full"))
    let capture = LogCapture(of: log)
    capture.logger().info("lost")
    #expect(capture.messages == ["lost"])
    #expect(log.droppedCount == 1)
    #expect((log.lastFailure as? LogError)?.reason == "no space left on device")
  }
}
