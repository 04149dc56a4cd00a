import Tintproof
import TintproofJSON
import TintproofSystem

/// A file to import, with the readings of it that several formats share.
final class ImportSource {
  /// The most that an imported file may hold.
  static let sizeLimit: Int = 32 << 20

  /// What the file is called in messages.
  let path: String
  /// Where the files that it refers to are, or `nil` for one that came through a pipe.
  let folder: String?
  /// The bytes as they were read, for binary formats.
  let bytes: [UInt8]

  /// The text, whatever its encoding, with each line ended by a line feed alone.
  lazy var text: String = String(decoding: utf8, as: UTF8.self)
  /// The bytes of ``text``.
  lazy var utf8: [UInt8] = Self.withLineFeeds(SourceText(decoding: bytes).bytes)
  /// The file as lenient JSON, with its problems.
  lazy var document: JSONDocument = JSONDocument(bytes: bytes)

  /// The format that the content is in, if it is one that can be imported.
  lazy var format: ImportFormat? =
    isTintproofTheme ? nil : ImportFormat.readers.first { $0.reader.recognizes(self) }?.format

  /// The file's JSON value, or `nil` if it has none or is not well formed.
  var json: JSONNode? { document.problems.isEmpty ? document.root : nil }

  init(bytes: [UInt8], path: String, folder: String?) {
    (self.bytes, self.path, self.folder) = (bytes, path, folder)
  }

  /// - Parameter regularOnly: Refuses pipes and devices. Set it for a path that a file names.
  convenience init(path: String, regularOnly: Bool = false) throws(ImportError) {
    do {
      let bytes = try File.read(path, limit: Self.sizeLimit, regularOnly: regularOnly)
      self.init(bytes: bytes, path: path, folder: Path.folder(of: path))
    } catch {
      throw ImportError(error)
    }
  }

  /// The file's JSON value, or else its first fault.
  func requireJSON() throws(ImportError) -> JSONNode {
    if let json { return json }
    guard let problem = document.problems.first else { throw ImportError("\(path) is empty") }
    throw ImportError(
      problem.message, help: problem.help, at: location(of: problem.range),
      code: problem.isLimit ? .limit : .syntax)
  }

  /// The place of a range in ``document``.
  func location(of range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: document.source, path: path)
  }

  /// The place of a range in ``utf8``.
  func location(ofText range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: SourceText(decoding: utf8), path: path)
  }

  private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
    let (carriageReturn, lineFeed) = (UInt8(ascii: "\r"), UInt8(ascii: "\n"))
    guard bytes.contains(carriageReturn) else { return bytes }
    return bytes.indices.compactMap { index in
      guard bytes[index] == carriageReturn else { return bytes[index] }
      return index + 1 < bytes.count && bytes[index + 1] == lineFeed ? nil : lineFeed
    }
  }
}
