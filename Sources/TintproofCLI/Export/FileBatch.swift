import TintproofSystem

/// Files that are written together. None gets its name until all of them are complete.
struct FileBatch {
  struct Entry {
    /// Relative to the folder.
    let path: String
    let text: String
  }

  let folder: String
  let entries: [Entry]

  /// A symbolic link is replaced and not followed, since it may lead to a person's own settings.
  func write(replacing: Bool) throws(CommandError) {
    let paths = entries.map { Path.join(folder, $0.path) }
    if let taken = paths.first(where: { File.kind(at: $0) == .folder }) {
      throw CommandError("\(taken) is a folder", help: "move it, or choose another --output")
    }
    if !replacing, let taken = paths.first(where: File.hasEntry) {
      throw CommandError(
        "\(taken) already exists, so nothing was written", help: "add --force to overwrite it")
    }
    let draftName = ".tintproof-" + String(UInt64.random(in: 0...UInt64.max), radix: 36)
    let drafts = paths.enumerated().map { Path.join(Path.folder(of: $1), "\(draftName)-\($0)") }
    let newFolders = Set(paths.flatMap(Self.missingFolders))
    do throws(FileError) {
      for (entry, draft) in zip(entries, drafts) {
        try Folder.create(Path.folder(of: draft))
        try Self.write(entry.text, to: draft)
      }
      for (draft, path) in zip(drafts, paths) { try File.move(draft, to: path) }
    } catch {
      drafts.forEach(File.discard)
      // In this order, a folder comes before its parent.
      for path in newFolders.sorted(by: >) where (try? Folder.names(in: path)) == [] {
        Folder.discard(path)
      }
      throw CommandError("cannot write \(error)")
    }
  }

  /// An error names the folder, since the draft's name means nothing to the user.
  private static func write(_ text: String, to draft: String) throws(FileError) {
    do {
      try File.write(text.utf8, to: draft, replacing: false, durably: false)
    } catch {
      throw FileError(path: Path.folder(of: draft), cause: error.cause)
    }
  }

  private static func missingFolders(above path: String) -> [String] {
    let parent = Path.folder(of: path)
    return parent == path || File.hasEntry(at: parent)
      ? [] : [parent] + missingFolders(above: parent)
  }
}
