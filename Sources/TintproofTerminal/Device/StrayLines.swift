/// Reads what ``StrayOutput`` has caught so far, and leaves it there to be shown at the end.
struct StrayLines {
  /// In bytes. Of a flood, only this much of the end is read.
  private static let limit: Int = 1 << 18

  private var offset: Int = 0
  private var lastSize: Int = 0

  /// The lines that are new. One with no ending waits until a call finds that it has not grown.
  mutating func take(from output: StrayOutput) -> [String] {
    let size = output.size
    defer { lastSize = size }
    guard size > offset else { return [] }
    offset = max(offset, size - Self.limit)
    var bytes = output.bytes(in: offset..<size)[...]
    if size != lastSize {
      bytes = bytes[..<(bytes.lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0)]
    }
    offset += bytes.count
    return bytes.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
      .map { String(decoding: $0, as: UTF8.self) }
  }
}
