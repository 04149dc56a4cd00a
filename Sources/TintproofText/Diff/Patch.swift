/// Changes to files, read from a unified diff or found between two texts.
///
/// ```swift
/// let patch = Patch(old: "port = 80\n", new: "port = 443\n", path: "server.toml")
/// for file in patch.files {
///   print(file.path, file.addedCount, file.removedCount)  // server.toml 1 1
/// }
/// ```
public struct Patch: Equatable, Sendable {
  /// The changed files, in order. In the output of `git log -p` a path can come more than once.
  public let files: [File]
  /// The lines after the last file, such as the signature of an email.
  public let trailingText: [String]

  /// Reads a unified diff, as `git diff`, `git show`, `git format-patch` and `diff -u` write it.
  ///
  /// Lines that belong to no file are kept, in ``File/leadingText`` and ``trailingText``.
  public init(_ text: String) throws(PatchError) {
    var reader = PatchReader(text)
    self = try reader.read()
  }

  /// Compares two texts, and keeps `context` unchanged lines around each change. If the texts are
  /// the same, the patch has no files.
  public init(old: String, new: String, path: String = "", context: Int = 3) {
    let hunks = TextComparison(old: old, new: new).hunks(context: context)
    var file = File(path: path, oldPath: path, hunks: hunks)
    file.oldText = old
    file.newText = new
    self.init(files: hunks.isEmpty ? [] : [file])
  }

  /// Creates a patch from some files of other patches.
  public init(files: [File]) {
    self.init(files: files, trailingText: [])
  }

  init(files: [File], trailingText: [String]) {
    self.files = files
    self.trailingText = trailingText
  }
}

extension Patch {
  /// The changes to one file.
  public struct File: Equatable, Sendable {
    /// Its path, without git's `b/`. It is empty if the patch names no file.
    public internal(set) var path: String
    /// Its path before the change. After a rename or a copy, it differs from ``path``.
    public internal(set) var oldPath: String
    /// What happened to it.
    public internal(set) var status: Status = .modified
    /// Whether it is a binary file, which has no hunks.
    public internal(set) var isBinary: Bool = false
    /// Its mode before the change, such as `100644`, if the mode changed or the file was deleted.
    public internal(set) var oldMode: String?
    /// Its mode after the change, if the mode changed or the file is new.
    public internal(set) var newMode: String?
    /// The lines between the previous file and this one, such as a commit's message.
    public package(set) var leadingText: [String] = []
    /// The parts that changed.
    public private(set) var hunks: [Hunk] = []
    /// The number of lines that were added.
    public private(set) var addedCount: Int = 0
    /// The number of lines that were removed.
    public private(set) var removedCount: Int = 0
    /// Its whole text before the change, which a unified diff does not have.
    package internal(set) var oldText: String?
    /// Its whole text after the change, which a unified diff does not have.
    package internal(set) var newText: String?

    init(path: String, oldPath: String, isBinary: Bool = false, hunks: [Hunk] = []) {
      self.path = path
      self.oldPath = oldPath
      self.isBinary = isBinary
      append(hunks)
    }

    mutating func append(_ more: [Hunk]) {
      hunks += more
      for hunk in more {
        addedCount += hunk.lines.count { $0.kind == .added }
        removedCount += hunk.lines.count { $0.kind == .removed }
      }
    }
  }

  /// What happened to a file.
  public struct Status: Hashable, Sendable, CustomStringConvertible {
    /// The status as an English word, such as `renamed`.
    public let description: String

    /// Its lines or its mode changed.
    public static let modified: Status = Status(description: "modified")
    /// It is new.
    public static let added: Status = Status(description: "added")
    /// It is gone.
    public static let deleted: Status = Status(description: "deleted")
    /// It moved, and may have changed too.
    public static let renamed: Status = Status(description: "renamed")
    /// It began as a copy of another file.
    public static let copied: Status = Status(description: "copied")
  }

  /// Changed lines that are near each other, with the unchanged lines around them.
  public struct Hunk: Equatable, Sendable {
    /// The numbers of its lines in the old file, from 1. In a merge, that is the first parent.
    public let oldLines: Range<Int>
    /// The numbers of its lines in the new file, from 1.
    public let newLines: Range<Int>
    /// The text after the second `@@`, which is usually the enclosing declaration.
    public let heading: String
    /// Its lines, in the order of a unified diff.
    public let lines: [Line]
  }

  /// One line of a hunk.
  public struct Line: Equatable, Sendable {
    /// Which of the two files a line is in.
    public enum Kind: Sendable {
      /// It is in both.
      case context
      /// It is only in the new file.
      case added
      /// It is only in the old file.
      case removed
    }

    /// How a line ends. The raw value is the line break itself.
    public enum Ending: String, Sendable {
      /// With a line feed.
      case lineFeed = "\n"
      /// With a carriage return and a line feed, as on Windows.
      case crlf = "\r\n"
      /// With no line break, at the end of a file.
      case missing = ""
    }

    /// Its text, without the sign before it or the line break after it.
    public internal(set) var text: String
    /// Its number in the old file, if it is there.
    public internal(set) var oldNumber: Int?
    /// Its number in the new file, if it is there.
    public internal(set) var newNumber: Int?
    /// Whether it was added, removed or kept.
    public internal(set) var kind: Kind = .context
    /// How it ends.
    public internal(set) var ending: Ending = .lineFeed
    /// In the diff of a merge, a `+`, a `-` or a space for each parent. Otherwise it is empty.
    public internal(set) var mergeSigns: String = ""
  }
}

extension Patch.Line {
  /// Creates a line from the bytes before its line feed.
  init(bytes: ArraySlice<UInt8>) {
    let isCRLF = bytes.last == UInt8(ascii: "\r")
    self.init(
      text: String(decoding: bytes.dropLast(isCRLF ? 1 : 0), as: UTF8.self),
      ending: isCRLF ? .crlf : .lineFeed)
  }

  /// Records that no line feed follows. A carriage return before it is then part of the text.
  mutating func removeLineFeed() {
    if ending == .crlf { text += "\r" }
    ending = .missing
  }
}
