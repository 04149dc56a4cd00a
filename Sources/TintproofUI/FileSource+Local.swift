import Dispatch
import TintproofComponents
import TintproofLibc
import TintproofSystem

extension FilePicker {
  /// Creates a picker for the files of this computer.
  ///
  /// - Parameters:
  ///   - label: The label of its text field.
  ///   - folder: The folder to show first. A relative path starts at the working folder.
  ///   - target: Whether a file or a folder is to be chosen.
  ///   - onChoose: Gets the absolute path, once it is confirmed to be still there.
  public init(
    _ label: String = "", in folder: String = ".", choosing target: Target = .file,
    onChoose: @escaping @MainActor (_ path: String) -> Void
  ) {
    let isInHome = folder == "~" || folder.hasPrefix("~/")
    self.init(
      label, in: isInHome ? folder : Path.absolute(folder), choosing: target, source: .local,
      onChoose: onChoose)
  }
}

extension FileSource {
  /// The files of this computer. A `FilePicker` that is given no source uses it.
  public static let local: FileSource = FileSource(
    home: ProcessEnvironment.current["HOME"] ?? "/",
    entries: { folder in try await onBlockingThread { try localEntries(in: folder) } },
    kind: { path in try await onBlockingThread { try localEntry("", at: path).kind } })

  /// A path from ``local`` as a C string, for `open` and similar calls.
  ///
  /// A name on disk need not be UTF-8. The path holds each stray byte as a private-use character,
  /// and this turns it back. Any other path works as it is.
  public static func cString(forLocalPath path: String) -> [CChar] { path.systemBytes }

  /// A network mount can block for minutes. That must not hold one of the few threads that all
  /// tasks share.
  private static func onBlockingThread<Value: Sendable>(
    _ work: @escaping @Sendable () throws -> Value
  ) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
      DispatchQueue(label: "tintproof.files").async {
        continuation.resume(with: Result(catching: work))
      }
    }
  }

  private static func localEntries(in folder: String) throws -> [FileEntry] {
    let names: [String]
    do { names = try Folder.names(in: folder) } catch { throw failure(for: error) }
    return names.compactMap { name in
      do {
        return try localEntry(name, at: Path.join(folder, name))
      } catch {
        // A name that cannot be examined is still listed, unless it has just been removed.
        return error as? FileSourceError == .notFound ? nil : FileEntry(name)
      }
    }
  }

  private static func localEntry(_ name: String, at path: String) throws -> FileEntry {
    // C would end the path at a zero byte, and find another file.
    guard !path.utf8.contains(0) else { throw FileSourceError.notFound }
    var status = stat()
    guard stat(path.systemBytes, &status) == 0 else {
      let error = FileError(path: path, cause: .system(errno))
      guard File.isLink(path) else { throw failure(for: error) }
      return FileEntry(name, kind: .brokenLink)
    }
    return switch status.st_mode & S_IFMT {
    case S_IFDIR: FileEntry(name, kind: .folder)
    case S_IFREG: FileEntry(name, size: Int(status.st_size))
    default: FileEntry(name)
    }
  }

  private static func failure(for error: FileError) -> any Error {
    switch error.cause {
    case .system(ENOENT): FileSourceError.notFound
    case .system(EACCES), .system(EPERM): FileSourceError.notPermitted
    case .system(ENOTDIR): FileSourceError.notAFolder
    case .system(ELOOP): FileSourceError.linkLoop
    default: error
    }
  }
}
