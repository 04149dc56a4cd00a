import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MultiSelectTests {
  private let regions: Box<Set<String>> = Box([])

  private var field: MultiSelect<String> {
    MultiSelect(
      "Regions", selection: regions.binding,
      options: ["Jakarta", "New Delhi", "New York", "Ohio", "Portland, Oregon"])
  }

  @Test func spaceEnterAndClicksTickAndTheListStaysOpen() throws {
    let screen = TestScreen(field)
    screen.press(.enter, .space, .down, .down, .enter)
    #expect(regions.value == ["Jakarta", "New York"])
    let row = try #require(screen.frame.lines.firstIndex { $0.contains("[✓] Jakarta") })
    screen.click(at: Point(x: 10, y: row))
    screen.press(.escape)
    #expect(regions.value == ["New York"] && screen.focused?.value == "New York")
  }

  @Test func aSpaceInAQueryIsText() {
    TestScreen(field).type("new y\n")
    #expect(regions.value == ["New York"])
  }

  @Test func tickAllActsOnTheMatches() {
    regions.value = ["Ohio", "Lisbon"]
    let screen = TestScreen(field)
    screen.type("new")
    screen.press(.control("a"))
    #expect(regions.value == ["Ohio", "Lisbon", "New Delhi", "New York"])
    screen.press(.control("a"))
    #expect(regions.value == ["Ohio", "Lisbon"])
  }

  @Test(arguments: [
    (40, "Jakarta, New York, Ohio "), (26, "Jakarta, New York +1"), (13, "Jak… +2"),
  ])
  func theBoxCountsWhatDoesNotFit(width: Int, shown: String) {
    regions.value = ["Ohio", "New York", "Jakarta", "Lisbon"]
    #expect(TestScreen(field, size: Size(width: width, height: 3)).text.contains(shown))
  }

  @Test func aFormChecksIt() throws {
    var submits = 0
    let screen = TestScreen(
      Form(onSubmit: { submits += 1 }) {
        field.required()
        SubmitButton("Save")
      })
    try screen.click("Save")
    #expect(submits == 0 && screen.text.contains("Choose at least one."))
    #expect(screen.text.contains("Regions *"))
    screen.press(.enter, .enter, .tab)
    #expect(submits == 0)
    try screen.click("Save")
    #expect(submits == 1)
  }

  @Test(
    arguments: [
      (["1, 4"], ["Jakarta", "Ohio"]), (["ohio,2,"], ["Ohio", "New Delhi"]),
      (["Portland, Oregon"], ["Portland, Oregon"]), (["1, 9", "4"], ["Ohio"]), (["-"], []),
      ([""], ["New York"]),
    ] as [([String], Set<String>)])
  func plainModeTakesNumbersAndTitles(answers: [String], chosen: Set<String>) async throws {
    regions.value = ["New York"]
    var answers = answers.makeIterator()
    var shown = ""
    let console = PlainConsole { _ in
      answers.next()
    } write: {
      shown += $0
    }
    try await Form(onSubmit: {}) { field }.runPlain(on: console, options: ViewOptions(locale: "en"))
    #expect(regions.value == chosen)
    #expect(shown.contains("Put commas between your choices.\n  1. Jakarta\n"))
  }

  @Test func aFrameReadsOnlyAFewOfTenThousandChosenTitles() {
    var reads = 0
    let hosts = Box(Set(0..<10_000))
    let screen = TestScreen(
      MultiSelect("Hosts", selection: hosts.binding, options: Array(0..<10_000)) { number in
        reads += 1
        return "web-\(number)"
      })
    _ = screen.frame
    reads = 0
    screen.press(.enter, .down)
    #expect(screen.text.contains("▸ [✓] web-1") && reads < 5000)
  }

  @Test func theSearchLineIgnoresTheAppsFieldStyle() {
    let screen = TestScreen(field.fieldStyle(.outlined))
    screen.type("ohi")
    #expect(screen.text.contains("▌ ohi"))
  }

  @Test func theHintsStartWithTheMainKey() {
    let screen = TestScreen(
      VStack {
        field
        Spacer()
        KeyHints()
      })
    screen.press(.enter)
    #expect(screen.text.contains("enter tick   ctrl+a tick all   esc close"))
  }
}
