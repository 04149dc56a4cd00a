import Tintproof
import TintproofJSON
import TintproofSystem

/// Why a file could not be imported.
public struct ImportError: Error, Hashable, CustomStringConvertible {
  /// The cause, its location and how to fix it.
  public let finding: Finding

  /// Whether the file could not be read at all, because it is missing or access is denied.
  package var isUnavailable: Bool { finding.code == .file }
  /// The finding on one line.
  public var description: String { finding.description }

  init(
    _ message: String, help: String? = nil, at location: FileLocation? = nil,
    code: Finding.Code = .invalidValue
  ) {
    finding = Finding(
      severity: .error, code: code, message: message, help: help, location: location)
  }

  init(_ finding: Finding) {
    self.finding = finding
  }

  init(_ error: FileError) {
    finding = Finding(error)
  }
}

extension ImportError {
  static func tooDeep(at location: FileLocation?) -> ImportError {
    ImportError(
      "the file is nested deeper than the limit of \(JSONDocument.depthLimit) levels", at: location,
      code: .limit)
  }

  static func tooMany(_ things: String, limit: Int, at location: FileLocation?) -> ImportError {
    ImportError(
      "there are more \(things) than the limit of \(limit)",
      help: "keep only the part that holds the colours", at: location, code: .limit)
  }

  /// The error for a file in no known format. Where possible, it says what the file is.
  static func unrecognized(_ source: ImportSource) -> ImportError {
    let path = source.path
    let text = source.utf8[...].withoutSpace
    if text.isEmpty { return ImportError("\(path) is empty") }
    if source.isTintproofTheme, source.foreignKeys.isEmpty {
      return ImportError("\(path) is a Tintproof theme already", help: "use it as it is")
    }
    if text.contains(0) {
      return ImportError("\(path) is a binary file, not text", help: ImportFormat.summary)
    }
    if let unsupported = UnsupportedFormat(of: source) { return unsupported.refusal(of: source) }
    if source.looksLikeJSON {
      do { _ = try source.requireJSON() } catch { return error }
      if let error = unrecognizedJSON(source) { return error }
    }
    if ["colors:", "primary:"].allSatisfy({ key in source.configLines.contains { $0.begins(key) } })
    {
      return ImportError(
        "\(path) is in Alacritty's old YAML format",
        help: "\"alacritty migrate\" turns it into TOML")
    }
    return ImportError(
      "\(path) has no colours in a format that can be imported, or is cut short before them",
      help: ImportFormat.summary)
  }

  private static func unrecognizedJSON(_ source: ImportSource) -> ImportError? {
    if source.json?["themes"]?.elements?.first?["style"] != nil {
      return ImportError(
        "\(source.path) is a Zed theme, which cannot be imported", help: ImportFormat.summary)
    }
    guard source.isTintproofTheme else { return nil }
    return ImportError(
      "\(source.path) is in no format that can be imported, and a Tintproof theme has no "
        + source.foreignKeys.listed(atMost: 3),
      help: "if it is meant to be one, \"tintproof validate\" shows what to fix; "
        + ImportFormat.summary)
  }
}

extension ImportFormat {
  /// The list of formats, for the help of a refusal.
  static var summary: String { "the formats are " + all.map(\.name).joined(separator: ", ") }
}
