import TestSupport
import Testing
import Tintproof

struct ToneTests {
  /// A server that loads its tenants' themes must keep nothing once it releases them.
  @Test func noNameThatAFileCanDeclareIsKeptInMemory() throws {
    var generator = SeededGenerator(seed: 1)
    let alphabet = Array("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_")
    for length in 1...40 {
      let tail = (1..<length).compactMap { _ in alphabet.randomElement(using: &generator) }
      let name = "q" + String(tail)
      let json = ##"{"tones": ["\##(name)"], "light": {"\##(name)": "#7048e8"}}"##
      let tone = try #require(try Theme(json: json).light.tones.last)
      #expect(!tone.isInterned)
      #expect(tone.name == name && tone == Tone(name))
    }
    #expect(alphabet.allSatisfy { !Tone("q\($0)").isInterned })
  }

  @Test func namesThatDifferAnywhereAreDifferentTones() {
    let runs = (1...42).map { String(repeating: "a", count: $0) }
    let names = runs + runs.map { $0 + "b" } + ["Accent", "accent", "link"]
    let tones = names.map(Tone.init)
    #expect(tones.map(\.name) == names)
    #expect(tones.allSatisfy { tone in tones.count { $0 == tone } == 1 })
    #expect(Tone("link").fill != .link)
  }

  @Test(arguments: ["", "two words", "größe", String(repeating: "a", count: 41)])
  func codeCanUseANameThatNoFileCan(name: String) {
    var scheme = Theme.standard.light
    scheme[Tone(name).fill] = "#7048e8"
    #expect(scheme.tones.last?.name == name)
    #expect(scheme[Tone(name).fill] == "#7048e8")
    #expect(Tone(name).isInterned)
  }
}
