import TintproofLibc

/// A connection to a datagram socket on this machine.
final class DatagramSocket {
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
    // A receiver that has stopped reading must not hold up the other destinations for long.
    var patience = timeval(tv_sec: 0, tv_usec: 250_000)
    setsockopt(
      descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
  }

  deinit { close(descriptor) }

  func send(_ text: String) throws(LogError) {
    while write(descriptor, text, text.utf8.count) < 0 {
      guard errno == EINTR else { throw LogError(path: path, code: errno) }
    }
  }
}
