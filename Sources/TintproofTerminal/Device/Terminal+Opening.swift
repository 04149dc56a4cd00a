import TintproofLibc

extension Terminal {
  /// Opens the process's controlling terminal, or returns nil if it has none.
  package static func openDevice() -> Int32? {
    let number = open(devicePath, O_RDWR | O_CLOEXEC | O_NOCTTY)
    return number >= 0 ? number : nil
  }

  /// Whether `descriptor` is a terminal on which a program can wait for input.
  static func canWait(on descriptor: Int32) -> Bool {
    #if canImport(Darwin)
      ttyname(descriptor).map { String(cString: $0) != alias } ?? false
    #else
      isatty(descriptor) == 1
    #endif
  }

  private static let alias: String = "/dev/tty"

  /// macOS cannot poll the alias, so there the device goes by its own name. Linux keeps the alias,
  /// because after `su` the device belongs to another user.
  private static var devicePath: String {
    #if canImport(Darwin)
      [STDERR_FILENO, STDOUT_FILENO, STDIN_FILENO].first { canWait(on: $0) && tcgetpgrp($0) > 0 }
        .flatMap { ttyname($0) }.map { String(cString: $0) } ?? alias
    #else
      alias
    #endif
  }
}
