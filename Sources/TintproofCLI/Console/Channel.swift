import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofTerminal

/// Standard output or standard error.
package struct Channel: Sendable {
  let isTerminal: Bool
  private var isStyled: Bool
  private let detectDepth: @Sendable () -> ColorDepth
  private let send: @Sendable ([UInt8]) throws(FileError) -> Void

  /// - Parameter depth: The terminal's depth. It is asked for only when colours must be exact,
  ///   because finding it can take a call to tmux.
  package init(
    isTerminal: Bool, depth: @escaping @Sendable () -> ColorDepth,
    send: @escaping @Sendable ([UInt8]) throws(FileError) -> Void
  ) {
    self.isTerminal = isTerminal
    isStyled = isTerminal
    detectDepth = depth
    self.send = send
  }

  init(_ stream: Stream) {
    self.init(
      isTerminal: stream.isTerminal, depth: { Self.terminalDepth },
      send: { bytes throws(FileError) in try stream.writeAll(bytes) })
  }

  private static let terminalDepth: ColorDepth = Terminal().detectDepth().depth

  /// The depth at which a sample can be shown here.
  var depth: ColorDepth { isStyled ? detectDepth() : .mono }

  var unstyled: Channel {
    var channel = self
    channel.isStyled = false
    return channel
  }

  func obeying(_ environment: ProcessEnvironment) -> Channel {
    let isMono = environment["TINTPROOF_DEPTH"].flatMap { Spelling.match($0) } == ColorDepth.mono
    return isMono || environment["NO_COLOR"] != nil || environment["TERM"] == "dumb"
      ? unstyled : self
  }

  func text(of lines: [Line]) -> String {
    String(decoding: bytes(of: lines), as: UTF8.self)
  }

  func bytes(of lines: [Line]) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(lines.reduce(0) { $0 + $1.length + 1 })
    for line in lines { line.write(to: &bytes, isStyled: isStyled) }
    return bytes
  }

  func print(_ lines: [Line]) throws(Failure) {
    try write(bytes(of: lines))
  }

  /// Writes text that its format has already escaped.
  func write(_ text: String) throws(Failure) {
    try write(Array(text.utf8))
  }

  func write(_ bytes: [UInt8]) throws(Failure) {
    _ = try writeIfHeard(bytes)
  }

  /// Returns whether anything is still reading.
  func writeIfHeard(_ bytes: [UInt8]) throws(Failure) -> Bool {
    do {
      try send(bytes)
      return true
    } catch {
      // A reader such as `head` has all that it wanted.
      if error.cause != .system(EPIPE) { throw Failure("cannot write to \(error)") }
      return false
    }
  }
}
