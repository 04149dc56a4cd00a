import Testing
import TintproofAudit
import TintproofViews

/// In these tests `^` stands for ESC.
struct WorkBudgetTests {
  private func play(_ capture: String, size: Size? = Frame.sizeLimit) throws -> TextTally {
    try Capture.tally(of: capture.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 }, size: size)
  }

  @Test(arguments: [
    "x^[65535b", "^[4h\r^[999Cx\r" + String(repeating: "x", count: 999), "^c",
  ])
  func refusesAFewBytesThatDoMuchWork(sequence: String) {
    let flood = String(repeating: sequence, count: 16_000 / sequence.utf8.count)
    let error = #expect(throws: CaptureError.self) { try play(flood) }
    #expect(error?.reason.contains("for each of its bytes") == true)
  }

  @Test func playsOneRepeatThatFillsTheLargestScreen() throws {
    #expect(try play("^[4hx^[499999b").entries.map(\.count) == [500_000])
  }

  @Test func repeatsNoFurtherThanTheMarginWithoutWrapping() throws {
    let capture = "^[?7l" + String(repeating: "\rx^[65535b", count: 100)
    #expect(try play(capture).entries.map(\.count) == [1000])
  }

  @Test func dropsMarksThatNoLongerFitInACell() throws {
    let tally = try play("e" + String(repeating: "\u{301}", count: 5000) + "x")
    #expect(tally.entries.map(\.sample) == ["e" + String(repeating: "\u{301}", count: 31) + "x"])
  }

  @Test func refusesTooManyPairsOnTheLastScreen() throws {
    // A letter and a symbol count separately.
    func pairs(inColors count: Int) throws -> Int {
      let cells = (0..<count).map { "\u{1b}[38;2;0;\($0 >> 8);\($0 & 255)mx." }
      let bytes = Array(cells.joined().utf8)
      return try Capture.play(bytes, size: nil, keepsScreens: false, pairLimit: 1000)
        .tally.entries.count
    }
    #expect(try pairs(inColors: 500) == 1000)
    let error = #expect(throws: CaptureError.self) { try pairs(inColors: 501) }
    #expect(error?.reason.contains("limit of 1,000 pairs") == true)
  }

  @Test func aLongerCaptureMayDoMore() throws {
    // Each insertion moves a row of 1,000 cells: 6 million in all.
    let capture = "x^[999b" + String(repeating: "^[G^[@", count: 6000)
    #expect(try play(capture).entries.map(\.count) == [1000])
  }
}
