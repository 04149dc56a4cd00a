/// Text to look for, in any case.
struct Needle {
  private let folded: [UInt8]
  private let isASCII: Bool

  init(_ text: String) {
    folded = Array(text.lowercased().utf8)
    isASCII = text.utf8.allSatisfy { $0 < 0x80 }
  }

  func occurs(in text: String) -> Bool {
    guard isASCII else {
      return text.lowercased().contains(String(decoding: folded, as: UTF8.self))
    }
    var copy = text
    return copy.withUTF8(occurs)
  }

  /// Only for a needle in ASCII.
  func occurs(in bytes: Bytes) -> Bool {
    guard let first = folded.first else { return true }
    guard bytes.count >= folded.count else { return false }
    for start in 0...bytes.count - folded.count where bytes[start].lowercased == first {
      if folded.indices.allSatisfy({ bytes[start + $0].lowercased == folded[$0] }) { return true }
    }
    return false
  }
}
