import Tintproof
import TintproofSystem

extension Workspace {
  /// The least changed text that, at `path`, loads to the theme that `document` does where it is.
  func relocated(_ document: ThemeDocument, to path: String) throws(WorkspaceError) -> ThemeDocument
  {
    guard let theme = document.load(with: loader).theme ?? theme else { throw .nothingOpen }
    var moved = ThemeDocument(file: path, bytes: document.bytes)
    if moved.value(at: ["id"]) == nil, Path.stem(of: path) != theme.id {
      try moved.write(.string(theme.id), at: ["id"])
    }
    var candidates = [moved]
    if let parent = theme.parentPath, let way = Self.way(to: parent, from: Path.folder(of: path)) {
      try moved.write(.string(way), at: ["extends"])
      candidates.append(moved)
    }
    // The parent is out of reach: it is only in the app, is hidden by a file, or is being replaced.
    let resolved = theme.resolvedJSON()
    candidates += [theme.json(), resolved].map { ThemeDocument(file: path, bytes: Array($0.utf8)) }

    // Another program will not know this one's registry, nor the folders that it was given.
    let stranger = ThemeLoader(folders: [environment.themesFolder].compactMap(\.self))
    let readers = [stranger, freshLoader(for: moved)]
    let fit = candidates.first { candidate in
      readers.allSatisfy { candidate.load(with: $0).theme?.resolvedJSON() == resolved }
    }
    guard let fit else {
      throw WorkspaceError(.invalid, "the theme would not load from \(path); choose another name")
    }
    return fit
  }

  /// A parent that is a link stays one, since it may be pointed elsewhere later.
  private static func way(to file: String, from folder: String) -> String? {
    guard let start = Path.canonical(folder), let end = Path.canonical(Path.folder(of: file)) else {
      return nil
    }
    return Path.relative(Path.join(end, Path.name(of: file)), from: start)
  }
}
