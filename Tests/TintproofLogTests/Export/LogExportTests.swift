import TestSupport
import Testing
import TintproofLog

struct LogExportTests {
  func export(_ format: LogExport.Format) -> LogExport {
    var export = LogExport(format: format, maximumSize: 5000)
    for number in 0..<300 { export.add(record("\(number) password=swordfish")) }
    return export
  }

  @Test(arguments: LogExport.Format.allCases)
  func keepsTheNewestWithinTheLimitAndRedactsAgain(format: LogExport.Format) {
    let export = export(format)
    let text = String(decoding: export.bytes, as: UTF8.self)
    #expect((4000...5000).contains(export.bytes.count))
    #expect(export.count + export.omittedCount == 300)
    #expect(text.contains("299 password=<redacted>") && !text.contains("swordfish"))
  }

  @Test func textHasOneLineARecordAndNoControlCharacter() {
    var export = LogExport(format: .text)
    var odd = record("a\n\u{1b}[2J\u{9b}")
    odd.category = "\r"
    odd.metadata = [LogRecord.Field("\u{202e}", "two words")]
    export.add(odd)
    #expect(
      String(decoding: export.bytes, as: UTF8.self)
        == #"2026-03-02T09:41:07.000000Z info     "\r": "a\n\u001b[2J\u009b" "\u202e"="two words""#
        + "\n")
  }

  @Test(.enabled(if: Checkout.canRun("unzip") && Checkout.canRun("jq"), "needs unzip and jq"))
  func unzipAcceptsTheArchiveAndTheManifestIsTrue() throws {
    let folder = try TemporaryFolder()
    let export = export(.zip)
    let archive = try folder.write("log.zip", bytes: export.bytes)
    #expect(try output(of: "unzip", "-t", archive)?.contains("No errors detected") == true)
    try #require(try output(of: "unzip", "-q", archive, "-d", folder.path) != nil)
    let log = folder.path + "/log.jsonl"
    let manifest = folder.path + "/manifest.json"
    let count = try #require(try output(of: "jq", "-sj", "length", log).flatMap { Int($0) })
    #expect(
      try output(of: "jq", "-c", "[.records, .levels.info, .omitted, .bytes]", manifest)
        == "[\(count),\(count),\(300 - count),\(try folder.read("log.jsonl").utf8.count)]\n")
  }
}
