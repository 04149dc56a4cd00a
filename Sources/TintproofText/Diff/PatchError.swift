/// Why ``Patch/init(_:)`` cannot read a text as a unified diff. Print it to show the line and the
/// fix.
public struct PatchError: Error, Hashable, CustomStringConvertible {
  /// The number of the line that has the error, from 1.
  public let line: Int
  /// What is wrong.
  public let message: String
  /// What to do about it.
  public let help: String

  /// The line, the message and the help, in one line.
  public var description: String { "line \(line): \(message); \(help)" }
}

// No message quotes the patch, so an error is safe to print on a terminal.
extension PatchError {
  static let noLineFeeds: PatchError = PatchError(
    line: 1, message: "the lines end in carriage returns alone",
    help: "save the patch with LF or CRLF line breaks")

  static func cutOffHeader(line: Int) -> PatchError {
    PatchError(
      line: line, message: "a file's header has no changes after it",
      help: "the patch may be cut off, so copy or make it again")
  }

  static func badHunkHeader(line: Int) -> PatchError {
    PatchError(
      line: line, message: "the header of a hunk cannot be read",
      help: "write it as @@ -START,COUNT +START,COUNT @@")
  }

  static func cutOffHunk(line: Int, header: Int, missing: Int) -> PatchError {
    PatchError(
      line: line,
      message: "the hunk from line \(header) ends \(missing) line\(missing == 1 ? "" : "s") early",
      help: "the patch may be cut off, so copy or make it again, or fix the counts in its @@ line")
  }

  static func missingSign(line: Int, header: Int) -> PatchError {
    PatchError(
      line: line,
      message: "this line is in the hunk from line \(header), but starts with no +, - or space",
      help: "undo any wrapping of lines, or make the patch again without --word-diff")
  }

  static func overlongHunk(line: Int, header: Int) -> PatchError {
    PatchError(
      line: line, message: "the hunk from line \(header) has more lines than its header counts",
      help: "fix the counts in its @@ line, or make the patch again")
  }

  static func notUnified(line: Int) -> PatchError {
    PatchError(
      line: line, message: "this diff is not in the unified format",
      help: "make it again with diff -u")
  }
}
