import Testing
import TintproofVT
import TintproofViews

struct PasteTests {
  private func parts(pasting text: String) -> [String] {
    parse(bytes: [Array("\u{1b}[200~\(text)\u{1b}[201~".utf8)]).map {
      if case .event(.paste(let part)) = $0 { part } else { "not a paste" }
    }
  }

  @Test func aMegabyteIsOneEvent() {
    let text = String(repeating: "0123456789abcde\n", count: 1 << 16)
    #expect(parts(pasting: text) == [text])
  }

  @Test func moreComesInPartsWithNothingLost() {
    let text = String(repeating: "漢", count: 400_000)
    let parts = parts(pasting: text)
    #expect(parts.count == 2)
    #expect(parts.joined() == text)
  }

  @Test func aPasteWhoseEndIsLostGivesTheKeysBack() {
    var parser = InputParser()
    let pasted = parser.feed("\u{1b}[200~half".utf8) + parser.flush()
    #expect(pasted + parser.feed("q".utf8) == [.event(.paste("half")), .key("q")])
  }

  @Test(arguments: 6..<20)
  func aStallNeverTurnsTheRestIntoKeys(cut: Int) {
    let bytes = Array("\u{1b}[200~q漢\r\nqq\u{1b}[201~z".utf8)
    var parser = InputParser()
    let inputs = parser.feed(bytes[..<cut]) + parser.flush() + parser.feed(bytes[cut...])
    let text = inputs.map { if case .event(.paste(let part)) = $0 { part } else { "<key>" } }
    #expect(text.joined() == "q漢\nqq<key>")
  }

  @Test func keysFollowAPaste() {
    #expect(parse("^[[200~x^[[2", "01~q") == [.event(.paste("x")), .key("q")])
  }
}
