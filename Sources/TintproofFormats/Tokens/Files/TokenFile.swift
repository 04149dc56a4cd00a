import Tintproof
import TintproofJSON

/// A JSON file of tokens, which can say where its values are.
final class TokenFile: Sendable {
  let path: String
  let source: SourceText

  init(path: String, source: SourceText) {
    (self.path, self.source) = (path, source)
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

  /// One step of a JSON Pointer: a key, or a place in a list.
  func child(_ step: String) -> FileValue? {
    guard let list = node.elements else { return self[step] }
    guard let index = Int(step), list.indices.contains(index) else { return nil }
    return FileValue(node: list[index], file: file)
  }

  func fault(_ message: String, help: String? = nil) -> TokenFault {
    TokenFault(value: self, message: message, help: help)
  }

  func error(_ message: String, help: String? = nil) -> ImportError {
    ImportError(message, help: help, at: file.location(of: node.range))
  }
}

/// What is wrong with one token. Finding its line costs a pass over the file, so that waits until
/// the token turns out to matter.
struct TokenFault: Error {
  let value: FileValue
  let message: String
  let help: String?

  var error: ImportError { value.error(message, help: help) }
}

extension FileValue {
  /// The whole of a file, which must be well formed.
  init(_ source: ImportSource) throws(ImportError) {
    let file = TokenFile(path: source.path, source: source.document.source)
    self.init(node: try source.requireJSON(), file: file)
  }
}
