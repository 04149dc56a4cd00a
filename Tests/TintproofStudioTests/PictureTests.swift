import Foundation
import TestSupport
import Testing
import TintproofDemo
import TintproofStudio
import TintproofSystem
import TintproofTesting
import TintproofUI

/// The README's pictures are frames of the real studio and sample app, recorded and checked like snapshots.
@MainActor
struct PictureTests {
  static let tile = Size(width: 60, height: 10)

  let store: ThemeStore
  let home: TemporaryFolder
  /// The README's first sample.
  let acme: Theme

  init() throws {
    home = try TemporaryFolder()
    let readMe = try String(contentsOfFile: "\(Checkout.root)/README.md", encoding: .utf8)
    acme = try Theme(json: String(#require(readMe.firstMatch(of: /```json\n(.*)/)).1))
    var registry = ThemeRegistry()
    try registry.register(acme)
    store = ThemeStore(registry: registry)
  }

  func open(_ width: Int, _ height: Int) -> TestScreen {
    let environment = ProcessEnvironment(["HOME": home.path])
    let workspace = Workspace(store: store, folders: [], environment: environment)
    return TestScreen(
      Studio(store: store, workspace: workspace), size: Size(width: width, height: height),
      store: store)
  }

  func check(_ frame: Frame, named name: String, title: String) throws {
    let path = "\(Checkout.root)/.github/pictures/\(name).svg"
    let picture = frame.svg(title: title)
    if ProcessEnvironment.current["TINTPROOF_RECORD"] == "1" {
      try File.write(picture.utf8, to: path)
    }
    let isCurrent = try String(contentsOfFile: path, encoding: .utf8) == picture
    #expect(isCurrent, "\(path) is stale: record it with TINTPROOF_RECORD=1, and look at it")
  }

  @Test func overview() throws {
    try store.selectTheme(id: "acme")
    let screen = open(124, 33)
    screen.press("a")
    try check(screen.frame, named: "overview", title: "The catalog's overview")
  }

  @Test func diff() throws {
    let old = """
      func charge(_ order: Order) async throws {
        let total = order.total + order.tax
        log.info("charging an order")
        try await gateway.send(total, retries: 1)
        order.status = .paid
      }

      """
    let new = """
      func charge(_ order: Order) async throws {
        let total = order.total + order.tax
        log.info("charging \\(order.id)")
        // One key per order, so nobody pays twice.
        try await gateway.send(total, retries: 3)
        order.status = .paid
      }

      """
    let view = DiffView(Patch(old: old, new: new, path: "Sources/Payments/Charge.swift"))
    let screen = TestScreen(view, theme: acme, appearance: .dark, size: Self.tile)
    try check(screen.frame, named: "acme-diff", title: "A diff")
  }

  @Test func prompt() async throws {
    try store.selectTheme(id: "acme")
    let terminal = TestTerminal(size: Size(width: Self.tile.width, height: 24))
    terminal.start {
      let prompter = Prompter(store: store)
      _ = try await prompter.text("Branch")
      _ = try await prompter.password("API token")
      let regions = ["Frankfurt", "London", "Mumbai", "Oregon", "São Paulo", "Tokyo"]
      _ = try await prompter.chooseSeveral(
        "Regions", options: regions, default: ["Frankfurt", "Oregon"])
    }
    try await terminal.type("main\nsecret\n")
    try await terminal.press(.down, .down, .down)
    try check(terminal.frame, named: "acme-prompt", title: "Three inline questions")
  }

  @Test(arguments: [
    (Demo.Screen.review, "forest", "A git client"),
    (.assistant, "midnight", "A chat assistant"), (.monitor, "standard", "A process monitor"),
  ])
  func sampleApp(shown: Demo.Screen, theme: String, title: String) throws {
    try store.selectTheme(id: theme)
    store.setAppearance(.dark)
    let screen = TestScreen(Demo(store: store), size: Size(width: 110, height: 34), store: store)
    try screen.focus("screens")
    for _ in Demo.Screen.allCases.prefix(while: { $0 != shown }) { screen.press(.right) }
    screen.press(.tab)
    // The table has more to show than the filter before it.
    if shown == .monitor { screen.press(.tab) }
    try check(screen.frame, named: shown.rawValue, title: title)
  }

  @Test func editor() throws {
    let screen = open(110, 27)
    screen.type("n#D9480F\t")
    screen.press(.control("u"))
    screen.type("globex\n" + String(repeating: "j", count: 13) + "\n#a08a80\n")
    try screen.focus("L")
    try check(screen.frame, named: "editor", title: "The editor, on a colour that is too faint")
  }

  @Test func depths() throws {
    let screen = open(118, 30)
    screen.type("ttabb")
    try check(screen.frame, named: "depths", title: "One theme at the four colour depths")
  }
}
