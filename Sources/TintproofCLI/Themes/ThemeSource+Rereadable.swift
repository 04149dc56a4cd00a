import Tintproof
import TintproofFormats
import TintproofSystem

extension ThemeSource {
  /// The same, but with a pipe's contents in hand, as a pipe can be read only once.
  func rereadable() throws(FileError) -> ThemeSource {
    switch self {
    case .standardInput:
      let bytes = try Stream.standardInput.readToEnd(limit: ImportInput.sizeLimit)
      return .bytes(bytes, name: "stdin", folder: ".")
    case .named(let path) where path.contains("/") && File.kind(at: path) == .special:
      let bytes = try File.read(path, limit: ImportInput.sizeLimit)
      return .bytes(bytes, name: path, folder: Path.folder(of: path))
    default:
      return self
    }
  }
}
