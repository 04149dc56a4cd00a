import Foundation
import TestSupport
import Testing
import TintproofLog

struct LogReaderTests {
  let folder: TemporaryFolder
  let sample: String

  init() throws {
    folder = try TemporaryFolder()
    sample = try String(contentsOfFile: sampleLog, encoding: .utf8)
  }

  @Test func theFirstReleasesRecordsStillLoad() throws {
    let records = try LogReader(path: sampleLog).rest()
    #expect(records.map(\.level) == LogLevel.allCases)
    #expect(
      records[1]
        == LogRecord(
          time: sampleTime.advanced(by: .microseconds(1_000_001)), level: .debug, category: "sync",
          message: "renewed", metadata: [LogRecord.Field("token", "<redacted>")],
          correlationID: "7f3a91c2"))
    #expect(records[3].message == "two\nlines, \"quotes\" and \u{1b}[2J")
    #expect(records.map { $0.json + "\n" }.joined() == sample)
  }

  @Test(arguments: [
    (LogQuery(level: .error), [5, 6]), (LogQuery(category: "sync"), [0, 1, 3]),
    (LogQuery(correlationID: "7f3a91c2"), [1, 3]), (LogQuery(correlationID: "7f3a"), []),
    (LogQuery(since: LogTime("2026-03-02T10:00Z"), until: LogTime("2026-03-03T00:00Z")), [4, 5]),
    (LogQuery(text: "SLOW"), [4]), (LogQuery(text: "ms=21"), [4]), (LogQuery(text: "ZÜRICH"), [2]),
    (LogQuery(text: "\"quotes\""), [3]), (LogQuery(text: "message"), []),
    (LogQuery(level: .critical, text: "theme"), [6]),
  ])
  func findsWhatAQueryAsksFor(query: LogQuery, lines: [Int]) throws {
    let levels = try LogReader(path: sampleLog, query: query).rest().map(\.level)
    #expect(levels == lines.map { LogLevel.allCases[$0] })
  }

  @Test func counts() throws {
    let counts = try LogReader(path: sampleLog).counts()
    #expect(counts.total == 7 && counts.levels[.error] == 1 && counts.categories["sync"] == 2)
    #expect(counts.correlationIDs == ["7f3a91c2": 2])
    #expect(counts.hours.sorted { $0.key < $1.key }.map(\.value) == [4, 2, 1])
    #expect(counts.period?.upperBound == LogTime("2026-03-03T00:00Z"))
  }

  @Test func aLogThatWasSavedAgainReadsTheSame() throws {
    let text = String(repeating: sample.replacing("漢", with: "😀😀"), count: 70)
    let expected = try LogReader(path: folder.write("clean", text)).rest()
    let marked = "\u{feff}" + text.replacing("\n", with: "\r\n\r\n")
    let forms = [
      Data(marked.utf8), Data(text.dropLast().utf8), Data(text.replacing("\n", with: "\r").utf8),
      marked.data(using: .utf16LittleEndian), marked.data(using: .utf16BigEndian),
    ]
    for form in forms {
      let reader = try LogReader(path: folder.write("saved", bytes: #require(form)))
      #expect(try reader.rest() == expected && reader.skippedLines == 0)
    }
  }

  @Test func passesOverWhatItCannotReadAndKeysThatItDoesNotKnow() throws {
    let line = record("kept").json
    let lines = [
      line.replacing("}", with: #","thread":[1]}"#), "\0\0garbage", String(line.dropLast()),
      line.replacing(#""v":1"#, with: #""v":2"#), String(repeating: "x", count: 1_100_000), line,
    ]
    let reader = try LogReader(path: folder.write("log", lines.joined(separator: "\n")))
    #expect(try reader.rest().map(\.message) == ["kept", "kept"])
    #expect(reader.skippedLines == 4)
  }

  @Test(arguments: [
    ("{\n  \"id\": \"acme\"\n}\n", "not a log"), (#"{"v":2}"# + "\n", "newer version"),
  ])
  func saysWhyAFileHasNoRecords(text: String, reason: String) throws {
    let error = #expect(throws: LogError.self) {
      try LogReader(path: folder.write("file", text), query: LogQuery(text: "absent")).next()
    }
    #expect(error?.reason.contains(reason) == true)
  }

  @Test(arguments: [0, 1, 700, 5000])
  func theTailIsTheEndOfTheWhole(count: Int) throws {
    let path = folder.path + "/app.jsonl"
    let records = (0..<2500).map { record("\($0)") }
    try FileDestination(path: path, rotation: LogRotation(maximumSize: 120_000)).write(records)
    let reader = try LogReader(path: path)
    #expect(try reader.tail(count) == records.suffix(count))
    #expect(try reader.next() == nil && reader.skippedLines == 0)
  }

  @Test func followsAFileThroughHalfLinesAndRotations() throws {
    let line = record("slow").json + "\n"
    let path = try folder.write("app.jsonl", String(line.prefix(30)))
    let reader = try LogReader(path: path)
    #expect(try reader.next() == nil && reader.skippedLines == 1)
    let handle = try #require(FileHandle(forWritingAtPath: path))
    try handle.seekToEnd()
    try handle.write(contentsOf: Data(line.dropFirst(30).utf8))
    try FileDestination(path: path, rotation: LogRotation(maximumSize: 200))
      .write((0..<6).map { record("\($0)") })
    #expect(try reader.rest().map(\.message) == ["slow", "0", "1", "2", "3", "4", "5"])
    #expect(reader.skippedLines == 0)
  }
}
