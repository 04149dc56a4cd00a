import Tintproof
import TintproofSystem
import TintproofViews

/// A temporary file that carries text to an editor and back.
struct EditedFile {
  /// In bytes.
  private static let sizeLimit: Int = 64 << 20

  let path: String
  private let original: String

  init(holding text: String, fileExtension: String, environment: ProcessEnvironment)
    throws(HandOffError)
  {
    let name = "tintproof-" + String(UInt64.random(in: 0...UInt64.max), radix: 36)
    let suffix = fileExtension.filter { $0.isLetter || $0.isNumber }
    let folder = environment["TMPDIR"].flatMap(Path.canonical) ?? "/tmp"
    path = Path.join(folder, suffix.isEmpty ? name : "\(name).\(suffix)")
    original = text
    do {
      try File.write(text.utf8, to: path, replacing: false, durably: false, privately: true)
    } catch {
      throw HandOffError(
        "cannot write the text for the editor in \(folder.quotedForMessage): \(error.reason); "
          + "set TMPDIR to a folder with room")
    }
  }

  /// What was saved, without what editors add unasked: a byte order mark, carriage returns and a
  /// final line break. Each stays if the original text had it.
  func read() throws(HandOffError) -> String {
    var text: String
    do {
      let bytes = try File.read(path, limit: Self.sizeLimit, regularOnly: true)
      text = String(decoding: bytes, as: UTF8.self)
    } catch {
      throw HandOffError("cannot read what the editor saved: \(error.reason)")
    }
    let mark: Unicode.Scalar = "\u{feff}"
    if text.unicodeScalars.first == mark, original.unicodeScalars.first != mark {
      text.unicodeScalars.removeFirst()
    }
    if !original.contains("\r\n") { text = String(text.map { $0 == "\r\n" ? "\n" : $0 }) }
    if text.last?.isNewline == true, original.last?.isNewline != true { text.removeLast() }
    return text
  }

  func discard() {
    File.discard(path)
  }
}
