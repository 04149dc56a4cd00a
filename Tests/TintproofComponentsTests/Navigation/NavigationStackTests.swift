import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct NavigationStackTests {
  private struct Counter: View {
    let name: String

    @State private var count: Int = 0

    var body: some View { Button("\(name) \(count)") { count += 1 }.identifier(name) }
  }

  private struct Done: View {
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View { Button("Done") { dismiss() } }
  }

  private struct Deploys: View {
    let path: Box<[Int]>

    var body: some View {
      NavigationStack(path: path.binding) {
        VStack {
          Counter(name: "Refresh")
          NavigationLink("Billing") { Text("Next invoice") }
          NavigationLink("Latest", value: 482)
        }
        .navigationTitle("Checkout")
        .navigationDestination(for: Int.self) { number in
          VStack {
            Counter(name: "Retry")
            NavigationLink("Previous", value: number - 1)
            Done()
          }
          .navigationTitle("Deploy \(number)")
        }
      }
    }
  }

  private let path: Box<[Int]> = Box([])

  private func show(_ view: some View, width: Int = 60, height: Int = 12) -> TestScreen {
    TestScreen(
      view, size: Size(width: width, height: height), options: ViewOptions(reducesMotion: true))
  }

  private func bar(of screen: TestScreen) -> String { String(screen.text.prefix { $0 != "\n" }) }

  @Test func goingBackFindsTheStateAndTheFocusAsTheyWere() {
    let screen = show(Deploys(path: path))
    screen.press(.enter, .tab, .tab, .enter)
    #expect(path.value == [482] && screen.focused?.identifier == "Retry")
    #expect(bar(of: screen) == "‹ Back   Checkout › Deploy 482")
    #expect(!screen.controls.contains { $0.identifier == "Refresh" })
    screen.press(.enter, .escape)
    #expect(path.value.isEmpty && screen.focused?.label == "Latest")
    #expect(bar(of: screen) == "Checkout" && screen.text.contains("Refresh 1"))
    screen.press(.enter)
    #expect(screen.text.contains("Retry 0"))
  }

  @Test func theBackControlACrumbAndDismissAllGoBack() throws {
    path.value = [4, 3, 2, 1]
    let screen = show(Deploys(path: path), width: 80)
    #expect(screen.focused?.identifier == "Retry")
    try screen.click("Back")
    #expect(path.value == [4, 3, 2])
    try screen.click("Done")
    #expect(path.value == [4, 3])
    screen.click(at: Point(x: 10, y: 0))
    #expect(path.value.isEmpty && screen.focused?.identifier == "Refresh")
  }

  @Test func escapeAtTheRootGoesOnToTheApp() {
    let count = Box(0)
    path.value = [1]
    let screen = show(Deploys(path: path).onKey(.escape) { count.value += 1 })
    screen.press(.escape)
    #expect(count.value == 0)
    screen.press(.escape)
    #expect(count.value == 1)
  }

  @Test func aScreenWithNoControlsGivesTheFocusToBack() throws {
    let screen = show(
      VStack {
        Button("Sign out") {}
        Deploys(path: path)
      })
    try screen.click("Billing")
    #expect(screen.text.contains("Checkout › Billing") && screen.focused?.label == "Back")
    #expect(path.value.isEmpty)
    screen.press(.enter)
    #expect(screen.focused?.label == "Billing")
  }

  @Test func aControlOutsideTheStackKeepsTheFocus() throws {
    let screen = show(
      VStack {
        Deploys(path: path)
        Button("Home") { path.value = [] }
      })
    try screen.click("Latest")
    try screen.click("Home")
    #expect(screen.text.contains("Refresh") && screen.focused?.label == "Home")
    path.value = [7]
    #expect(screen.text.contains("Deploy 7") && screen.focused?.label == "Home")
  }

  @Test func aScreenMayChooseItsOwnFirstFocus() {
    let screen = show(
      NavigationStack {
        NavigationLink("Delete") {
          Button("Yes") {}
          Button("No") {}.focused(.constant(true))
        }
      })
    screen.press(.enter)
    #expect(screen.focused?.label == "No")
  }

  @Test func changingThePathKeepsOnlyTheScreensThatStillMatch() {
    path.value = [1]
    let screen = show(Deploys(path: path))
    screen.press(.enter)
    path.value = [1, 2]
    screen.press(.enter)
    path.value = [1, 3]
    #expect(screen.text.contains("Deploy 3") && screen.text.contains("Retry 0"))
    screen.press(.escape)
    #expect(screen.text.contains("Retry 1"))
  }

  @Test func aPathThatRefusesAChangeKeepsItsScreen() {
    let screen = show(
      NavigationStack(path: .constant([Double.nan])) {
        Text("Root").navigationDestination(for: Double.self) { _ in Counter(name: "Retry") }
      })
    screen.press(.enter, .escape)
    #expect(screen.text.contains("Retry 1"))
  }

  @Test func aScreenBehindKeepsItsScrollPositionBuildsNoRowsAndTakesNoKeys() throws {
    var built = 0
    let presses = Box(0)
    let row = { (index: Int) -> Text in
      built += 1
      return Text("Row \(index)")
    }
    let screen = show(
      NavigationStack(path: path.binding) {
        HStack {
          ScrollView { LazyVStack { ForEach(0..<100_000) { Text("Line \($0)") } } }
          List(0..<100_000, id: \.self, selection: .constant(5000), row: row)
        }
        .onKey("r") { presses.value += 1 }
        .navigationDestination(for: Int.self) { Text("Deploy \($0)") }
      })
    screen.press(.pageDown, .pageDown, .pageDown)
    let before = screen.text
    #expect(before.contains("Line 33") && before.contains("Row 5000"))
    path.value = [1]
    built = 0
    screen.press("r")
    screen.resize(to: Size(width: 20, height: 3))
    #expect(screen.text.contains("Deploy 1") && built == 0 && presses.value == 0)
    screen.resize(to: Size(width: 60, height: 12))
    screen.press(.escape)
    #expect(screen.text == before)
  }

  @Test func theFocusReturnsToALinkFarDownALazyStack() {
    let screen = show(
      NavigationStack {
        ScrollView {
          LazyVStack { ForEach(0..<10_000) { NavigationLink("Build \($0)", value: $0) } }
        }
        .navigationDestination(for: Int.self) { Text("Log \($0)") }
      })
    for _ in 0..<30 { screen.press(.down) }
    let before = screen.text
    screen.press(.enter)
    #expect(screen.text.contains("Log 30"))
    screen.press(.escape)
    #expect(screen.focused?.label == "Build 30" && screen.text == before)
  }

  @Test func enterOpensTheLinkInTheSelectedRowOfAList() {
    let selection = Box<Int?>(1)
    let screen = show(
      NavigationStack(path: path.binding) {
        List(1..<4, id: \.self, selection: selection.binding) {
          NavigationLink("Build \($0)", value: $0)
        }
        .navigationDestination(for: Int.self) { Text("Log \($0)") }
      })
    screen.press(.down, .enter)
    #expect(path.value == [2])
    screen.press(.escape)
    #expect(screen.focused?.role == .list)
  }

  @Test func aPushFromADialogComesBackToTheButtonThatOpenedIt() {
    let isAsking = Box(false)
    let screen = show(
      NavigationStack(path: path.binding) {
        VStack {
          Button("Refresh") {}
          Button("Deploy") { isAsking.value = true }
        }
        .dialog("Deploy now?", isPresented: isAsking.binding) {
          Button("Yes") {
            isAsking.value = false
            path.value = [1]
          }
        }
        .navigationDestination(for: Int.self) { _ in Counter(name: "Retry") }
      })
    screen.press(.tab, .enter, .enter)
    #expect(screen.focused?.identifier == "Retry")
    screen.press(.escape)
    #expect(screen.focused?.label == "Deploy")
  }

  @Test func onlyAScreenThatIsPoppedDisappears() {
    let gone = Box<[Int]>([])
    path.value = [1]
    let screen = show(
      NavigationStack(path: path.binding) {
        Text("Root").navigationDestination(for: Int.self) { number in
          NavigationLink("Next", value: number + 1).onDisappear { gone.value.append(number) }
        }
      })
    screen.press(.enter, .escape)
    #expect(gone.value == [2])
  }

  @Test func aFieldKeepsItsCursor() {
    let text = Box("deploy")
    let screen = show(
      NavigationStack(path: path.binding) {
        TextField("Name", text: text.binding)
          .navigationDestination(for: Int.self) { Text("Help \($0)") }
      })
    screen.press(.home, .right)
    path.value = [1]
    screen.press(.escape, "-")
    #expect(text.value == "d-eploy")
  }

  @Test func aLinkedViewShowsCurrentValues() {
    struct Inbox: View {
      let unread: Box<Int>

      var body: some View {
        let count = unread.value
        NavigationStack { NavigationLink("Inbox") { Text("\(count) unread") } }
      }
    }
    let unread = Box(1)
    let screen = show(Inbox(unread: unread))
    screen.press(.enter)
    unread.value = 2
    #expect(screen.text.contains("2 unread"))
  }

  @Test func valuesOfSeveralTypesFindTheirDestinations() {
    let path = Box<[AnyHashable]>(["Oregon", 7, true])
    let screen = show(
      NavigationStack(path: path.binding) {
        Text("Regions").navigationDestination(for: String.self) { region in
          VStack { Text(region).navigationDestination(for: Int.self) { Text("Host \($0)") } }
        }
      })
    #expect(screen.text.contains("No destination for Bool"))
    screen.press(.escape)
    #expect(screen.text.contains("Host 7"))
  }

  @Test func aLinkWithACustomLabelIsKnownByItsWords() {
    let link = NavigationLink(value: 482) {
      Text("Deploy")
      Text("482").bold()
    }
    #expect(show(NavigationStack { link }).focused?.label == "Deploy 482")
  }

  @Test func aLinkWithNowhereToGoIsDisabled() throws {
    let screen = show(
      VStack {
        NavigationLink("Outside") { Text("Never") }
        NavigationStack { NavigationLink("Nothing", value: Int?.none) }
      })
    #expect(try !screen.control("Outside").isEnabled && !screen.control("Nothing").isEnabled)
  }

  @Test func aLongTrailDropsItsOldestTitles() {
    path.value = [3, 2, 1]
    #expect(bar(of: show(Deploys(path: path), width: 32)) == "‹ Back   … › Deploy 2 › Deploy 1")
    #expect(bar(of: show(Deploys(path: path), width: 15)) == "‹ Back   Deplo…")
  }

  @Test func dismissClosesTheNearestDialogOrPopover() throws {
    let isAsking = Box(true)
    let isExplaining = Box(true)
    path.value = [1]
    let screen = show(
      NavigationStack(path: path.binding) {
        Text("Root").navigationDestination(for: Int.self) { _ in
          Done().dialog("Sure?", isPresented: isAsking.binding) {
            Done().popover(isPresented: isExplaining.binding) { Done() }
          }
        }
      })
    screen.press(.enter)
    #expect(!isExplaining.value && isAsking.value)
    screen.press(.enter)
    #expect(!isAsking.value && path.value == [1])
    screen.press(.enter)
    #expect(path.value.isEmpty)
  }

  @Test func aDialogFitsTheTopScreenOfItsStack() {
    path.value = [1]
    let screen = show(
      Text("").dialog("Deploys", isPresented: .constant(true)) { Deploys(path: path) }, height: 24)
    #expect(screen.text.contains("Deploy 1") && screen.text.contains("Done"))
    screen.press(.escape)
    #expect(path.value.isEmpty && screen.text.contains("Latest"))
  }

  @Test func aPushedScreenSlidesInForTheSlowDurationAndTakesKeysMeanwhile() throws {
    var theme = Theme.standard
    theme.motion.slow = .seconds(1)
    path.value = [1]
    let screen = TestScreen(Deploys(path: path), theme: theme)
    #expect(try screen.control("Retry").frame.x == 0 && !screen.isAnimating)
    path.value = [1, 2]
    screen.press(.enter)
    #expect(try screen.control("Retry").frame.x == 8 && screen.text.contains("Retry 1"))
    // A quarter of the way is left after half the time.
    screen.advance(by: .milliseconds(500))
    #expect(try screen.control("Retry").frame.x == 2)
    screen.advance(by: .milliseconds(500))
    #expect(try screen.control("Retry").frame.x == 0 && !screen.isAnimating)
    screen.press(.tab, .enter, .escape)
    #expect(try screen.control("Retry").frame.x == 0 && !screen.isAnimating)
  }

  @Test(arguments: [true, false])
  func nothingSlidesWithReducedMotionOrAZeroToken(reducesMotion: Bool) throws {
    var theme = Theme.standard
    if !reducesMotion { theme.motion.slow = .zero }
    let screen = TestScreen(
      Deploys(path: path), theme: theme, options: ViewOptions(reducesMotion: reducesMotion))
    path.value = [1]
    #expect(try screen.control("Retry").frame.x == 0 && !screen.isAnimating)
  }

  @Test func aPathThatIsSetOnAppearingIsAtRestInTheFirstFrame() throws {
    let screen = TestScreen(Deploys(path: path).onAppear { path.value = [1] })
    #expect(try screen.control("Retry").frame.x == 0 && !screen.isAnimating)
  }

  @Test func theBarHasAnASCIIFormAndIsMirrored() {
    path.value = [1]
    let ascii = show(Deploys(path: path).environment(\.glyphSet, .ascii))
    #expect(bar(of: ascii) == "< Back   Checkout > Deploy 1")
    let mirrored = show(Deploys(path: path).environment(\.layoutDirection, .rightToLeft), width: 28)
    #expect(bar(of: mirrored) == "Deploy 1 ‹ Checkout   Back ›")
  }

  @Test(arguments: [0, 1, 2]) func aTinyWindowStillGoesBack(side: Int) {
    path.value = [1, 2]
    show(Deploys(path: path), width: side, height: side).press(.escape)
    #expect(path.value == [1])
  }
}
