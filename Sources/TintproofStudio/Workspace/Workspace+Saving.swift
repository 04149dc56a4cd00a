import Tintproof
import TintproofSystem
import TintproofThemeLog

extension Workspace {
  /// Saves to a path as a person typed it, or with nil to ``path``.
  ///
  /// - Parameter overwriting: Goes ahead although the path holds something that was not read from
  ///   it, after copying that to a file beside it.
  /// - Returns: The path of that copy.
  @discardableResult
  package func save(to typed: String? = nil, overwriting: Bool = false) throws(WorkspaceError)
    -> String?
  {
    guard let document else { throw .nothingOpen }
    let wanted = try destination(typed)
    let isSameFile = path.map { Self.identity(of: $0) == Self.identity(of: wanted) } ?? false
    let theirs = try Self.contents(of: wanted)
    var saved = document
    if !isSameFile {
      try Self.writing { () throws(FileError) in try Folder.create(Path.folder(of: wanted)) }
      saved = try relocated(document, to: wanted)
    }
    var backup: String?
    if let theirs, theirs != saved.bytes, !isSameFile || theirs != baseline {
      guard overwriting else { throw Self.conflict(at: wanted, isSameFile: isSameFile) }
      backup = try Self.keep(theirs, beside: wanted)
    }
    if theirs != saved.bytes {
      try Self.writing { () throws(FileError) in
        try File.write(saved.bytes, to: saved.path, replacing: theirs != nil)
      }
    }
    (baseline, diskBytes, diskProblem) = (saved.bytes, saved.bytes, nil)
    if !isSameFile { loader = freshLoader(for: saved) }
    ThemeLog.saved(to: saved.path)
    history.endStep()
    show(saved)
    lookAtDisk()
    return backup
  }

  func destination(_ typed: String?) throws(WorkspaceError) -> String {
    guard let text = typed?.trimmed ?? path, !text.isEmpty, text != "~", !text.hasSuffix("/") else {
      throw WorkspaceError(.invalid, "the theme needs a file name, such as acme.json")
    }
    guard typed != nil, text.hasPrefix("~/") else { return text }
    guard let home = environment["HOME"] else {
      throw WorkspaceError(.invalid, "HOME is not set, so ~ means nothing; write the whole path")
    }
    return Path.join(home, String(text.dropFirst().drop { $0 == "/" }))
  }

  static func identity(of path: String) -> String {
    Path.canonical(path) ?? Path.absolute(path)
  }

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

  /// The copy's name does not end in `.json`, so that it is not taken for one more theme.
  private static func keep(_ bytes: [UInt8], beside path: String) throws(WorkspaceError) -> String {
    var (copy, number) = (path + ".bak", 1)
    while File.kind(at: copy) != nil || File.isLink(copy) {
      number += 1
      copy = "\(path).\(number).bak"
    }
    try writing { () throws(FileError) in try File.write(bytes, to: copy, replacing: false) }
    return copy
  }

  static func writing(_ work: () throws(FileError) -> Void) throws(WorkspaceError) {
    do {
      try work()
    } catch {
      throw WorkspaceError(saving: error)
    }
  }
}
