import Tintproof
import TintproofSystem

/// Writes drafts and exports to files, and replaces nobody's work without being told to.
struct DraftSaver {
  private let searchPath: ThemeSearchPath
  private let environment: ProcessEnvironment

  init(searchPath: ThemeSearchPath, environment: ProcessEnvironment) {
    self.searchPath = searchPath
    self.environment = environment
  }

  /// Saves to a path as a person typed it, or with nil to the draft's own file.
  ///
  /// - Returns: The file as it was written, and the path of the backup if one was made.
  func save(_ draft: ThemeDraft, to typed: String?, overwriting: Bool) throws(WorkspaceError) -> (
    file: ThemeDocument, backup: String?
  ) {
    let target = try destination(typed, default: draft.path)
    let isSameFile = draft.path.map { Path.isSameFile($0, target) } ?? false
    let existing = try Self.contents(of: target)
    var file = draft.document
    if !isSameFile {
      try Self.createFolder(of: target)
      file = try relocate(file, of: draft, to: target)
    }
    guard existing != file.bytes else { return (file, nil) }
    var backup: String?
    if let existing, !isSameFile || existing != draft.baseline {
      guard overwriting else { throw Self.conflict(at: target, isSameFile: isSameFile) }
      backup = try Self.backUp(existing, beside: target)
    }
    try Self.write(file.bytes, to: file.path, replacing: existing != nil)
    return (file, backup)
  }

  /// Writes an export to a path as a person typed it, which must not be `themePath`.
  func export(_ text: String, to typed: String, replacing: Bool, protecting themePath: String?)
    throws(WorkspaceError)
  {
    let target = try destination(typed, default: nil)
    if let themePath, Path.isSameFile(themePath, target) {
      throw WorkspaceError(.invalid, "this is the theme's own file; choose another name")
    }
    guard replacing || File.kind(at: target) != .regular else {
      throw WorkspaceError(.exists, "\(target) already exists")
    }
    try Self.createFolder(of: target)
    try Self.write(Array(text.utf8), to: target, replacing: replacing)
  }

  /// Checks a typed path, and expands `~/` in it.
  private func destination(_ typed: String?, default path: String?) throws(WorkspaceError) -> String
  {
    guard let text = typed?.trimmed ?? path, !text.isEmpty, text != "~", !text.hasSuffix("/") else {
      throw WorkspaceError(.invalid, "the theme needs a file name, such as acme.json")
    }
    guard typed != nil, text.hasPrefix("~/") else { return text }
    guard let home = environment["HOME"] else {
      throw WorkspaceError(.invalid, "HOME is not set, so ~ means nothing; write the whole path")
    }
    return Path.join(home, String(text.dropFirst().drop { $0 == "/" }))
  }

  // MARK: Moving to another path

  /// Fits an undo step from before a "save as" to the path that the draft has now.
  func adapt(_ step: ThemeDocument, toFileOf draft: ThemeDraft) -> ThemeDocument {
    guard let path = draft.path, !step.isFile || step.path != path else { return step }
    return (try? relocate(step, of: draft, to: path))
      ?? ThemeDocument(file: path, bytes: step.bytes)
  }

  /// Changes `document` as little as possible, so that it loads to the same theme from `path`.
  private func relocate(_ document: ThemeDocument, of draft: ThemeDraft, to path: String)
    throws(WorkspaceError) -> ThemeDocument
  {
    guard let theme = document.load(with: draft.loader).theme ?? draft.theme else {
      throw .nothingOpen
    }
    var moved = ThemeDocument(file: path, bytes: document.bytes)
    if moved.value(at: ["id"]) == nil, Path.stem(of: path) != theme.id {
      try moved.write(.string(theme.id), at: ["id"])
    }
    var candidates = [moved]
    if let parent = theme.parentPath,
      let relativePath = Self.relativePath(to: parent, from: Path.folder(of: path))
    {
      try moved.write(.string(relativePath), at: ["extends"])
      candidates.append(moved)
    }
    // These two need no parent file. The parent may exist only in the app, be hidden by another
    // file with its name, or be the file that this save replaces.
    let resolved = theme.resolvedJSON()
    candidates += [theme.json(), resolved].map { ThemeDocument(file: path, bytes: Array($0.utf8)) }

    // The file must also load in other programs, which lack this one's registry and folders.
    let defaultLoader = ThemeLoader(folders: [environment.themesFolder].compactMap(\.self))
    let loaders = [defaultLoader, searchPath.loader(for: moved)]
    let best = candidates.first { candidate in
      loaders.allSatisfy { candidate.load(with: $0).theme?.resolvedJSON() == resolved }
    }
    guard let best else {
      throw WorkspaceError(.invalid, "the theme would not load from \(path); choose another name")
    }
    return best
  }

  /// If `file` is a symbolic link it is not resolved, since it may later point somewhere else.
  private static func relativePath(to file: String, from folder: String) -> String? {
    guard let start = Path.canonical(folder), let end = Path.canonical(Path.folder(of: file)) else {
      return nil
    }
    return Path.relative(Path.join(end, Path.name(of: file)), from: start)
  }

  // MARK: Files

  /// Nil if there is no file.
  private static func contents(of path: String) throws(WorkspaceError) -> [UInt8]? {
    do {
      return try ThemeDocument(contentsOfFile: path).bytes
    } catch  where error.isMissing {
      return nil
    } catch {
      throw WorkspaceError(saving: error)
    }
  }

  private static func conflict(at path: String, isSameFile: Bool) -> WorkspaceError {
    isSameFile
      ? WorkspaceError(.changedOnDisk, "\(path) changed on disk; overwrite it, or save elsewhere")
      : WorkspaceError(.exists, "\(path) already exists; overwrite it, or choose another name")
  }

  /// The backup's name does not end in `.json`, so that it is not loaded as another theme.
  private static func backUp(_ bytes: [UInt8], beside path: String) throws(WorkspaceError) -> String
  {
    var backup = path + ".bak"
    var number = 1
    while File.kind(at: backup) != nil || File.isLink(backup) {
      number += 1
      backup = "\(path).\(number).bak"
    }
    try write(bytes, to: backup, replacing: false)
    return backup
  }

  private static func createFolder(of path: String) throws(WorkspaceError) {
    do {
      try Folder.create(Path.folder(of: path))
    } catch {
      throw WorkspaceError(saving: error)
    }
  }

  private static func write(_ bytes: [UInt8], to path: String, replacing: Bool)
    throws(WorkspaceError)
  {
    do {
      try File.write(bytes, to: path, replacing: replacing)
    } catch {
      throw WorkspaceError(saving: error)
    }
  }
}

extension Path {
  /// Whether two paths name one file, after following symbolic links. It need not exist.
  static func isSameFile(_ first: String, _ second: String) -> Bool {
    (canonical(first) ?? absolute(first)) == (canonical(second) ?? absolute(second))
  }
}
