import TintproofLibc

/// Sends records to the system log, as datagrams in the form of RFC 3164.
///
/// Other people may be able to read that log. Like a file, it gets no private values.
public final class SyslogDestination: LogDestination {
  /// Where the system's logger listens.
  private static var systemSocket: String {
    #if canImport(Darwin)
      "/var/run/syslog"
    #else
      "/dev/log"
    #endif
  }

  /// In bytes: the most that macOS takes, and well within what Linux does.
  private static let lengthLimit: Int = 2048
  private static let months: [Substring] = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    .split(separator: " ")

  private let tag: String
  private let socketPath: String

  /// Creates a destination whose records go under `name`, in the facility `user`.
  ///
  /// It connects for each delivery, so the system's logger may start late or restart.
  ///
  /// - Parameters:
  ///   - name: The program's name, cut to 32 bytes.
  ///   - socketPath: A datagram socket to use instead of the system's.
  public init(name: String, socketPath: String? = nil) {
    let letters = name.utf8.prefix(32).map { $0.isWordPart || $0.is(".") ? $0 : UInt8(ascii: "_") }
    tag = String(decoding: letters, as: UTF8.self)
    self.socketPath = socketPath ?? Self.systemSocket
  }

  /// Sends a datagram for each record, cut to 2,048 bytes.
  public func write(_ records: [LogRecord]) throws(LogError) {
    let socket = try DatagramSocket(path: socketPath)
    for record in records { try socket.send(line(for: record).cut(to: Self.lengthLimit)) }
  }

  private func line(for record: LogRecord) -> String {
    let parts = record.time.localParts
    let day = "\(Self.months[Int(parts.tm_mon)]) \(parts.tm_mday < 10 ? " " : "")\(parts.tm_mday)"
    let priority = 8 + Self.severity(of: record.level)
    return "<\(priority)>\(day) \(record.time.localTimeOfDay.prefix(8)) \(tag)[\(getpid())]: "
      + record.summary
  }

  private static func severity(of level: LogLevel) -> Int {
    switch level {
    case .trace, .debug: 7
    case .info: 6
    case .notice: 5
    case .warning: 4
    case .error: 3
    case .critical: 2
    }
  }
}
