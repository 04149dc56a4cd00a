/// A name in a folder. Editors replace files, so it is names that have to be watched.
struct FolderEntry: Hashable {
  let folder: String
  /// Nil for every name.
  let name: String?

  /// The entries that decide what is at `path`: its last part, each link on the way to it, and the
  /// first part that is missing.
  static func deciding(_ path: String) -> Set<FolderEntry> {
    var entries: Set<FolderEntry> = []
    var folder = "/"
    var rest = Path.parts(of: Path.absolute(path))[...]
    var linksLeft = File.linkLimit
    while let name = rest.popFirst() {
      let (entry, place) = (FolderEntry(folder: folder, name: name), Path.join(folder, name))
      if linksLeft > 0, let target = File.target(ofLink: place) {
        linksLeft -= 1
        entries.insert(entry)
        rest = Path.parts(of: Path.join(folder, target))[...] + rest
        folder = "/"
      } else if File.kind(at: place) == .folder {
        folder = place
      } else {
        return entries.union([entry])
      }
    }
    return entries.union([FolderEntry(folder: folder, name: nil)])
  }
}
