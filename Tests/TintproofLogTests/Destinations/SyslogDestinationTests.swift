import Foundation
import TestSupport
import Testing
import TintproofLog

struct SyslogDestinationTests {
  /// A fake syslog daemon, in a temporary folder.
  final class Receiver {
    let folder: TemporaryFolder
    let path: String
    #if canImport(Glibc)
      let descriptor = socket(AF_UNIX, Int32(SOCK_DGRAM.rawValue), 0)
    #else
      let descriptor = socket(AF_UNIX, SOCK_DGRAM, 0)
    #endif

    init() throws {
      folder = try TemporaryFolder()
      path = folder.path + "/log"
      var address = sockaddr_un()
      address.sun_family = sa_family_t(AF_UNIX)
      withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
      let result = withUnsafeBytes(of: address) {
        bind(
          descriptor, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
      }
      try #require(result == 0)
    }

    deinit { close(descriptor) }

    func receive() -> String {
      var bytes = [UInt8](repeating: 0, count: 9000)
      let count = recv(descriptor, &bytes, 9000, Int32(MSG_DONTWAIT))
      return String(decoding: bytes.prefix(max(count, 0)), as: UTF8.self)
    }
  }

  @Test func sendsEachRecordAsOneLineWithItsPriority() throws {
    let receiver = try Receiver()
    let syslog = SyslogDestination(name: "my app", socketPath: receiver.path)
    let time = try #require(LogTime("2026-03-02 09:41:07"))
    // RFC 3164: the facility "user" is 1, and a priority is 8 times that plus the severity.
    for (level, priority) in zip(LogLevel.allCases, [15, 15, 14, 13, 12, 11, 10]) {
      try syslog.write([LogRecord(time: time, level: level, category: "db", message: "a\nb %s")])
      #expect(
        receiver.receive() == #"<\#(priority)>Mar  2 09:41:07 my_app[\#(getpid())]: db: "a\nb %s""#)
    }
    try syslog.write([record(String(repeating: "a", count: 9000))])
    #expect(receiver.receive().utf8.count == 2048)
  }

  @Test func givesUpOnAReceiverThatIsMissingOrDoesNotRead() throws {
    let receiver = try Receiver()
    for path in [receiver.path + "-missing", receiver.path] {
      #expect(throws: LogError.self) {
        try SyslogDestination(name: "app", socketPath: path)
          .write(Array(repeating: record("flood"), count: 20_000))
      }
    }
    #expect(receiver.receive().hasSuffix("flood"))
  }
}
