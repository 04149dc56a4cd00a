/// A file or a folder in a listing. Return these from a ``FileSource`` of your own.
///
/// ```swift
/// let entries = [FileEntry("logs", kind: .folder), FileEntry("orders.sql", size: 48_200_000)]
/// ```
public struct FileEntry: Hashable, Sendable {
  /// Whether an entry is a file or a folder. A symbolic link has the kind of its target.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The name, such as `file`.
    public let description: String

    /// Anything that is not a folder.
    public static let file: Kind = Kind(description: "file")
    /// A folder.
    public static let folder: Kind = Kind(description: "folder")
    /// A link whose target is missing, or that leads back to itself.
    public static let brokenLink: Kind = Kind(description: "broken link")
  }

  /// The name, without its folder.
  public var name: String
  /// Whether it is a file or a folder.
  public var kind: Kind
  /// The size in bytes, if it is known.
  public var size: Int?

  /// Creates an entry.
  public init(_ name: String, kind: Kind = .file, size: Int? = nil) {
    self.name = name
    self.kind = kind
    self.size = size
  }
}
