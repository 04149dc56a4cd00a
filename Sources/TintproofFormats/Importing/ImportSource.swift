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

  init(bytes: [UInt8], path: String, folder: String?) {
    (self.bytes, self.path, self.folder) = (bytes, path, folder)
  }
}
