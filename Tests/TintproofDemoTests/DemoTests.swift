import Testing
import TintproofDemo
import TintproofTesting
import TintproofUI

@MainActor
struct DemoTests {
  let store = ThemeStore(registry: .demo)

  func open(_ target: Demo.Screen, options: ViewOptions = ViewOptions()) -> TestScreen {
    let screen = TestScreen(Demo(store: store), store: store, options: options)
    for _ in Demo.Screen.allCases.prefix(while: { $0 != target }) {
      screen.press(options.locale == "ar" ? .left : .right)
    }
    return screen
  }

  func choose(_ typed: String, in picker: String, on screen: TestScreen) throws {
    try screen.click(picker)
    screen.type(typed + "\n")
  }

  @Test func signingUpTakesAValidForm() throws {
    let screen = open(.signUp)
    screen.press(.tab)
    screen.type("Initech")
    screen.press(.tab)
    screen.type("ops@initech\n")
    #expect(screen.focused?.identifier == "email")
    #expect(screen.controls.contains { $0.label.hasPrefix("4 fields") })

    screen.type(".example")
    for field in ["password", "repeated"] {
      try screen.focus(field)
      screen.type("correct horse")
    }
    screen.press(.tab, .space, .tab, .enter)
    #expect(screen.text.contains("Welcome, Initech") && screen.text.contains("9 services"))
    screen.advance(by: .seconds(10))
    #expect(!screen.text.contains("Welcome"))
  }

  @Test func aServiceIsFoundAndRestarted() throws {
    let screen = open(.dashboard)
    try screen.click("filter")
    screen.type("bill")
    #expect(screen.text.contains("1 service") && screen.text.contains("Down"))
    screen.press(.tab, .enter)
    try screen.click("Restart")
    #expect(screen.text.contains("Starting"))
    screen.advance(by: .seconds(2))
    #expect(screen.text.contains("billing is live again") && !screen.text.contains("Down"))
  }

  @Test func aWideDashboardShowsTheSelectedService() throws {
    let screen = open(.dashboard)
    #expect(screen.text.ranges(of: "billing").count == 1)
    screen.resize(to: Size(width: 120, height: 30))
    try screen.focus("services")
    screen.press(.down)
    #expect(screen.text.ranges(of: "checkout").count == 2)
    try screen.click("filter")
    screen.type("bill")
    #expect(screen.text.ranges(of: "billing").count == 2)
    screen.type("x")
    #expect(screen.text.contains("Nothing selected"))
  }

  @Test func theProfileHandlesEventsAndFollowsTheStore() async throws {
    let screen = open(.profile)
    screen.press(.tab, .right, .right, .tab, .space)
    #expect(try screen.control("Badge colour").value == "success")
    #expect(try screen.control("Email a weekly report").value == "off")
    try store.selectTheme(id: "sunset")
    try await screen.wait { screen.text.contains("Sunset · Standard") }
    try screen.click("Sign out")
    #expect(screen.text.contains("Create account"))
  }

  @Test func settingsTakeEffectAtOnce() throws {
    let screen = open(.settings)
    try choose("mid", in: "theme", on: screen)
    #expect(store.theme.id == "midnight")
    try choose("acme", in: "tenant", on: screen)
    #expect(screen.frame.style(at: .zero)?.background == .rgb("#D9480F"))
    try choose("deu", in: "language", on: screen)
    #expect(screen.text.contains("Einstellungen") && screen.text.contains("q beenden"))
    try screen.focus("appearance")
    screen.press(.down, .down, .space)
    #expect(store.appearance == .dark)
    try screen.assertReadable()
  }

  @Test(arguments: Demo.Screen.allCases, ["en", "de", "ar", "hi"])
  func everyControlComesIntoSightAtTheRoomiestDensity(target: Demo.Screen, locale: String) {
    let screen = open(target, options: ViewOptions(locale: locale, density: .roomy))
    for _ in screen.controls {
      screen.press(.tab)
      #expect(screen.focused?.frame.isEmpty == false && screen.frame.cursor != nil)
    }
  }
}
