import TintproofViews

extension CellStyle {
  /// The OSC 8 sequence that opens or closes a hyperlink, if the link differs from `previous`.
  func linkSequence(after previous: CellStyle) -> String {
    guard link != previous.link else { return "" }
    // Only printable ASCII is safe inside the sequence, so all else is percent-encoded.
    let address = (link ?? "").utf8.map { byte in
      (0x21...0x7e).contains(byte)
        ? String(Unicode.Scalar(byte))
        : (byte < 0x10 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }
    return "\u{1b}]8;;\(address.joined())\u{1b}\\"
  }
}
