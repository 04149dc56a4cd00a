import Tintproof
import TintproofFoundation

/// An HTTP response.
public struct TransportReply: Sendable {
  /// The HTTP status.
  public var status: Int
  /// The headers, by their names in lower case. `location` is an absolute URL.
  public var headers: [String: String]
  /// The body.
  public var body: [UInt8]

  /// Creates a reply. The names of `headers` may be in any case.
  public init(status: Int = 200, headers: [String: String] = [:], body: [UInt8] = []) {
    self.status = status
    self.body = body
    self.headers = Dictionary(headers.map { ($0.key.lowercased(), $0.value) }) { first, _ in first }
  }

  // MARK: Parsing

  /// Parses the output of `curl --include`: any interim responses, the final headers, and the body.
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
        status = code
        headers = [:]
        isInHead = true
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
    // Compare the date with the server's clock, which may differ from this machine's.
    let now = headers["date"].flatMap { Self.date($0, near: Date()) } ?? Date()
    return Self.date(text, near: now).map { max(0, Int($0.timeIntervalSince(now).rounded(.up))) }
  }

  /// Parses an HTTP date in any of its three forms (RFC 9110, 5.6.7):
  /// `Sun, 06 Nov 1994 08:49:37 GMT`, `Sunday, 06-Nov-94 08:49:37 GMT` or `Sun Nov  6 08:49:37 1994`.
  private static func date(_ text: String, near now: Date) -> Date? {
    let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
    var words = text.split(whereSeparator: " :-".contains)
    // Put the last form in the order of the others.
    if words.count == 7 { words = [0, 2, 1, 6, 3, 4, 5].map { words[$0] } + ["GMT"] }
    let numbers = words.compactMap { UInt16($0).map(Int.init) }
    guard words.count == 8, numbers.count == 5, let month = months.firstIndex(of: words[2]) else {
      return nil
    }
    let calendar = Calendar(identifier: .gregorian)
    // Two digits mean the latest such year that is at most 50 years ahead.
    let latest = calendar.component(.year, from: now) + 50
    let year = words[3].count == 2 ? latest - (latest - numbers[1]) % 100 : numbers[1]
    return calendar.date(
      from: DateComponents(
        timeZone: .gmt, year: year, month: month + 1, day: numbers[0], hour: numbers[2],
        minute: numbers[3], second: numbers[4]))
  }
}
