import Testing
import TintproofLog
import TintproofTesting
import TintproofUI

@MainActor
struct LogViewerTests {
  struct Host: View {
    let memory: MemoryDestination

    var body: some View { LogViewer(memory.records) }
  }

  let memory = MemoryDestination(capacity: 50)
  let screen: TestScreen

  init() {
    screen = TestScreen(Host(memory: memory), size: Size(width: 80, height: 10))
    add("signed in", .debug, "auth")
    add("fetched", .info, "sync", id: "a1")
    add("refused", .error, "theme", id: "a1")
    add("retried", .warning, "sync")
  }

  func add(
    _ message: String, _ level: LogLevel = .info, _ category: String = "app", id: String? = nil
  ) {
    memory.write([
      LogRecord(time: .now, level: level, category: category, message: message, correlationID: id)
    ])
  }

  var shown: [String] {
    ["signed in", "fetched", "refused", "retried"].filter(screen.text.contains)
  }

  @Test func filtersByLevelCategoryAndCorrelationID() {
    screen.press("l", "l", "l")
    #expect(shown == ["refused", "retried"] && screen.text.contains("notice+"))
    screen.press(.escape, "c")
    #expect(shown == ["fetched", "retried"] && screen.text.contains("2/4"))
    screen.press("c", .up, "r")
    #expect(shown == ["fetched", "refused"])
  }

  @Test func searchesAsYouType() {
    screen.type("/FET")
    #expect(shown == ["fetched"])
    screen.type("x")
    #expect(screen.text.contains("No record matches"))
    screen.press(.enter, .escape)
    #expect(shown.count == 4 && screen.focused?.role == .list)
  }

  @Test func followsUntilTheSelectionMovesUp() {
    for number in 0..<40 { add("step \(number)") }
    #expect(screen.focused?.value == "info step 39")
    screen.press(.up)
    for number in 40..<60 { add("step \(number)") }
    #expect(screen.focused?.value == "info step 38" && screen.text.contains("paused"))
    screen.press("f")
    #expect(screen.text.contains("step 59") && screen.text.contains("live"))
  }

  @Test func controlCharactersStayTextInTheRowAndTheDetails() {
    add("\u{1b}[2Jgone\u{9b}\r", .info, "\u{1b}c")
    for _ in 0..<2 {
      #expect(screen.text.contains("␛[2Jgone"))
      #expect(
        screen.text.unicodeScalars.allSatisfy {
          $0 == "\n" || $0.properties.generalCategory != .control
        })
      screen.press(.enter)
    }
  }

  @Test func theConsoleShowsPrivateValuesButDoesNotCopyThem() {
    let log = Log()
    let screen = TestScreen(Button("Pay") {}.logConsole(log: log))
    Logger(category: "pay", log: log).info("charged \("Ada", privacy: .private)")
    log.flush()
    #expect(!screen.text.contains("charged") && !screen.isAnimating)
    screen.press(.function(12), "y")
    #expect(screen.text.contains("charged Ada"))
    #expect(screen.clipboard?.hasSuffix("charged <private>") == true)
    screen.press(.function(12))
    #expect(screen.focused?.label == "Pay" && !screen.isAnimating)
  }

  @Test func aSecureFieldsContentReachesNoLogEvenIfTheAppLogsIt() {
    let capture = LogCapture()
    let logger = capture.logger()
    let console = capture.log.console
    var password = "Zq given at the start"
    let binding = Binding(
      get: { password },
      set: {
        logger.info("\($0, privacy: .public)", metadata: ["was": .private(password)])
        password = $0
      })
    let screen = TestScreen(TextField("Password", text: binding, kind: .secure))
    screen.press(.control("u"))
    screen.type("Zq7 \"horse")
    screen.paste(" staple")
    logger.error("\(["sent": password], privacy: .public)")
    capture.log.showInConsole(printed: "debug: \(password)")
    for _ in password { screen.press(.backspace) }
    #expect(capture.records.count > 25)
    let all = capture.records + console.records.map(\.revealingPrivateValues)
    #expect(all.filter { $0.json.dropFirst(44).contains("Z") || $0.json.contains("horse") } == [])
  }
}
