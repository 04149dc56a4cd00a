/// The host and port of an HTTPS URL, which decide where a token may go.
struct Origin: Hashable, Sendable, CustomStringConvertible {
  private static let scheme: String = "https://"

  let description: String

  /// Nil for another scheme, for a user name, and for anything that two parsers might read apart.
  init?(url: String) {
    guard url.isVisibleASCII, url.lowercased().hasPrefix(Self.scheme) else { return nil }
    let authority = url.dropFirst(Self.scheme.count).prefix { !"/?#".contains($0) }.lowercased()
    guard authority.first ?? ":" != ":",
      authority.allSatisfy({ $0.isLetter || $0.isNumber || "-._:[]".contains($0) })
    else { return nil }
    description = authority.hasSuffix(":443") ? String(authority.dropLast(4)) : authority
  }
}

extension String {
  /// Whether there is no space, no control character and nothing beyond ASCII.
  var isVisibleASCII: Bool { utf8.allSatisfy { (0x21...0x7e).contains($0) } }
}
