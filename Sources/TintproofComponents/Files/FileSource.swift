import Tintproof

/// Where a ``FilePicker`` reads folders from: the disk, a server, or a made-up tree in a test.
///
/// Paths are absolute, with `/` between names, and with no `.`, `..` or final `/`.
///
/// ```swift
/// let backups = FileSource.immediate { folder in
///   guard folder == "/" else { throw FileSourceError.notFound }
///   return [FileEntry("orders.sql", size: 48_200_000)]
/// }
/// FilePicker("Backup", source: backups) { print($0) }
/// ```
public struct FileSource: Sendable {
  /// The folder that `~` stands for.
  let home: FolderPath
  let entries: @Sendable (String) async throws -> [FileEntry]
  /// The same as `entries`, for a source that never has to wait.
  private(set) var immediateEntries: (@Sendable (String) throws -> [FileEntry])?
  private let kind: (@Sendable (String) async throws -> FileEntry.Kind)?

  /// Creates a source that may be slow. Its closures run off the main actor.
  ///
  /// - Parameters:
  ///   - home: The folder that `~` stands for.
  ///   - entries: Lists a folder, in any order and without `.` and `..`.
  ///   - kind: Says what is at a path now. A picker asks before it reports a choice. Without this
  ///     closure it lists the folder again.
  public init(
    home: String = "/", entries: @escaping @Sendable (_ folder: String) async throws -> [FileEntry],
    kind: (@Sendable (_ path: String) async throws -> FileEntry.Kind)? = nil
  ) {
    self.home = FolderPath.root.following(home, home: .root)
    self.entries = entries
    self.kind = kind
  }

  /// A source that is read on the main actor, so that a picker has no loading state. Use it for
  /// tests, snapshots and small trees that are already in memory.
  public static func immediate(
    home: String = "/", entries: @escaping @Sendable (_ folder: String) throws -> [FileEntry]
  ) -> FileSource {
    var source = FileSource(home: home, entries: entries)
    source.immediateEntries = entries
    return source
  }

  /// What is at `path` now.
  func kind(at path: FolderPath) async throws -> FileEntry.Kind {
    if let kind { return try await kind(path.text) }
    return try Self.kind(at: path, among: try await entries(path.parent.text))
  }

  /// What is at `path`, given the entries of its parent.
  static func kind(at path: FolderPath, among siblings: [FileEntry]) throws(FileSourceError)
    -> FileEntry.Kind
  {
    guard let name = path.name else { return .folder }
    guard let entry = siblings.first(where: { $0.name == name }) else { throw .notFound }
    return entry.kind
  }
}

/// Why a ``FileSource`` cannot read a path. Throw one from your own source, and the picker
/// explains it in the user's language. It shows any other error by its description.
public struct FileSourceError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The reason in English, such as `not found`.
  public let description: String

  /// Nothing is at the path.
  public static let notFound: FileSourceError = FileSourceError(description: "not found")
  /// The user is not allowed to read it.
  public static let notPermitted: FileSourceError = FileSourceError(description: "not permitted")
  /// The path has a file where it needs a folder.
  public static let notAFolder: FileSourceError = FileSourceError(description: "not a folder")
  /// The path has links that lead back to themselves.
  public static let linkLoop: FileSourceError = FileSourceError(description: "link loop")
}
