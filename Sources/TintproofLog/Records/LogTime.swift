#if canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Darwin)
  import Darwin
#endif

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

  public static func < (left: LogTime, right: LogTime) -> Bool {
    left.microseconds < right.microseconds
  }

  /// The time of day where the program runs, as in `09:41:07.250`.
  public var timeOfDay: String {
    let parts = localParts
    var bytes: [UInt8] = []
    bytes.append(digitsOf: Int(parts.tm_hour), count: 2, then: ":")
    bytes.append(digitsOf: Int(parts.tm_min), count: 2, then: ":")
    bytes.append(digitsOf: Int(parts.tm_sec), count: 2, then: ".")
    bytes.append(digitsOf: Int(microseconds / 1000 % 1000), count: 3)
    return String(decoding: bytes, as: UTF8.self)
  }

  var localParts: tm {
    var (seconds, parts) = (time_t(microseconds / 1_000_000), tm())
    localtime_r(&seconds, &parts)
    return parts
  }
}

extension LogTime: CustomStringConvertible {
  /// The time as RFC 3339 has it, in UTC: `2026-03-02T09:41:07.250000Z`.
  public var description: String {
    var bytes: [UInt8] = []
    write(to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  func write(to bytes: inout [UInt8]) {
    var (seconds, parts) = (time_t(microseconds / 1_000_000), tm())
    gmtime_r(&seconds, &parts)
    bytes.append(digitsOf: Int(parts.tm_year) + 1900, count: 4, then: "-")
    bytes.append(digitsOf: Int(parts.tm_mon) + 1, count: 2, then: "-")
    bytes.append(digitsOf: Int(parts.tm_mday), count: 2, then: "T")
    bytes.append(digitsOf: Int(parts.tm_hour), count: 2, then: ":")
    bytes.append(digitsOf: Int(parts.tm_min), count: 2, then: ":")
    bytes.append(digitsOf: Int(parts.tm_sec), count: 2, then: ".")
    bytes.append(digitsOf: Int(microseconds % 1_000_000), count: 6, then: "Z")
  }
}

extension [UInt8] {
  fileprivate mutating func append(
    digitsOf number: Int, count: Int, then mark: Unicode.Scalar? = nil
  ) {
    if count > 1 { append(digitsOf: number / 10, count: count - 1) }
    append(UInt8(ascii: "0") + UInt8(number % 10))
    if let mark { append(UInt8(ascii: mark)) }
  }
}
