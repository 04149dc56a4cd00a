import TintproofSystem

/// The files that a ``ThemeLoader`` reads: those on disk, or those of an earlier commit.
package protocol ThemeStorage: Sendable {
  /// The kind of file at `path`, following links, or nil if there is none.
  func kind(at path: String) -> File.Kind?
  func isLink(_ path: String) -> Bool
  /// The absolute path with links resolved, or nil if the file does not exist.
  func canonicalPath(of path: String) -> String?
  /// The sorted names in a folder, without subfolders.
  func fileNames(in folder: String) throws(FileError) -> [String]
  /// - Parameter regularOnly: Rejects pipes and devices without blocking on them.
  func read(_ path: String, limit: Int, regularOnly: Bool) throws(FileError) -> [UInt8]
}

extension ThemeStorage {
  /// Whether anything is at `path`, even a broken link.
  package func hasEntry(at path: String) -> Bool { kind(at: path) != nil || isLink(path) }

  /// The bytes of a regular file that is not too large to be a theme.
  package func readTheme(at path: String) throws(FileError) -> [UInt8] {
    try read(path, limit: ThemeFile.sizeLimit, regularOnly: true)
  }
}

/// The files as they are now.
package struct DiskStorage: ThemeStorage {
  package init() {}

  package func kind(at path: String) -> File.Kind? { File.kind(at: path) }

  package func isLink(_ path: String) -> Bool { File.isLink(path) }

  package func canonicalPath(of path: String) -> String? { Path.canonical(path) }

  package func fileNames(in folder: String) throws(FileError) -> [String] {
    try Folder.fileNames(in: folder)
  }

  package func read(_ path: String, limit: Int, regularOnly: Bool) throws(FileError) -> [UInt8] {
    try File.read(path, limit: limit, regularOnly: regularOnly)
  }
}

extension ThemeLoader {
  /// The size of the largest theme file, in bytes.
  package static var sizeLimit: Int { ThemeFile.sizeLimit }

  /// Whether a file with this name is read when its folder is checked.
  package static func isListed(name: String) -> Bool {
    FolderIndex.hasThemeExtension(name) && !name.hasPrefix(".")
  }

  package static func isTenantsFile(_ path: String) -> Bool { TenantsFile.isTenantsFile(path) }
}
