/// An absolute path. As in a shell's `cd`, the parent of a link is the folder that holds the link.
struct FolderPath: Equatable, Sendable {
  private var names: [String]

  static let root: FolderPath = FolderPath(names: [])

  var text: String { "/" + names.joined(separator: "/") }
  /// The last name, or `nil` for the root.
  var name: String? { names.last }
  var parent: FolderPath { FolderPath(names: names.dropLast()) }

  func appending(_ name: String) -> FolderPath { FolderPath(names: names + [name]) }

  /// Where `typed` leads from here. It may start with `/` or `~`, and may hold `.` and `..`.
  func following(_ typed: String, home: FolderPath) -> FolderPath {
    // Split by scalars, because a slash and an accent after it are one character.
    var steps = typed.unicodeScalars.split(separator: "/").map { String($0) }[...]
    var path = self
    if typed.unicodeScalars.first == "/" {
      path = .root
    } else if steps.first == "~" {
      path = home
      steps.removeFirst()
    }
    for step in steps where step != "." {
      if step == ".." { _ = path.names.popLast() } else { path.names.append(step) }
    }
    return path
  }

  /// The path as it is shown, with `~` for `home`.
  func abbreviated(home: FolderPath) -> String {
    guard home != .root, names.starts(with: home.names) else { return text }
    return (["~"] + names.dropFirst(home.names.count)).joined(separator: "/")
  }
}
