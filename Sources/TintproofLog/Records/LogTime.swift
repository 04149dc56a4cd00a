import TintproofLibc

/// A moment between the years 1970 and 9999, to the microsecond.
public struct LogTime: Hashable, Comparable, Sendable {
  private static let range: ClosedRange<Int64> = 0...253_402_300_799_999_999

  /// Microseconds since the start of 1970, in UTC.
  public let microseconds: Int64

  /// Creates a time. One out of range becomes the nearest in range.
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

  /// The time of day where the program runs, as in `09:41:07.250`.
  public var localTimeOfDay: String {
    String(text(of: localParts).dropFirst(11).prefix(12))
  }

  /// The date where the program runs, as in `2026-03-02`.
  public var localDate: String { String(text(of: localParts).prefix(10)) }

  var localParts: tm {
    var (seconds, parts) = (time_t(microseconds / 1_000_000), tm())
    localtime_r(&seconds, &parts)
    return parts
  }
}

extension LogTime: CustomStringConvertible {
  /// The time as RFC 3339 has it, in UTC: `2026-03-02T09:41:07.250000Z`.
  public var description: String {
    var (seconds, parts) = (time_t(microseconds / 1_000_000), tm())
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
