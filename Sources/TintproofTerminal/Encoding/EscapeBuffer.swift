/// Collects text and control sequences for one write, without making a string for either.
struct EscapeBuffer {
  private(set) var bytes: [UInt8] = []
  private var hasParameter: Bool = false

  /// Empties the buffer and keeps its memory.
  mutating func removeAll() { bytes.removeAll(keepingCapacity: true) }

  mutating func append(_ byte: UInt8) { bytes.append(byte) }
  mutating func append(_ sequence: [UInt8]) { bytes += sequence }
  mutating func append(_ text: String) { bytes.append(contentsOf: text.utf8) }
  mutating func append(_ scalar: Unicode.Scalar) { UTF8.encode(scalar) { bytes.append($0) } }

  mutating func append(spaces count: Int) {
    bytes.append(contentsOf: repeatElement(UInt8(ascii: " "), count: count))
  }

  /// Appends a control sequence with one parameter, such as `CSI 3 A`.
  mutating func appendSequence(_ parameter: Int, _ final: Unicode.Scalar) {
    beginSequence()
    append(parameter: parameter)
    endSequence(final)
  }

  mutating func appendSequence(_ first: Int, _ second: Int, _ final: Unicode.Scalar) {
    beginSequence()
    append(parameter: first)
    append(parameter: second)
    endSequence(final)
  }

  mutating func beginSequence() {
    bytes.append(0x1b)
    bytes.append(UInt8(ascii: "["))
    hasParameter = false
  }

  /// Adds a number, which is not negative, to the sequence that has been begun.
  mutating func append(parameter: Int) {
    if hasParameter { bytes.append(UInt8(ascii: ";")) }
    hasParameter = true
    append(digitsOf: parameter)
  }

  mutating func endSequence(_ final: Unicode.Scalar) { bytes.append(UInt8(ascii: final)) }

  private mutating func append(digitsOf number: Int) {
    if number >= 10 { append(digitsOf: number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }
}
