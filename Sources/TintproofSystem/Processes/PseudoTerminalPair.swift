import TintproofLibc

/// Both ends of a pseudo-terminal.
final class PseudoTerminalPair {
  let controller: Int32
  /// Where a program opens its end.
  let path: String
  /// Held open so that the last output outlasts the program.
  private let device: Int32

  init(columns: Int, rows: Int) throws(FileError) {
    let multiplexer = "/dev/ptmx"
    let controller = open(multiplexer, O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)
    guard controller >= 0 else { throw FileError(lastCallOn: multiplexer) }
    var name = [CChar](repeating: 0, count: 128)
    let isReady =
      grant(controller) == 0 && unlock(controller) == 0
      && deviceName(controller, &name, name.count) == 0
    let device = isReady ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1
    guard device >= 0 else {
      defer { close(controller) }
      throw FileError(lastCallOn: multiplexer)
    }
    var size = winsize(
      ws_row: UInt16(clamping: rows), ws_col: UInt16(clamping: columns), ws_xpixel: 0, ws_ypixel: 0)
    _ = ioctl(controller, UInt(TIOCSWINSZ), &size)
    self.controller = controller
    self.device = device
    path = String(decoding: name.prefix { $0 != 0 }.map { UInt8(clamping: $0) }, as: UTF8.self)
  }

  deinit {
    close(device)
    close(controller)
  }
}

// glibc declares these only under _XOPEN_SOURCE, which Swift does not define.
@_silgen_name("grantpt") private func grant(_: Int32) -> Int32
@_silgen_name("unlockpt") private func unlock(_: Int32) -> Int32
@_silgen_name("ptsname_r")
private func deviceName(_: Int32, _: UnsafeMutablePointer<CChar>, _: Int) -> Int32
