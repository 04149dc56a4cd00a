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
  let store = ThemeStore()

  func open(_ width: Int, _ height: Int) -> TestScreen {
    let workspace = Workspace(store: store, folders: [], environment: ProcessEnvironment())
    return TestScreen(
      Studio(store: store, workspace: workspace), size: Size(width: width, height: height),
      store: store)
  }

  func check(_ screen: TestScreen, named name: String, title: String) throws {
    let path = "\(Checkout.root)/.github/pictures/\(name).svg"
    let picture = screen.frame.svg(title: title)
    if ProcessEnvironment.current["TINTPROOF_RECORD"] == "1" {
      try File.write(picture.utf8, to: path)
    }
    let isCurrent = try String(contentsOfFile: path, encoding: .utf8) == picture
    #expect(isCurrent, "\(path) is stale: record it with TINTPROOF_RECORD=1, and look at it")
  }

  @Test func overview() throws {
    let screen = open(124, 33)
    screen.press("a")
    try check(screen, named: "overview", title: "The catalog's overview")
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
    try check(screen, named: shown.rawValue, title: title)
  }

  @Test func editor() throws {
    let screen = open(110, 27)
    screen.type("n#D9480F\t")
    screen.press(.control("u"))
    screen.type("acme\n" + String(repeating: "j", count: 13) + "\n#a08a80\n")
    try screen.focus("L")
    try check(screen, named: "editor", title: "The editor, on a colour that is too faint")
  }

  @Test func depths() throws {
    let screen = open(118, 30)
    screen.type("ttabb")
    try check(screen, named: "depths", title: "One theme at the four colour depths")
  }
}
