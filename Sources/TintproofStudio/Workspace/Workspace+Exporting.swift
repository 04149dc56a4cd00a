import Tintproof
import TintproofSystem

extension Workspace {
  /// Writes an export to a path as a person typed it, which cannot be the open theme's own file.
  func export(_ text: String, to typed: String, replacing: Bool) throws(WorkspaceError) {
    let target = try destination(typed)
    guard path.map(Self.identity) != Self.identity(of: target) else {
      throw WorkspaceError(.invalid, "this is the theme's own file; choose another name")
    }
    guard replacing || File.kind(at: target) != .regular else {
      throw WorkspaceError(.exists, "\(target) already exists")
    }
    try Self.writing { () throws(FileError) in
      try Folder.create(Path.folder(of: target))
      try File.write(text.utf8, to: target, replacing: replacing)
    }
  }
}
