import TestSupport
import Testing
import TintproofSystem

struct SystemBytesTests {
  @Test func anyBytesComeBackAsTheyWere() {
    // Parts of é, of U+FFFD, of a surrogate, and of the scalars that stand for raw bytes.
    let alphabet: [UInt8] = [
      0x2f, 0x61, 0xc3, 0xa9, 0xef, 0xbf, 0xbd, 0xed, 0xf4, 0x8f, 0xbe, 0xff,
    ]
    var generator = SeededGenerator(seed: 1)
    let samples =
      [[0xf4, 0x8f, 0xbf, 0xa9]]
      + (0..<5_000).map { _ in (0..<6).compactMap { _ in alphabet.randomElement(using: &generator) }
      }
    for sample in samples {
      let bytes = sample.map { CChar(truncatingIfNeeded: $0) } + [0]
      #expect(String(systemBytes: bytes).systemBytes == bytes)
    }
  }

  @Test(arguments: ["", "café", "\u{fffd}", "🎨\u{100000}"])
  func textStaysText(text: String) {
    #expect(String(systemBytes: Array(text.utf8CString)) == text)
  }
}
