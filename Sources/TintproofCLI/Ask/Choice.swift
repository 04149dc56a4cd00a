import Tintproof
import TintproofJSON
import TintproofSystem

/// An option of `ask choose`. It is kept as bytes, so that a file name that is not UTF-8 is printed
/// as it came.
struct Choice: Hashable {
  let bytes: [UInt8]

  /// In bytes.
  private static let sizeLimit: Int = 64 << 20
  private static let countLimit: Int = 1_000_000

  var title: String { String(decoding: bytes, as: UTF8.self) }

  /// The operands, or with none the lines of standard input. Blank ones are left out.
  static func all(in operands: [String], orOn console: Console) throws(CommandError) -> [Choice] {
    let given = operands.isEmpty ? try lines(on: console) : operands.map(\.originalBytes)
    let choices = given.filter { !$0.allSatisfy(" \t\r".utf8.contains) }.map(Choice.init)
    guard !choices.isEmpty else { throw noOptions }
    return choices
  }

  private static var noOptions: CommandError {
    CommandError(
      "there are no options to choose from",
      help: "give them as arguments, or as lines of standard input")
  }

  private static func lines(on console: Console) throws(CommandError) -> [[UInt8]] {
    let text = SourceText(decoding: try input(on: console)).bytes
    guard !text.contains(0) else {
      throw CommandError(
        "standard input is binary, not lines of text",
        help: "end each option with a newline, as find does without -print0")
    }
    let lines = text.split(separator: UInt8(ascii: "\n"), maxSplits: countLimit)
    guard lines.count <= countLimit else {
      throw CommandError(
        "standard input has more than the limit of \(countLimit) options", help: narrowingHelp)
    }
    return lines.map { Array($0.last == UInt8(ascii: "\r") ? $0.dropLast() : $0) }
  }

  private static func input(on console: Console) throws(CommandError) -> [UInt8] {
    if case .bytes(let bytes, _, _) = console.input { return bytes }
    // Nothing is piped in, and waiting for typed lines would look like a hang.
    guard !Stream.standardInput.isTerminal else { throw noOptions }
    do {
      return try Stream.standardInput.readToEnd(limit: sizeLimit)
    } catch {
      let isTooLarge = error.cause == .tooLarge(limit: sizeLimit)
      throw CommandError("cannot read \(error)", help: isTooLarge ? narrowingHelp : nil)
    }
  }

  private static let narrowingHelp: String = "narrow the list first, with grep or head"
}

extension String {
  /// The bytes of an argument as the shell gave them.
  var originalBytes: [UInt8] { systemBytes.dropLast().map(UInt8.init(bitPattern:)) }
}
