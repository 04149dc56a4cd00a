/// File names, arguments and environment variables are bytes, which need not be UTF-8. A `String`
/// holds each such byte as a private-use scalar, so that the same bytes go back to the system.
extension String {
  /// The scalars that stand for the bytes 0x80 to 0xFF.
  package static let rawByteScalars: ClosedRange<UInt32> = 0x10_ff80...0x10_ffff

  /// Decodes a C string without losing any byte. ``systemBytes`` is the reverse.
  package init(systemBytes start: UnsafePointer<CChar>) {
    self.init(cString: start)
    guard containsByte(where: { $0 >= 0x80 }) else { return }
    guard mayHoldRawBytes || unicodeScalars.contains("\u{fffd}") else { return }
    self = ""
    var rest = sequence(first: start) { $0 + 1 }.prefix { $0.pointee != 0 }
      .map { UInt8(truncatingIfNeeded: $0.pointee) }[...]
    while let first = rest.first {
      let length = Swift.max(1, (~first).leadingZeroBitCount)
      if let scalar = String(validating: rest.prefix(length), as: UTF8.self)?.unicodeScalars.first,
        !Self.rawByteScalars.contains(scalar.value)
      {
        unicodeScalars.append(scalar)
        rest = rest.dropFirst(length)
      } else {
        unicodeScalars.append(Unicode.Scalar(0x10_ff00 + UInt32(first)) ?? "\u{fffd}")
        rest = rest.dropFirst()
      }
    }
  }

  /// This text as a C string, with its final zero. Pass it to any C function that takes a path.
  package var systemBytes: [CChar] {
    guard mayHoldRawBytes else { return Array(utf8CString) }
    let bytes = unicodeScalars.flatMap { scalar in
      Self.rawByteScalars.contains(scalar.value)
        ? [UInt8(truncatingIfNeeded: scalar.value)] : Array(scalar.utf8)
    }
    return bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
  }

  /// In UTF-8, each of ``rawByteScalars`` starts with the byte 0xF4.
  private var mayHoldRawBytes: Bool { containsByte { $0 == 0xf4 } }

  /// Like `utf8.contains(where:)`, which checks how the string is stored at every byte.
  func containsByte(where test: (UInt8) -> Bool) -> Bool {
    var text = self
    return text.withUTF8 { $0.contains(where: test) }
  }
}
