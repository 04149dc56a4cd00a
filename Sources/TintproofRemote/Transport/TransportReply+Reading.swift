import Tintproof

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension TransportReply {
  /// Reads what `curl --include` prints: any interim heads, the final head, and the body.
  init?(message: [UInt8]) {
    self.init(status: 0)
    var rest = message[...]
    var isInHead = false
    while let end = rest.firstIndex(of: UInt8(ascii: "\n")) {
      let line = String(decoding: rest[..<end].filter { $0 != UInt8(ascii: "\r") }, as: UTF8.self)
      rest = rest[(end + 1)...]
      if !isInHead {
        guard let code = line.split(separator: " ").dropFirst().first.flatMap({ Int($0) }) else {
          return nil
        }
        (status, headers, isInHead) = (code, [:], true)
      } else if let colon = line.firstIndex(of: ":") {
        headers[line[..<colon].lowercased()] = String(line[colon...].dropFirst()).trimmed
      } else if line.isEmpty {
        isInHead = false
        guard status >= 200 else { continue }
        body = Array(rest)
        return
      }
    }
    return nil
  }

  /// The seconds that `Retry-After` asks for, which it gives as a number or a date (RFC 9110).
  var retryAfter: Int? {
    guard let text = headers["retry-after"], !text.isEmpty else { return nil }
    if text.allSatisfy(\.isNumber) { return Int(text) ?? .max }
    // The server's own clock is the one that the date is meant by.
    let now = headers["date"].flatMap(Self.date) ?? Date()
    return Self.date(text).map { max(0, Int($0.timeIntervalSince(now).rounded(.up))) }
  }

  /// Reads `Sun, 06 Nov 1994 08:49:37 GMT`.
  private static func date(_ text: String) -> Date? {
    let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
    let words = text.split { $0 == " " || $0 == ":" }
    let numbers = words.compactMap { UInt16($0).map(Int.init) }
    guard words.count == 8, numbers.count == 5, let month = months.firstIndex(of: words[2]) else {
      return nil
    }
    return Calendar(identifier: .gregorian).date(
      from: DateComponents(
        timeZone: .gmt, year: numbers[1], month: month + 1, day: numbers[0], hour: numbers[2],
        minute: numbers[3], second: numbers[4]))
  }
}
