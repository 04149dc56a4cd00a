import TintproofLibc

/// Sends records to the system log, as datagrams in the form of RFC 3164.
///
/// Other users may be able to read the system log. Like a file, it never receives private values.
public final class SyslogDestination: LogDestination {
  /// The socket of the syslog daemon.
  private static var systemSocket: String {
    #if canImport(Darwin)
      "/var/run/syslog"
    #else
      "/dev/log"
    #endif
  }

  /// The most bytes in a datagram. This is the limit on macOS, and well under the limit on Linux.
  private static let lengthLimit: Int = 2048
  private static let months: [Substring] = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    .split(separator: " ")

  private let tag: String
  private let socketPath: String

  /// Creates a destination that tags its records with `name`, in the facility `user`.
  ///
  /// It reconnects for each batch, so the syslog daemon may start late or restart.
  ///
  /// - Parameters:
  ///   - name: The program's name, truncated to 32 bytes.
  ///   - socketPath: A datagram socket to use instead of the system's.
  public init(name: String, socketPath: String? = nil) {
    let letters = name.utf8.prefix(32).map { $0.isWordPart || $0.is(".") ? $0 : UInt8(ascii: "_") }
    tag = String(decoding: letters, as: UTF8.self)
    self.socketPath = socketPath ?? Self.systemSocket
  }

  /// Sends one datagram for each record, truncated to 2,048 bytes.
  public func write(_ records: [LogRecord]) throws(LogError) {
    let socket = try DatagramSocket(path: socketPath)
    for record in records { try socket.send(line(for: record).truncated(to: Self.lengthLimit)) }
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

/// A connection to a datagram socket on this machine.
private final class DatagramSocket {
  private let path: String
  private let descriptor: Int32

  init(path: String) throws(LogError) {
    self.path = path
    #if canImport(Glibc)
      descriptor = socket(AF_UNIX, Int32(SOCK_DGRAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    #else
      descriptor = socket(AF_UNIX, SOCK_DGRAM, 0)
    #endif
    var address = sockaddr_un()
    guard path.utf8.count < MemoryLayout.size(ofValue: address.sun_path) else {
      throw LogError(path: path, code: ENAMETOOLONG)
    }
    address.sun_family = sa_family_t(AF_UNIX)
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
    let result = withUnsafeBytes(of: address) {
      connect(
        descriptor, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
    }
    guard result == 0 else { throw LogError(path: path, code: errno) }
    // Time out quickly, so that a receiver that has stopped reading does not block other
    // destinations.
    var timeout = timeval(tv_sec: 0, tv_usec: 250_000)
    setsockopt(
      descriptor, SOL_SOCKET, SO_SNDTIMEO, &timeout, socklen_t(MemoryLayout<timeval>.size))
  }

  deinit { close(descriptor) }

  func send(_ text: String) throws(LogError) {
    while write(descriptor, text, text.utf8.count) < 0 {
      guard errno == EINTR else { throw LogError(path: path, code: errno) }
    }
  }
}
