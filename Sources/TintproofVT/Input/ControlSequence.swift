/// The parts of a CSI or SS3 sequence (ECMA-48, 5.4).
struct ControlSequence {
  /// The private marker before the parameters: `<`, `=`, `>` or `?`.
  let marker: Unicode.Scalar?
  /// Each parameter with its subparameters. One that is left out or malformed is `nil`.
  let groups: [[Int?]]
  let final: Unicode.Scalar

  init(body: [UInt8], final: UInt8) {
    marker = body.first.flatMap { (0x3c...0x3f).contains($0) ? Unicode.Scalar($0) : nil }
    groups = body.dropFirst(marker == nil ? 0 : 1).fields(separator: ";").map { group in
      group.fields(separator: ":").map { $0.number(radix: 10) }
    }
    self.final = Unicode.Scalar(final)
  }

  var parameters: [Int?] { groups.map { $0[0] } }

  subscript(index: Int, part: Int = 0) -> Int? {
    index < groups.count && part < groups[index].count ? groups[index][part] : nil
  }
}

extension ArraySlice<UInt8> {
  func fields(separator: Unicode.Scalar) -> [ArraySlice<UInt8>] {
    split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false)
  }

  /// The value of these digits. It fits in 32 bits, so sums cannot overflow.
  func number(radix: Int) -> Int? {
    UInt32(String(decoding: self, as: UTF8.self), radix: radix).map(Int.init)
  }
}

extension UInt8 {
  var isDigit: Bool { (0x30...0x39).contains(self) }
}
