/// The host and port of an HTTPS URL. A token is sent only to its remote's origin.
struct HTTPSOrigin: Hashable, Sendable, CustomStringConvertible {
  private static let scheme: String = "https://"

  let description: String

  /// Returns nil for another scheme, a URL with a user name, or one that two parsers might read
  /// differently.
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
  /// Whether the text is all ASCII, with no space or control character.
  var isVisibleASCII: Bool { utf8.allSatisfy { (0x21...0x7e).contains($0) } }
}
