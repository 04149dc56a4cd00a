import TintproofSystem

/// The checked-out repository. GitHub finds a file only by its path from the root of that.
struct Repository {
  private let root: String?
  private let workflowReference: String?

  /// Outside GitHub Actions, the root is the current folder.
  init(_ environment: ProcessEnvironment) {
    root = Path.canonical(environment["GITHUB_WORKSPACE"] ?? ".")
    workflowReference = environment["GITHUB_WORKFLOW_REF"]
  }

  /// The path from the root, or `path` itself if it names nothing in the repository.
  func name(of path: String) -> String {
    pathFromRoot(to: path) ?? path
  }

  /// The file to blame for a program's screen: the first of its words that is a text file in the
  /// repository, such as a script, or else the workflow that runs it.
  func file(for command: [String]) -> String? {
    (command + [workflow].compactMap(\.self)).first { path in
      guard File.kind(at: path) == .regular, pathFromRoot(to: path) != nil,
        let bytes = try? File.read(path, limit: 1 << 20)
      else { return false }
      return !bytes.isEmpty && !bytes.contains(0)
    }
  }

  /// The reference looks like `owner/repository/.github/workflows/ci.yml@refs/heads/main`.
  private var workflow: String? {
    guard let root,
      let parts = workflowReference?.prefix(while: { $0 != "@" }).split(separator: "/")
    else { return nil }
    return Path.join(root, parts.dropFirst(2).joined(separator: "/"))
  }

  private func pathFromRoot(to path: String) -> String? {
    guard let root, let file = Path.canonical(path) else { return nil }
    let relative = Path.relative(file, from: root)
    return relative.hasPrefix("./") && file != root ? String(relative.dropFirst(2)) : nil
  }
}
