import Tintproof
import TintproofJSON

/// A file that holds tokens, kept so that errors can give a line and column.
final class TokenFile: Sendable {
  let path: String
  let source: SourceText

  init(path: String, source: SourceText) {
    self.path = path
    self.source = source
  }

  func location(of range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: source, path: path)
  }
}

/// A JSON value and the file that holds it.
struct FileValue {
  let node: JSONNode
  let file: TokenFile

  var string: String? { node.string }
  var isObject: Bool { node.members != nil }
  var elements: [FileValue] { (node.elements ?? []).map { FileValue(node: $0, file: file) } }
  var members: [(key: String, value: FileValue)] {
    (node.members ?? []).map { ($0.key, FileValue(node: $0.value, file: file)) }
  }

  subscript(key: String) -> FileValue? { node[key].map { FileValue(node: $0, file: file) } }

  /// Follows one step of a JSON Pointer: an object key or an array index.
  func child(_ step: String) -> FileValue? {
    guard let list = node.elements else { return self[step] }
    guard let index = Int(step), list.indices.contains(index) else { return nil }
    return FileValue(node: list[index], file: file)
  }

  func tokenError(_ message: String, help: String? = nil) -> TokenError {
    TokenError(message: message, help: help, file: file, range: node.range, value: self)
  }

  func error(_ message: String, help: String? = nil) -> ImportError {
    ImportError(message, help: help, at: file.location(of: node.range))
  }
}

/// An error in one token. Finding its line takes a pass over the file, so that is done only if the
/// error is reported.
struct TokenError: Error {
  let message: String
  let help: String?
  let file: TokenFile
  /// The bytes at fault, in the file's `source`.
  let range: Range<Int>
  /// The value at fault, if the file is JSON.
  var value: FileValue?

  var error: ImportError { ImportError(message, help: help, at: file.location(of: range)) }
}

extension FileValue {
  /// The root value of a file. It throws if the file is not valid JSON.
  init(_ source: ImportSource) throws(ImportError) {
    let file = TokenFile(path: source.path, source: source.document.source)
    self.init(node: try source.requireJSON(), file: file)
  }
}
