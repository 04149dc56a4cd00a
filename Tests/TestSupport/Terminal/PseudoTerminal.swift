import Foundation

/// A program on a pseudo-terminal, seen as the bytes that it writes. Use ``Tmux`` to see a screen.
public final class PseudoTerminal {
  /// How the terminal answers a question about its background.
  public enum Background: Sendable {
    /// With a colour, such as `0000/0000/0000`.
    case color(String)
    /// With a whole scheme: a background, a foreground and 16 ANSI colours.
    case scheme(background: String, foreground: String, ansi: [String])
    /// Only with DA1, like most terminals that do not know the question.
    case unknown
    /// Not at all.
    case silent
  }

  public let process: ChildProcess
  public var background: Background

  private let home: TemporaryFolder
  private var controller: Int32
  /// Held open so that the line modes and the last output outlast the program.
  private let device: Int32
  private var received: Data = Data()
  private var unsent: Data = Data()
  private var answered: Int = 0
  private var seen: Int = 0

  /// Starts `command` in a 24-bit xterm, with a scratch folder for its home.
  public init(
    _ command: [String], columns: Int = 80, rows: Int = 24, environment: [String: String] = [:],
    background: Background = .unknown, home: TemporaryFolder? = nil
  ) throws {
    self.background = background
    self.home = try home ?? TemporaryFolder()
    let path: String
    (controller, device, path) = try Self.openPair()
    Self.setSize(of: controller, columns: columns, rows: rows)
    process = try ChildProcess(
      command, environment: self.home.environment(adding: environment), streams: path)
  }

  deinit {
    hangUp()
    close(device)
  }

  /// All that the program has written.
  public var output: String {
    exchange()
    return String(decoding: received, as: UTF8.self)
  }

  /// Whether typing is echoed and edited by line, as a shell leaves it for its commands.
  public var isCooked: Bool {
    var modes = termios()
    tcgetattr(device, &modes)
    let wanted = tcflag_t(ECHO | ICANON | ISIG)
    return modes.c_lflag & wanted == wanted && modes.c_oflag & tcflag_t(OPOST) != 0
  }

  /// Whether the line modes are back, and each screen mode was last set as a shell needs it.
  public var isRestored: Bool {
    let output = output
    let wanted = [
      1049: "l", 25: "h", 1000: "l", 1002: "l", 1003: "l", 1006: "l", 2004: "l", 2031: "l",
    ]
    return isCooked && !hasModifiedKeysOn
      && wanted.allSatisfy { output.components(separatedBy: "[?\($0)").last?.hasPrefix($1) == true }
  }

  /// Whether modifyOtherKeys is on, or either screen has kitty's keyboard flags on its stack.
  public var hasModifiedKeysOn: Bool {
    var depths = [0, 0]
    var screen = 0
    var modifiesOtherKeys = false
    for sequence in output.components(separatedBy: "\u{1b}[") {
      if sequence.hasPrefix("?1049") { screen = sequence.hasPrefix("?1049h") ? 1 : 0 }
      if sequence.hasPrefix(">5u") { depths[screen] += 1 }
      if sequence.hasPrefix("<u") { depths[screen] -= 1 }
      if sequence.hasPrefix(">4") { modifiesOtherKeys = !sequence.hasPrefix(">4m") }
    }
    return modifiesOtherKeys || depths != [0, 0]
  }

  /// Types `text`. What does not fit goes out during later waits.
  public func send(_ text: String) {
    unsent += text.utf8
    exchange()
  }

  public func resize(columns: Int, rows: Int) {
    Self.setSize(of: controller, columns: columns, rows: rows)
  }

  /// Closes the window.
  public func hangUp() {
    if controller >= 0 { close(controller) }
    controller = -1
  }

  /// Waits for `text` after what the last wait found, and returns the output up to its end.
  @discardableResult
  public func wait(for text: String) async throws -> String {
    let start = seen
    try await waitUntil("\(text.debugDescription) in \(tail)") {
      exchange()
      guard let found = received.range(of: Data(text.utf8), in: start..<received.count) else {
        return false
      }
      seen = found.upperBound
      return true
    }
    return String(decoding: received[start..<seen], as: UTF8.self)
  }

  /// Waits for the end of the next frame of more than two rows, and returns the output up to it.
  @discardableResult
  public func waitForFrame() async throws -> String {
    try await wait(for: "\u{1b}[?2026l")
  }

  package func waitForEnd() async throws -> ChildProcess.Ending? {
    try await waitUntil("the program to end, after \(tail)") {
      exchange()
      return process.ending != nil
    }
    return process.ending
  }

  private var tail: String {
    String(decoding: received.suffix(600), as: UTF8.self).debugDescription
  }

  /// Reads and writes all that can be without blocking.
  private func exchange() {
    var buffer = [UInt8](repeating: 0, count: 1 << 14)
    while controller >= 0 {
      let count = read(controller, &buffer, buffer.count)
      if count > 0 { received += buffer[..<count] }
      answerQuestions()
      let sent = unsent.withUnsafeBytes { write(controller, $0.baseAddress, $0.count) }
      if sent > 0 { unsent = unsent.dropFirst(sent) }
      if count <= 0, sent <= 0 { return }
    }
  }

  private func answerQuestions() {
    let question = Data("\u{1b}]11;?\u{1b}\\\u{1b}[c".utf8)
    while let found = received.range(of: question, in: answered..<received.count) {
      answered = found.upperBound
      if case .silent = background { continue }
      if case .color(let color) = background { unsent += "\u{1b}]11;rgb:\(color)\u{1b}\\".utf8 }
      if case .scheme(let background, let foreground, let ansi) = background {
        let answers =
          ansi.enumerated().map { "4;\($0);rgb:\($1)" } + [
            "10;rgb:\(foreground)", "11;rgb:\(background)",
          ]
        unsent += answers.map { "\u{1b}]\($0)\u{1b}\\" }.joined().utf8
      }
      unsent += "\u{1b}[?62;22c".utf8
    }
    answered = max(answered, received.count - question.count)
  }

  private static func openPair() throws -> (controller: Int32, device: Int32, path: String) {
    // Another test's child must not inherit these, or closing them would not hang up.
    let controller = open("/dev/ptmx", O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)
    guard controller >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    var name = [CChar](repeating: 0, count: 128)
    guard grant(controller) == 0, unlock(controller) == 0,
      deviceName(controller, &name, name.count) == 0
    else { throw POSIXError(.ENOTTY) }
    let path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
    return (controller, open(path, O_RDWR | O_NOCTTY | O_CLOEXEC), path)
  }

  private static func setSize(of controller: Int32, columns: Int, rows: Int) {
    var size = winsize(ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
    _ = ioctl(controller, UInt(TIOCSWINSZ), &size)
  }
}

// glibc declares these only under _XOPEN_SOURCE, which Swift does not define.
@_silgen_name("grantpt") private func grant(_: Int32) -> Int32
@_silgen_name("unlockpt") private func unlock(_: Int32) -> Int32
@_silgen_name("ptsname_r")
private func deviceName(_: Int32, _: UnsafeMutablePointer<CChar>, _: Int) -> Int32
