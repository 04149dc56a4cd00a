/// The parts of a CSI or SS3 sequence (ECMA-48, 5.4), which both input and output use.
package struct ControlSequence {
  /// The private marker before the parameters: `<`, `=`, `>` or `?`.
  package let marker: Unicode.Scalar?
  /// Each parameter with its subparameters. An omitted or malformed one is `nil`.
  package let groups: [[Int?]]
  package let final: Unicode.Scalar

  package init(body: [UInt8], final: UInt8) {
    marker = body.first.flatMap { (0x3c...0x3f).contains($0) ? Unicode.Scalar($0) : nil }
    groups = body.dropFirst(marker == nil ? 0 : 1).fields(separator: ";").map { group in
      group.fields(separator: ":").map { $0.number(radix: 10) }
    }
    self.final = Unicode.Scalar(final)
  }

  package var parameters: [Int?] { groups.map { $0[0] } }

  package subscript(index: Int, part: Int = 0) -> Int? {
    index < groups.count && part < groups[index].count ? groups[index][part] : nil
  }
}

extension ArraySlice<UInt8> {
  package func fields(separator: Unicode.Scalar) -> [ArraySlice<UInt8>] {
    split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false)
  }

  /// The value of these digits, or nil if it needs more than 32 bits. So sums cannot overflow.
  package func number(radix: Int) -> Int? {
    UInt32(String(decoding: self, as: UTF8.self), radix: radix).map(Int.init)
  }
}
