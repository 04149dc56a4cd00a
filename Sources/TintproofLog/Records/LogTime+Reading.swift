import TintproofLibc

extension LogTime: LosslessStringConvertible {
  /// Reads `2026-03-02`, `2026-03-02 09:41` or a whole RFC 3339 time. One with no zone is local.
  public init?(_ text: String) {
    var scanner = TimeScanner(rest: Array(text.utf8)[...])
    guard var parts = scanner.date() else { return nil }
    var fraction = 0
    if scanner.skip("T") || scanner.skip("t") || scanner.skip(" ") {
      guard let (hour, minute) = scanner.hourAndMinute(),
        let second = scanner.skip(":") ? scanner.number(in: 0...60) : 0
      else { return nil }
      (parts.tm_hour, parts.tm_min, parts.tm_sec) = (hour, minute, second)
      if scanner.skip(".") { fraction = scanner.microseconds() }
    }
    let seconds: Int
    if scanner.rest.isEmpty {
      parts.tm_isdst = -1
      seconds = mktime(&parts)
    } else {
      guard let offset = scanner.zone(), scanner.rest.isEmpty else { return nil }
      seconds = timegm(&parts) - offset
    }
    self.init(microseconds: Int64(seconds) * 1_000_000 + Int64(fraction))
  }
}

private struct TimeScanner {
  var rest: ArraySlice<UInt8>

  mutating func skip(_ mark: Unicode.Scalar) -> Bool {
    guard rest.first == UInt8(ascii: mark) else { return false }
    rest.removeFirst()
    return true
  }

  mutating func date() -> tm? {
    guard let year = number(in: 0...9999, digits: 4), skip("-"), let month = number(in: 1...12),
      skip("-")
    else { return nil }
    let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
    let length: Int32 = month == 2 ? (isLeap ? 29 : 28) : 30 + (month + month / 8) % 2
    guard let day = number(in: 1...length) else { return nil }
    var parts = tm()
    (parts.tm_year, parts.tm_mon, parts.tm_mday) = (year - 1900, month - 1, day)
    return parts
  }

  mutating func hourAndMinute() -> (Int32, Int32)? {
    guard let hour = number(in: 0...23) else { return nil }
    _ = skip(":")
    return number(in: 0...59).map { (hour, $0) }
  }

  /// Seconds ahead of UTC.
  mutating func zone() -> Int? {
    if skip("Z") || skip("z") { return 0 }
    let sign = skip("+") ? 1 : skip("-") ? -1 : 0
    guard sign != 0, let (hours, minutes) = hourAndMinute() else { return nil }
    return sign * Int(hours * 3600 + minutes * 60)
  }

  mutating func microseconds() -> Int {
    var (total, worth) = (0, 100_000)
    while let digit = digit() { (total, worth) = (total + Int(digit) * worth, worth / 10) }
    return total
  }

  mutating func number(in range: ClosedRange<Int32>, digits: Int = 2) -> Int32? {
    var total: Int32 = 0
    for _ in 0..<digits {
      guard let digit = digit() else { return nil }
      total = total * 10 + digit
    }
    return range.contains(total) ? total : nil
  }

  private mutating func digit() -> Int32? {
    guard let byte = rest.first, byte.isDigit else { return nil }
    rest.removeFirst()
    return Int32(byte - UInt8(ascii: "0"))
  }
}
