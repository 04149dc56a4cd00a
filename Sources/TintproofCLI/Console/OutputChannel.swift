import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofTerminal

/// Standard output or standard error.
package struct OutputChannel: Sendable {
  let isTerminal: Bool
  private var isStyled: Bool
  private let detectDepth: @Sendable () -> ColorDepth
  private let send: @Sendable ([UInt8]) throws(FileError) -> Void
  private var stream: Stream?

  /// - Parameter depth: The terminal's depth. It is called only when colours must be exact,
  ///   because detecting the depth may run tmux.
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
    self.stream = stream
  }

  /// Whether the reader has gone, as `head` does when it has enough.
  var isClosed: Bool { stream?.isHungUp ?? false }

  private static let terminalDepth: ColorDepth = Terminal().detectDepth().depth

  /// The depth at which colour samples can be shown.
  var depth: ColorDepth { isStyled ? detectDepth() : .mono }

  var unstyled: OutputChannel {
    var channel = self
    channel.isStyled = false
    return channel
  }

  /// This channel, without styles if the environment turns colour off.
  func respectingColorSettings(_ environment: ProcessEnvironment) -> OutputChannel {
    let isMono = environment["TINTPROOF_DEPTH"].flatMap { Spelling.match($0) } == ColorDepth.mono
    return isMono || environment["NO_COLOR"] != nil || environment["TERM"] == "dumb"
      ? unstyled : self
  }

  func text(of lines: [StyledLine]) -> String {
    String(decoding: bytes(of: lines), as: UTF8.self)
  }

  func bytes(of lines: [StyledLine]) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(lines.reduce(0) { $0 + $1.length + 1 })
    for line in lines { line.write(to: &bytes, isStyled: isStyled) }
    return bytes
  }

  func print(_ lines: [StyledLine]) throws(CommandError) {
    try write(bytes(of: lines))
  }

  /// Writes text that its format has already escaped.
  func write(_ text: String) throws(CommandError) {
    try write(Array(text.utf8))
  }

  func write(_ bytes: [UInt8]) throws(CommandError) {
    _ = try writeUnlessClosed(bytes)
  }

  /// Writes many small pieces in few calls, without joining them all in memory.
  func write(_ pieces: [[UInt8]]) throws(CommandError) {
    var buffer: [UInt8] = []
    for piece in pieces {
      buffer += piece
      guard buffer.count >= 1 << 16 else { continue }
      guard try writeUnlessClosed(buffer) else { return }
      buffer.removeAll(keepingCapacity: true)
    }
    try write(buffer)
  }

  /// Returns false if the reader has closed the pipe.
  func writeUnlessClosed(_ bytes: [UInt8]) throws(CommandError) -> Bool {
    do {
      try send(bytes)
      return true
    } catch {
      // A closed pipe is not an error: a reader such as `head` closes it when it has enough.
      if error.cause != .system(EPIPE) { throw CommandError("cannot write to \(error)") }
      return false
    }
  }
}
