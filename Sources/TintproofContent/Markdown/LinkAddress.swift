/// The destination of a link in a document that may come from anyone.
struct LinkAddress {
  /// Terminals ignore longer addresses in OSC 8.
  static let byteLimit: Int = 2048

  /// Other schemes, such as `file` and `javascript`, can start a program when they are opened.
  private static let safeSchemes: [String] = ["https://", "http://", "mailto:"]

  let text: String

  /// Whether it is safe to offer as a link.
  func canBeFollowed(allowingRelative: Bool) -> Bool {
    guard !text.isEmpty, text.utf8.count <= Self.byteLimit, !hasControlCharacters else {
      return false
    }
    let start = String(decoding: text.utf8.prefix(8), as: UTF8.self).lowercased()
    return Self.safeSchemes.contains { start.hasPrefix($0) } || allowingRelative && isRelative
  }

  /// What to print after a link's words, or `nil` if that would tell the reader nothing.
  func caption(after words: String) -> String? {
    guard !text.isEmpty, text.utf8.first != UInt8(ascii: "#") else { return nil }
    guard text.utf8.count <= Self.byteLimit else {
      return String(text.unicodeScalars.prefix(32)) + "…"
    }
    return text == words || Self.safeSchemes.contains { text == $0 + words } ? nil : text
  }

  /// A pasted line break would run what precedes it in a shell.
  private var hasControlCharacters: Bool {
    text.unicodeScalars.contains { $0.value < 0x20 || (0x7f..<0xa0).contains($0.value) }
  }

  /// Whether it has no scheme and no host. Some programs read a backslash as a slash.
  private var isRelative: Bool {
    let firstSegment = text.unicodeScalars.prefix { $0 != "/" && $0 != "?" && $0 != "#" }
    return !firstSegment.contains(":") && !text.utf8.starts(with: "//".utf8)
      && !text.unicodeScalars.contains("\\") && text.unicodeScalars.first != " "
  }
}
