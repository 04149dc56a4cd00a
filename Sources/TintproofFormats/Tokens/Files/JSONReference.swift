/// A parsed `$ref`: a file, a JSON Pointer (RFC 6901), or both.
struct JSONReference {
  /// The file's path. It is empty for a reference within the same file.
  let file: String
  let steps: [String]

  init(_ text: String) {
    let parts = text.split(separator: "#", maxSplits: 1, omittingEmptySubsequences: false)
    file = Self.decodingPercents(parts[0])
    let pointer = parts.count == 2 ? Self.decodingPercents(parts[1]) : ""
    steps = pointer.split(separator: "/").map { step in
      let pieces = step.split(separator: "~", omittingEmptySubsequences: false)
      return pieces.dropFirst().reduce(into: String(pieces[0])) { name, piece in
        name += piece.first == "1" ? "/" : "~"
        name += piece.first == "1" || piece.first == "0" ? piece.dropFirst() : piece
      }
    }
  }

  /// Whether it is a URL with a host or a scheme, such as `https://…` or `//host/…`.
  var isURL: Bool { file.hasPrefix("//") || file.prefix { $0 != "/" }.contains(":") }

  private static func decodingPercents(_ text: Substring) -> String {
    let pieces = text.utf8.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
    var bytes = Array(pieces[0])
    for piece in pieces.dropFirst() {
      let digits = String(decoding: piece.prefix(2), as: UTF8.self)
      if piece.count >= 2, let byte = UInt8(digits, radix: 16) {
        bytes += [byte] + piece.dropFirst(2)
      } else {
        bytes += [UInt8(ascii: "%")] + piece
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
