import Tintproof
import TintproofLog

extension Option {
  fileprivate static let logLevel: Option = Option(
    name: "--level", value: .keyword(LogLevel.self), summary: "Only this level and those above.")
  fileprivate static let category: Option = Option(
    name: "--category", value: .text("NAME"), summary: "Only this category and those below it.")
  fileprivate static let since: Option = Option(
    name: "--since", value: .text("TIME"),
    summary: "Only from this time: 2026-03-02, 2026-03-02T09:41, or 90s, 15m, 2h or 7d ago.")
  fileprivate static let until: Option = Option(
    name: "--until", value: .text("TIME"), summary: "Only before this time.")
  fileprivate static let correlation: Option = Option(
    name: "--correlation", value: .text("ID"), summary: "Only one piece of work.")
  fileprivate static let search: Option = Option(
    name: "--search", value: .text("TEXT"), summary: "Only records that have this, in any case.")

  /// Which records of a log.
  static let logQuery: [Option] = [.logLevel, .category, .since, .until, .correlation, .search]
}

extension Arguments {
  func logQuery() throws(Failure) -> LogQuery {
    LogQuery(
      level: keyword(.logLevel) ?? .trace, category: self[.category], since: try time(.since),
      until: try time(.until), correlationID: self[.correlation], text: self[.search] ?? "")
  }

  func count(_ option: Option) throws(Failure) -> Int? {
    guard let text = self[option] else { return nil }
    guard let count = Self.amount(text, units: ["": 1]) else {
      throw Failure("\(text.quotedForMessage) is not a count", help: "write \(option.name) 20")
    }
    return count
  }

  func byteCount(_ option: Option, within range: ClosedRange<Int>) throws(Failure) -> Int? {
    guard let text = self[option] else { return nil }
    var units: [String: Int] = ["": 1]
    for (letter, shift) in [("k", 10), ("m", 20), ("g", 30)] {
      for ending in ["", "b", "ib"] { units[letter + ending] = 1 << shift }
    }
    guard let count = Self.amount(text, units: units), range.contains(count) else {
      throw Failure(
        "\(text.quotedForMessage) is not a size from \(range.lowerBound >> 10)K to "
          + "\(range.upperBound >> 30)G", help: "write \(option.name) 500K or \(option.name) 25M")
    }
    return count
  }

  private func time(_ option: Option) throws(Failure) -> LogTime? {
    guard let text = self[option]?.trimmed else { return nil }
    let seconds = Self.amount(text, units: ["s": 1, "m": 60, "h": 3600, "d": 86_400])
    let time = seconds.map { LogTime.now.advanced(by: .seconds(-$0)) }
    guard let time = time ?? LogTime(text) ?? LogTime("\(LogTime.now.localDate) \(text)") else {
      throw Failure(
        "\(text.quotedForMessage) is not a time",
        help: "write \(option.name) 2026-03-02T09:41, 09:41 for today, or 15m for 15 minutes ago")
    }
    return time
  }

  /// A whole number, times what the letters after it are worth.
  private static func amount(_ text: String, units: [String: Int]) -> Int? {
    let digits = text.trimmed.prefix(while: \.isNumber)
    let unit = String(text.trimmed.dropFirst(digits.count)).trimmed.lowercased()
    guard let number = UInt32(digits), let worth = units[unit] else { return nil }
    return Int(number) * worth
  }
}
