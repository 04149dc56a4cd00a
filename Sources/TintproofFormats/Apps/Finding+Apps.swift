import Tintproof

/// The warnings that the readers of apps' colours share.
extension Finding {
  /// Something that may hold colours was not read.
  static func unread(_ message: String, help: String? = nil) -> Finding {
    Finding(severity: .warning, code: .unchecked, message: message, help: help, location: nil)
  }

  static func systemColors(_ names: [String]) -> Finding {
    unread(
      "left out colours that refer to the system's, or to others that are not in the files read: "
        + "\(names.listed(atMost: 4))",
      help: "if a role needs one, use --brand or --map, or set the role in the theme")
  }

  /// - Parameter kept: Which value counts: "first" or "last".
  static func conflicts(_ names: [String], kept: String) -> Finding {
    Finding(
      severity: .warning, code: .duplicate,
      message: "names with more than one value, of which the \(kept) was taken: "
        + names.listed(atMost: 4),
      help: "keep one value for each name", location: nil)
  }
}
