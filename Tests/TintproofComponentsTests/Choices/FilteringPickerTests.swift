import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FilteringPickerTests {
  private let region: Box<String?> = Box(nil)

  private func screen() -> TestScreen {
    let options = ["Jakarta", "New Delhi", "New York", "Ohio", "Oregon", "São Paulo"]
    return TestScreen(Picker("Region", selection: region.binding, options: options).filterable())
  }

  @Test(
    arguments: [
      ("york", "New York"), ("ny", "New York"), ("delhi new", "New Delhi"), ("SAO", "São Paulo"),
      ("jk", "Jakarta"),
    ], [false, true])
  func typingFiltersAndEnterChooses(row: (typed: String, found: String), opensFirst: Bool) {
    let screen = screen()
    screen.type((opensFirst ? "\n" : "") + row.typed)
    #expect(region.value == nil && screen.text.contains("1 of 6"))
    screen.press(.enter)
    #expect(region.value == row.found && screen.focused?.role == .picker)
  }

  @Test func withNoMatchEnterDoesNothingAndTheNextOpeningStartsAfresh() {
    region.value = "Ohio"
    let screen = screen()
    screen.type("zz\n")
    #expect(screen.text.contains("Nothing matches"))
    screen.press(.escape, .enter)
    #expect(screen.text.contains("▸ ✓ Ohio"))
    screen.press(.down, .enter)
    #expect(region.value == "Oregon")
  }

  @Test func aFrameReadsOnlyAFewOfTenThousandTitles() {
    var reads = 0
    let host = Box<Int?>(nil)
    let picker = Picker("Host", selection: host.binding, options: 0..<10_000) { number in
      reads += 1
      return "web-\(number)"
    }
    let screen = TestScreen(picker.filterable())
    screen.press(.enter, .end)
    #expect(screen.text.contains("web-9999") && reads < 5000)
    screen.paste("7351")
    _ = screen.frame
    reads = 0
    screen.press(.enter)
    #expect(host.value == 7351 && reads < 1000)
  }
}
