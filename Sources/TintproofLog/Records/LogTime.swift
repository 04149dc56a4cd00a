import TintproofLibc

/// A moment between the years 1970 and 9999, to the microsecond.
public struct LogTime: Hashable, Comparable, Sendable {
  private static let range: ClosedRange<Int64> = 0...253_402_300_799_999_999

  /// Microseconds since the start of 1970, in UTC.
  public let microseconds: Int64

  /// Creates a time, clamped to the supported range.
  public init(microseconds: Int64) {
    self.microseconds = min(max(microseconds, Self.range.lowerBound), Self.range.upperBound)
  }

  /// The time on the system's clock.
  public static var now: LogTime {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    return LogTime(microseconds: Int64(time.tv_sec) * 1_000_000 + Int64(time.tv_nsec) / 1000)
  }

  /// The time that is `duration` later, or earlier if that is negative.
  public func advanced(by duration: Duration) -> LogTime {
    let step = (duration / .microseconds(1)).rounded()
    return LogTime(microseconds: microseconds + Int64(min(max(step, -1e18), 1e18)))
  }

  /// Whether `left` is the earlier.
  public static func < (left: LogTime, right: LogTime) -> Bool {
    left.microseconds < right.microseconds
  }

  /// The time of day in the local time zone, as in `09:41:07.250`.
  public var localTimeOfDay: String {
    String(text(of: localParts).dropFirst(11).prefix(12))
  }

  /// The date in the local time zone, as in `2026-03-02`.
  public var localDate: String { String(text(of: localParts).prefix(10)) }

  var localParts: tm {
    var seconds = time_t(microseconds / 1_000_000)
    var parts = tm()
    localtime_r(&seconds, &parts)
    return parts
  }
}

// The C library does the calendar arithmetic, and only the digits are written and read here.
// Foundation's `ISO8601FormatStyle` does not fit, for three reasons:
// - Every app with a UI links this module. Linking FoundationEssentials raises a small static
//   program's start-up from 2.5 to 4.8 million instructions, and its size from 6 to 14 MB.
// - It takes about 3,000 instructions to format a time, against 1,500 here.
// - It writes milliseconds, but the log's format has microseconds.
extension LogTime: CustomStringConvertible {
  /// The time in RFC 3339 format, in UTC: `2026-03-02T09:41:07.250000Z`.
  public var description: String {
    var seconds = time_t(microseconds / 1_000_000)
    var parts = tm()
    gmtime_r(&seconds, &parts)
    return text(of: parts)
  }

  private func text(of parts: tm) -> String {
    String(unsafeUninitializedCapacity: 27) { bytes in
      var end = 0
      func put(_ number: Int32, digits: Int, then mark: Unicode.Scalar) {
        var rest = number
        for place in (end..<end + digits).reversed() {
          bytes[place] = UInt8(ascii: "0") + UInt8(rest % 10)
          rest /= 10
        }
        bytes[end + digits] = UInt8(ascii: mark)
        end += digits + 1
      }
      put(parts.tm_year + 1900, digits: 4, then: "-")
      put(parts.tm_mon + 1, digits: 2, then: "-")
      put(parts.tm_mday, digits: 2, then: "T")
      put(parts.tm_hour, digits: 2, then: ":")
      put(parts.tm_min, digits: 2, then: ":")
      put(parts.tm_sec, digits: 2, then: ".")
      put(Int32(microseconds % 1_000_000), digits: 6, then: "Z")
      return end
    }
  }
}

extension LogTime: LosslessStringConvertible {
  /// Parses `2026-03-02`, `2026-03-02 09:41` or a full RFC 3339 time. A time with no zone is local.
  public init?(_ text: String) {
    var scanner = TimeScanner(rest: Array(text.utf8)[...])
    guard var parts = scanner.date() else { return nil }
    // `timegm` moves a day that does not exist, such as 30 February, into the next month.
    let day = parts.tm_mday
    let midnight = timegm(&parts)
    guard parts.tm_mday == day else { return nil }

    var fraction = 0
    if scanner.skip("T") || scanner.skip("t") || scanner.skip(" ") {
      guard let (hour, minute) = scanner.hourAndMinute(),
        let second = scanner.skip(":") ? scanner.number(in: 0...60) : 0
      else { return nil }
      parts.tm_hour = hour
      parts.tm_min = minute
      parts.tm_sec = second
      if scanner.skip(".") { fraction = scanner.microseconds() }
    }
    let seconds: Int
    if scanner.rest.isEmpty {
      parts.tm_isdst = -1
      seconds = mktime(&parts)
    } else {
      guard let offset = scanner.zone(), scanner.rest.isEmpty else { return nil }
      seconds = midnight + Int(parts.tm_hour * 3600 + parts.tm_min * 60 + parts.tm_sec) - offset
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
      skip("-"), let day = number(in: 1...31)
    else { return nil }
    var parts = tm()
    parts.tm_year = year - 1900
    parts.tm_mon = month - 1
    parts.tm_mday = day
    return parts
  }

  mutating func hourAndMinute() -> (Int32, Int32)? {
    let isShort = rest.dropFirst().first == UInt8(ascii: ":")
    guard let hour = number(in: 0...23, digits: isShort ? 1 : 2) else { return nil }
    _ = skip(":")
    return number(in: 0...59).map { (hour, $0) }
  }

  /// Reads a time zone, and returns its offset from UTC in seconds.
  mutating func zone() -> Int? {
    if skip("Z") || skip("z") { return 0 }
    let sign = skip("+") ? 1 : skip("-") ? -1 : 0
    guard sign != 0, let (hours, minutes) = hourAndMinute() else { return nil }
    return sign * Int(hours * 3600 + minutes * 60)
  }

  mutating func microseconds() -> Int {
    var total = 0
    var placeValue = 100_000
    while let digit = digit() {
      total += Int(digit) * placeValue
      placeValue /= 10
    }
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
