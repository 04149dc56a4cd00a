import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct SubmenuTests {
  private let chosen: Box<[String]> = Box([])

  private var commands: [Command] {
    func command(_ title: String) -> Command { Command(title) { chosen.value.append(title) } }
    let regions = Command("Region", commands: [command("Dublin"), .separator, command("Tokyo")])
    return [
      command("Rename"), Command("Move to", commands: [command("Staging"), regions]),
      Command("Export", commands: [command("CSV")]).disabled(), command("Keep"),
    ]
  }

  private func openMenu(
    at alignment: Alignment = .topLeading, size: Size = Size(width: 60, height: 16),
    options: ViewOptions = ViewOptions()
  ) -> TestScreen {
    let menu = Menu("Go", commands: commands).frame(
      width: .fill, height: .fill, alignment: alignment)
    let screen = TestScreen(menu, size: size, options: options)
    screen.press(.enter)
    return screen
  }

  @Test(arguments: [
    ([Key.down], ["Move to"]), ([.right, .left], ["Rename"]),
    ([.down, .right], ["Move to", "Staging"]), ([.down, .enter], ["Move to", "Staging"]),
    ([.down, .space, .right], ["Move to", "Staging"]),
    ([.down, .right, "r", .right, .down], ["Move to", "Region", "Tokyo"]),
    ([.down, .right, .down, .right, .left, .up], ["Move to", "Staging"]),
    ([.down, .right, .escape, .down], ["Keep"]), ([.down, .right, .escape, .escape], []),
    ([.down, .right, .tab], []),
  ])
  func keysOpenAndCloseOneLevelAtATime(keys: [Key], path: [String]) {
    let screen = openMenu()
    for key in keys { screen.press(key) }
    #expect(screen.menuPath == path && chosen.value.isEmpty)
    #expect(screen.focused?.value == path.last ?? "")
  }

  @Test func choosingClosesEveryLevel() {
    let screen = openMenu()
    screen.press(.down, .right, .down, .right, .enter)
    #expect(chosen.value == ["Dublin"] && screen.menus.isEmpty && screen.focused?.label == "Go")
  }

  @Test func clicksReachEveryOpenList() throws {
    let screen = openMenu()
    for word in ["Move to", "Region", "Export"] { screen.click(at: try screen.cell(of: word)) }
    #expect(screen.menuPath == ["Move to", "Region", "Dublin"])
    #expect(screen.focused?.value == "Dublin")
    screen.click(at: try screen.cell(of: "Keep"))
    #expect(chosen.value == ["Keep"] && screen.menus.isEmpty)
  }

  @Test func thePointerOpensASubmenuAndLeavesIt() throws {
    let screen = openMenu()
    for word in ["Move to", "Region", "Tokyo"] { screen.hover(at: try screen.cell(of: word)) }
    #expect(screen.menuPath == ["Move to", "Region", "Tokyo"])
    #expect(!screen.send(.mouse(Mouse(.move, at: try screen.cell(of: "kyo")))))
    screen.hover(at: try screen.cell(of: "Keep"))
    #expect(screen.menuPath == ["Keep"])
    screen.press(.enter)
    #expect(chosen.value == ["Keep"] && !screen.tracksPointer)
  }

  @Test func aMenuWithNoSubmenuDoesNotTrackThePointer() {
    let screen = TestScreen(Menu("Go") { Button("Stay") {} })
    screen.press(.enter)
    #expect(screen.menuPath == ["Stay"] && !screen.tracksPointer)
  }

  @Test(arguments: [
    (Alignment.topLeading, "en", true), (.topTrailing, "en", false), (.topLeading, "ar", false),
    (.topTrailing, "ar", true),
  ])
  func itOpensBesideItsRowOnTheSideWithRoom(alignment: Alignment, locale: String, isRight: Bool) {
    let screen = openMenu(at: alignment, options: ViewOptions(locale: locale))
    let (forward, back): (Key, Key) = locale == "ar" ? (.left, .right) : (.right, .left)
    screen.press(.down, forward, forward)
    let frames = screen.menus.map(\.frame)
    guard frames.count == 2 else {
      Issue.record("\(screen.text)")
      return
    }
    // Two borders lie between the lists.
    #expect((isRight ? frames[1].x - frames[0].maxX : frames[0].x - frames[1].maxX) == 2)
    #expect(frames[1].y == frames[0].y + 1 && screen.focused?.value == "Staging")
    screen.press(back)
    #expect(screen.menuPath == ["Move to"])
  }

  @Test(arguments: [0, 1, 3, 6, 20])
  func aSmallWindowIsSurvived(side: Int) {
    let screen = openMenu(size: Size(width: side, height: side))
    screen.press(.down, .right, .down, .right, .enter)
    #expect(!screen.isAnimating)
    if side >= 3 { #expect(chosen.value == ["Dublin"]) }
  }

  @Test func aSubmenuIsMarkedWithoutColorOrUnicode() {
    let screen = openMenu(options: ViewOptions(depth: .mono, glyphSet: .ascii))
    let marked = screen.frame.lines.filter { $0.contains(" > |") }
    #expect(marked.map { $0.filter(\.isLetter) } == ["Moveto", "Export"])
    screen.press(.down, .right)
    #expect(screen.text.allSatisfy { $0.isASCII })
  }

  @Test(arguments: [("tokyo", ["Tokyo"]), ("move stag", ["Staging"]), ("csv", [])])
  func thePaletteFindsNestedCommands(query: String, expected: [String]) {
    let screen = TestScreen(
      Text("Home").commandPalette(isPresented: .constant(true), commands: commands))
    #expect(screen.text.contains("Move to: Region: Tokyo"))
    screen.type(query + "\n")
    #expect(chosen.value == expected)
  }
}
