/// Stands for a word, so that looking one up or remembering one needs no string.
///
/// It is the 64-bit FNV-1a hash. The worst that a collision can do is to colour a word wrongly.
struct WordHash: Hashable {
  private var value: UInt64 = 0xCBF2_9CE4_8422_2325

  mutating func append(_ byte: SourceByte) {
    value = (value ^ UInt64(byte.value)) &* 0x100_0000_01B3
  }
}

extension WordHash {
  init(_ word: Substring) {
    for byte in word.utf8 { append(SourceByte(byte)) }
  }
}
