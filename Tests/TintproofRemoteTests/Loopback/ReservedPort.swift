import Foundation
import Testing

/// A loopback port that nothing else can take while this lasts. Connecting to it is refused.
final class ReservedPort: Sendable {
  let number: UInt16
  private let descriptor: Int32

  /// - Parameter sharing: Lets a server that asks for `reuseport` listen on it.
  init(sharing: Bool = false) throws {
    #if canImport(Glibc)
      let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    #else
      let descriptor = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    var option: Int32 = sharing ? 1 : 0
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEPORT, &option, 4)
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = inet_addr("127.0.0.1")
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isBound = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(descriptor, $0, length) == 0 && getsockname(descriptor, $0, &length) == 0
      }
    }
    try #require(isBound)
    self.descriptor = descriptor
    number = UInt16(bigEndian: address.sin_port)
  }

  deinit { close(descriptor) }

  var address: String { "127.0.0.1:\(number)" }
}
