import Foundation
import TestSupport
import Testing
import TintproofLog

struct LoggerTests {
  let capture = LogCapture()

  @Test func eachMethodLogsAtItsLevel() {
    let logger = capture.logger()
    logger.trace("a")
    logger.debug("b")
    logger.info("c")
    logger.notice("d")
    logger.warning("e")
    logger.error("f")
    logger.critical("g")
    #expect(capture.records.map(\.level) == LogLevel.allCases)
    #expect(LogLevel.allCases.reversed().sorted() == LogLevel.allCases)
  }

  @Test func theNearestCategoryGivesTheLevel() {
    let loggers = ["sync", "sync.http", "sync.http.tls", "synchrony"].map(capture.logger)
    capture.log.level = .error
    capture.log.setLevel(.info, for: "sync")
    capture.log.setLevel(.debug, for: "sync.http")
    #expect(loggers.map { $0.isEnabled(.info) } == [true, true, true, false])
    #expect(loggers.map { $0.isEnabled(.debug) } == [false, true, true, false])
    capture.log.setLevel(nil, for: "sync.http")
    #expect(!loggers[1].isEnabled(.debug))
  }

  @Test func whatIsNotKeptIsNotBuilt() {
    var built = 0
    func count() -> Int {
      built += 1
      return built
    }
    let log = Log(level: .trace)
    let logger = Logger(category: "app", log: log)
    logger.critical("no destination \(count(), privacy: .public)")
    log.add(MemoryDestination(), level: .error)
    logger.info("too low", metadata: ["n": .public(count())])
    #expect(built == 0)
    logger.error("kept", metadata: ["n": .public(count())])
    #expect(built == 1)
  }

  @Test func aScopedLoggerAddsItsMetadata() {
    let parent = capture.logger(category: "sync").scoped(metadata: ["tenant": "acme", "try": 1])
    parent.scoped("http").info("sent", metadata: ["try": 2, "cached": false])
    parent.info("done")
    #expect(
      capture.records.map { $0.description.dropFirst(37) } == [
        "sync.http: sent tenant=acme try=2 cached=false", "sync: done tenant=acme try=1",
      ])
  }

  @Test func theCorrelationIDFollowsAsyncCalls() async {
    let logger = capture.logger()
    await Log.withCorrelationID("order-7") {
      await Task.yield()
      await Task { logger.info("in a task") }.value
      await withTaskGroup { $0.addTask { logger.info("in a group") } }
    }
    logger.info("outside")
    #expect(capture.records.map(\.correlationID) == ["order-7", "order-7", nil])
  }

  @Test func onlyTheLiveConsoleHasPrivateValuesAndNothingHasSensitiveOnes() throws {
    let console = capture.log.console
    capture.logger().info(
      "\("Ada", privacy: .private) paid \(12, privacy: .public) by \("4111", privacy: .sensitive)",
      metadata: ["home": .private("https://ada:pw@example.com"), "pin": .sensitive("8642")])
    let captured = try #require(capture.records.first)
    #expect(captured.message == "<private> paid 12 by <redacted>")
    #expect(captured.metadata.map(\.value) == ["<private>", "<redacted>"])
    #expect(captured.revealingPrivateValues == captured)

    let live = try #require(console.records.first)
    #expect(live.revealingPrivateValues.message == "Ada paid 12 by <redacted>")
    #expect(live.revealingPrivateValues[metadataKey: "home"] == "https://<redacted>@example.com")
    var export = LogExport(format: .text)
    export.add(live)
    #expect(!(String(decoding: export.bytes, as: UTF8.self) + live.json).contains("Ada"))
  }

  @Test func whatWasPrintedReachesTheConsoleAlone() {
    let console = capture.log.console
    capture.log.showInConsole(printed: "password=swordfish")
    #expect(capture.records == [])
    #expect(console.records.map(\.message) == ["password=<redacted>"])
  }

  @Test func theCompilerRefusesAValueThatDoesNotSayItsPrivacy() throws {
    let errors = try SwiftCompiler.errors(
      in: #"""
        import TintproofLog
        func a(_ logger: Logger, _ name: String) { logger.info("hello \(name)") }
        func b(_ logger: Logger, _ name: String) { logger.info(name) }
        func c(_ logger: Logger, _ name: String) { logger.info("", metadata: ["n": name]) }
        func d(_ logger: Logger, _ name: String) { logger.info("", metadata: ["n": "\(name)"]) }
        func e(_ logger: Logger, _ name: String) { logger.info("", metadata: ["n": .public(name)]) }
        """#)
    #expect(Set(errors.matches(of: /swift:(\d):\d+: error/).map(\.1)) == ["2", "3", "4", "5"])
    #expect(errors.contains("add privacy:"))
  }

  @Test func aLongTextIsCutAfterItIsRedacted() throws {
    let text =
      String(repeating: "é", count: 8180) + " https://ada:" + String(repeating: "s", count: 99)
    capture.logger().info("\(text + "@example.com/" + text, privacy: .public)")
    let message = try #require(capture.messages.first)
    #expect(message.utf8.count <= 16_384 && message.hasSuffix("…"))
    #expect(!message.contains("ada"))
  }
}
