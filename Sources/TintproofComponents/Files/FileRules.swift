/// What a ``FilePicker`` lists, and what it lets people choose.
struct FileRules: Equatable, Sendable {
  var target: FilePicker.Target
  /// The endings that a file's name may have, in lower case and with their dots. With none, any
  /// file is allowed.
  var endings: [String] = []

  /// Folders are always listed, because the target may be inside.
  func lists(_ entry: FileEntry) -> Bool {
    entry.kind == .folder || target == .file && allows(fileNamed: entry.name)
  }

  func allows(fileNamed name: String) -> Bool {
    endings.isEmpty || endings.contains(where: name.lowercased().hasSuffix)
  }
}
