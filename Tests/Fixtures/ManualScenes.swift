import Foundation
import TintproofLog
import TintproofTesting
import TintproofUI

/// Draws the manual's pictures into the folder that is its argument. `SamplePictureTests` builds it
/// with the samples that the pictures are of.
@main @MainActor
enum ManualScenes {
  static func main() async throws {
    try basics()
    try controls()
    try await content()
    try await inline()
  }

  static func basics() throws {
    try save("start", show(DeployApp(), 64, 18, .acme, padding: .none)) {
      $0.type("hotfix\nnew-search")
    }
    try save("app", show(Traffic(), 48, 10, padding: .none)) { $0.advance(by: .seconds(12)) }
    try save("text", show(Uptime(), 56, 11, .forest))
    try save("layout", show(Regions(), 64, 7, .standard, .light))
    try save("drawing", show(Feedback(), 40, 6))
    try save("styling", show(ReviewActions(), 48, 3, .forest, .light))
    try save("keys", show(Reply(), 56, 8)) { $0.type("Looks good. Ship it after lunch.") }
  }

  static func controls() throws {
    try save("choices", show(Rollout(), 56, 15, .forest)) { try $0.focus("Traffic") }
    try save("forms", show(SignUp(), 56, 15, .standard, .light)) {
      $0.type("ada@acme\tcorrect horse")
    }
    try save("editor", show(Composer(), 56, 8, .midnight)) { $0.type("/") }
    try save("files", show(OpenBackup(), 56, 8, .forest, .light))
    try save("feedback", show(DeployStatus(), 60, 16))
    try save("menus", show(BranchActions(), 44, 9)) { $0.press(.enter, .down, .right) }
    try save("alert", show(BranchActions(), 44, 9)) { $0.press(.enter, .end, .enter) }
    try save("navigation", show(Services(), 64, 8, .midnight)) {
      try $0.click("Latest deploy")
      $0.advance(by: .seconds(1))
      try $0.click("Build")
      $0.advance(by: .seconds(1))
    }
    let invoices = ["Umbrella", "Globex", "Hooli", "Initech", "Acme"].enumerated().map {
      Invoice(id: 1041 + $0, customer: $1, isPaid: $0 % 2 == 0)
    }
    let rows = SortedRows(invoices, order: TableOrder(\.customer))
    try save("tables", show(Invoices(invoices: rows), 56, 9, .standard, .light)) {
      $0.press(.down, .down, .down)
    }
    let changed = ["Plan.swift", "Router.swift", "PlanTests.swift"]
    let folders = [
      Entry(name: "Sources", children: changed.prefix(2).map { Entry(name: $0) }),
      Entry(name: "Tests", children: [Entry(name: changed[2])]), Entry(name: "Package.swift"),
    ]
    try save("lists", show(Changes(changed: changed, folders: folders), 56, 7, .midnight)) {
      $0.press(.down, .space, .down, .space, .tab, .down, .right, .down)
    }
  }

  static func content() async throws {
    let lines = (1...200).map { "GET /orders/\(4100 + $0 * 7)  200  \(12 + $0 * 37 % 80) ms" }
    try save("scrolling", show(Pager(lines: lines), 48, 10, .forest)) { $0.press("m") }
    try save("markdown", show(ReleaseNotes(text: notes), 64, 14, .standard, .light))
    try save("code", show(SourcePane(source: code), 68, 9, .midnight))
    try save("diffs", show(Review(), 64, 8, .forest))
    try save("logs", show(Activity(records: records), 76, 9))

    func wave(_ level: Double, _ period: Double) -> [Double] {
      (0...60).map { (level * (1.6 + sin(Double($0) / period) + 0.3 * sin(Double($0)))).rounded() }
    }
    try save("charts", show(Machine(received: wave(2e6, 7), sent: wave(8e5, 4)), 68, 18))

    let (pieces, pipe) = AsyncStream.makeStream(of: [UInt8].self)
    pipe.yield(Array(testRun.utf8))
    let log = show(BuildLog(pieces: pieces), 56, 8, .standard, .light)
    try await log.wait { log.text.contains("1 failed") }
    try save("output", log)
  }

  static func inline() async throws {
    let questions = terminal()
    _ = questions.start { try await ship(with: Prompter()) }
    try await questions.type("\nfra")
    try await save("prompts", questions, showing: "2 of 3")

    let steps = terminal()
    _ = steps.start { try await release { layer in if layer == 8 { await stall() } } }
    try await save("progress", steps, showing: "58%")

    let installer = terminal()
    _ = installer.start { try await Installer { if $0 == "curl" { await stall() } }.runInline() }
    try await save("inline", installer, showing: "Installing curl")
  }
}

// MARK: Taking a picture

extension ManualScenes {
  static func show(
    _ view: some View, _ width: Int, _ height: Int, _ theme: Theme = .standard,
    _ appearance: Appearance = .dark, padding: Space = .md
  ) -> TestScreen {
    TestScreen(
      view.padding(padding), theme: theme, appearance: appearance,
      size: Size(width: width, height: height))
  }

  static func terminal() -> TestTerminal {
    TestTerminal(size: Size(width: 64, height: 12), background: "#16181D")
  }

  nonisolated static func stall() async { try? await Task.sleep(for: .seconds(3600)) }

  static func save(
    _ name: String, _ screen: TestScreen, after act: (TestScreen) throws -> Void = { _ in }
  ) throws {
    try act(screen)
    try screen.assertReadable()
    try write(screen.frame, named: name)
  }

  static func save(_ name: String, _ terminal: TestTerminal, showing text: String) async throws {
    try await terminal.wait(for: text)
    try terminal.assertReadable()
    try write(terminal.frame, named: name)
  }

  static func write(_ frame: Frame, named name: String) throws {
    try frame.svg(title: "What the sample draws")
      .write(toFile: "\(CommandLine.arguments[1])/\(name).svg", atomically: false, encoding: .utf8)
  }
}

// MARK: Data

extension Theme {
  /// What Getting Started has its reader export.
  static var acme: Theme { (try? Theme(json: ##"{ "brand": "#D9480F" }"##)) ?? .standard }
}

private let notes = """
  # Release 4.2

  Deploys now start with a **canary**. See [the guide](https://example.com).

  - [x] Roll back with `deploy undo`
  - [ ] Schedule a deploy

  ```sh
  deploy start --canary 5 "$BRANCH"
  ```

  > [!TIP]
  > Watch the error rate for ten minutes.
  """

private let code = """
  /// Sends a share of the traffic to the new build.
  func start(canary share: Int = 5) async throws {
    let build = try await Registry.latest(on: "main")
    guard build.isHealthy else { throw Failure.unhealthy }
    try await router.shift(share, to: build)
    log.info("canary is live")
  }
  """

private let testRun = """
  \u{1B}[1mRunning 3 tests\u{1B}[0m
  \u{1B}[32m  pass\u{1B}[0m  parses a plan \u{1B}[2m(4 ms)\u{1B}[0m
  \u{1B}[33m  skip\u{1B}[0m  talks to the registry
  \u{1B}[31m  fail\u{1B}[0m  rolls back, at \u{1B}[36mPlanTests.swift:44\u{1B}[0m

  \u{1B}[41;97m 1 failed \u{1B}[0m \u{1B}[32m1 passed\u{1B}[0m, \u{1B}[33m1 skipped\u{1B}[0m
  """

private let records = [
  (LogLevel.info, "app", "started"), (.debug, "sync.http", "GET /orders"),
  (.warning, "sync", "retrying after a timeout"), (.info, "sync", "fetched 12 orders"),
  (.error, "store", "the disk is full"),
].enumerated().map { index, entry in
  LogRecord(
    time: LogTime(microseconds: 1_772_444_467_250_000 + Int64(index) * 730_000), level: entry.0,
    category: entry.1, message: entry.2)
}
