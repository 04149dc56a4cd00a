import Tintproof
import TintproofJSON
import TintproofSystem

/// Compares the themes of a work tree with those of a commit. Each side reads its own parents.
struct BranchReview: Sendable {
  /// A path to review.
  private struct Subject: Sendable {
    let path: String
    /// Whether it was found in a folder, and not named by the user.
    let isListed: Bool
  }

  /// The files at one time.
  private struct Version: Sendable {
    let storage: any ThemeStorage
    let loader: ThemeLoader

    init(_ storage: any ThemeStorage, folders: [String]) {
      self.storage = storage
      loader = ThemeLoader(folders: folders, storage: storage)
    }

    func has(_ path: String) -> Bool { storage.hasEntry(at: path) }

    func bytes(at path: String) -> [UInt8]? { try? storage.readTheme(at: path) }

    func load(_ path: String) -> LoadResult { loader.load(.file(path)) }
  }

  /// Keys that show that a file was meant as a theme, even if it does not load.
  private static let themeKeys: Set<String> = ["extends", "light", "dark", "palette", "brand"]

  let commit: String
  private let reference: String
  private let repository: GitRepository
  private let history: CommitStorage
  private let old: Version
  private let new: Version

  /// - Parameter folders: Where ids are looked up.
  init(of repository: GitRepository, against reference: String, folders: [String])
    throws(CommandError)
  {
    self.repository = repository
    self.reference = reference
    commit = try repository.commit(named: reference)
    history = try CommitStorage(repository, commit: commit)
    old = Version(history, folders: folders)
    new = Version(DiskStorage(), folders: folders)
  }

  /// One change for each theme that `paths` name or contain, in order of path.
  func changes(at paths: [String]) throws(CommandError) -> [ThemeChange] {
    var subjects: [Subject] = []
    for path in paths { subjects += try self.subjects(at: path) }
    var seen: Set<[UInt8]> = []
    subjects.removeAll { !seen.insert(Array($0.path.utf8)).inserted }
    history.prefetch(subjects.map(\.path))
    let changes = findingRenames(in: subjects.concurrentMap(change).compactMap(\.self))
    try history.checkReads()
    return Self.findingSharedIDs(in: changes)
      .sorted { $0.path.utf8.lexicographicallyPrecedes($1.path.utf8) }
  }

  // MARK: Finding the themes

  private func subjects(at path: String) throws(CommandError) -> [Subject] {
    guard !path.isEmpty else { throw CommandError("a PATH is empty") }
    let isFolder = [old, new].contains { $0.storage.kind(at: path) == .folder }
    guard !history.isUnversioned(isFolder ? path : Path.folder(of: path)) else {
      throw CommandError(
        "\(path) is outside the repository at \(repository.root)",
        help: "review each repository or submodule with a command of its own")
    }
    guard old.has(path) || new.has(path) else {
      try history.checkReads()
      throw CommandError(
        "\(path) does not exist, now or at \(reference)",
        help: "with --git, name files or folders, not ids")
    }
    guard isFolder else { return [Subject(path: path, isListed: false)] }
    let found = (history.paths(in: path) + (try currentPaths(in: path)))
      .filter { !$0.hasPrefix(".") && !$0.contains("/.") }
      .map { Path.join(path, $0) }
      .filter {
        ThemeLoader.isListed(name: Path.name(of: $0)) || File.kind(at: $0) == .folder
          || Self.skippedFile($0) != nil
      }
    guard found.contains(where: { File.kind(at: $0) != .folder }) else {
      throw CommandError(
        "there is no theme in \(path), now or at \(reference)",
        help: "a theme's file name ends in .json")
    }
    return (File.kind(at: path) == .regular ? found + [path] : found)
      .map { Subject(path: $0, isListed: true) }
  }

  /// Includes the ignored files directly in the folder, because an app loads those too.
  private func currentPaths(in folder: String) throws(CommandError) -> [String] {
    guard File.kind(at: folder) == .folder else { return [] }
    let names: [String]
    do {
      names = try Folder.fileNames(in: folder)
    } catch {
      throw CommandError("cannot read the folder \(error)")
    }
    return names + (try repository.unignoredPaths(in: folder))
  }

  // MARK: Comparing

  /// Nil for a file that needs no mention.
  private func change(of subject: Subject) -> ThemeChange? {
    let path = subject.path
    if let finding = obstacle(to: subject) {
      return ThemeChange(path: path, kind: .unread, findings: [finding])
    }
    if ThemeLoader.isTenantsFile(path) { return tenantsChange(at: path) }
    guard new.has(path) else { return old.has(path) ? deletion(of: subject) : nil }
    let now = new.load(path)
    let before = old.has(path) ? old.load(path) : nil
    if isOtherJSON(now, in: new), before.map({ isOtherJSON($0, in: old) }) ?? true {
      let finding = Finding(
        severity: subject.isListed ? .warning : .error, code: .unchecked,
        message: "\(path) is not a theme, so it was not compared",
        help: "name only theme files, or folders that hold no other JSON")
      return ThemeChange(path: path, kind: .unread, findings: [finding])
    }
    guard let theme = now.theme else {
      return ThemeChange(path: path, kind: .unread, findings: now.findings)
    }
    guard let before else {
      let findings = ThemeValidator().validate(theme).findings
      return ThemeChange(path: path, kind: .added, added: theme, findings: findings)
    }
    return change(from: before, to: theme, at: path)
  }

  /// Why a path cannot be opened as a theme file.
  private func obstacle(to subject: Subject) -> Finding? {
    let path = subject.path
    return switch File.kind(at: path) {
    case .folder where old.storage.kind(at: path) != .regular:
      Finding(
        severity: .warning, code: .unchecked,
        message: "\(path) is a link or another repository, so it was not searched",
        help: "name it as a PATH to review its themes")
    case .special: Finding(FileError(path: path, cause: .notRegular))
    default:
      subject.isListed && old.storage.kind(at: path) != .folder ? Self.skippedFile(path) : nil
    }
  }

  /// The warning for a file that looks like a theme, but that no app loads from its folder.
  private static func skippedFile(_ path: String) -> Finding? {
    guard let reason = SkippedEntries.reason(forFile: path), File.kind(at: path) == .regular else {
      return nil
    }
    return Finding(
      severity: .warning, code: .unchecked, message: "\(path) was not compared, as \(reason)",
      help: "make it a theme file that ends in .json, or move it out of the folder")
  }

  /// Whether a file is well-formed JSON for another program, such as `package.json`.
  private func isOtherJSON(_ result: LoadResult, in version: Version) -> Bool {
    let codes = Set(result.findings.map(\.code))
    guard !codes.isEmpty, !codes.contains(.syntax),
      let root = version.bytes(at: result.path).flatMap({ JSONDocument(bytes: $0).root })
    else { return false }
    guard let members = root.members else { return true }
    // An unknown key is an error only if it looks like a mistake in a theme.
    return !members.contains { Self.themeKeys.contains(Spelling.folded($0.key)) }
      && !codes.isDisjoint(with: [.emptyTheme, .version]) && codes.contains(.unknownKey)
      && !result.report.errors.contains { $0.code == .unknownKey }
  }

  /// A tenant can lose its theme, or be given another, with no change to any theme's file.
  private func tenantsChange(at path: String) -> ThemeChange? {
    var findings = new.has(path) ? new.loader.check(.file(path)).findings : []
    if old.bytes(at: path) != new.bytes(at: path) { findings += reassignments(in: path) }
    return findings.isEmpty ? nil : ThemeChange(path: path, kind: .unread, findings: findings)
  }

  private func reassignments(in path: String) -> [Finding] {
    let before = old.loader.themeIDs(inTenantsFile: path)
    let after = new.loader.themeIDs(inTenantsFile: path)
    return before.sorted(by: <).filter { after[$0.key] != $0.value }.map { tenant, id in
      Finding(
        severity: .warning, code: after[tenant] == nil ? .removed : .unchecked,
        message: "the tenant \(tenant.quotedForMessage) had the theme \(id.quotedForMessage), "
          + "and now has \(after[tenant]?.quotedForMessage ?? "none")")
    }
  }

  private func deletion(of subject: Subject) -> ThemeChange? {
    if subject.isListed, isOtherJSON(old.load(subject.path), in: old) { return nil }
    let finding = Finding(
      severity: .warning, code: .removed, message: "\(subject.path) was deleted",
      help: "apps and settings that name this theme can no longer load it")
    return ThemeChange(path: subject.path, kind: .deleted, findings: [finding])
  }

  private func change(from before: LoadResult, to theme: Theme, at path: String) -> ThemeChange {
    guard let earlier = before.theme else {
      let finding = Finding(
        severity: .warning, code: .unchecked,
        message:
          "\(path) does not load at \(reference): \(before.report.errors.first?.message ?? "")",
        help: "it loads now, so it was checked as a new theme is")
      let findings = [finding] + ThemeValidator().validate(theme).findings
      return ThemeChange(path: path, kind: .repaired, added: theme, findings: findings)
    }
    let comparison = ThemeComparison(from: earlier, to: theme)
    let blindSpots = ([before.path] + earlier.ancestorPaths).filter(history.isUnversioned).map {
      Finding(
        severity: .error, code: .unchecked,
        message: "\($0) leads outside the repository, so its version at \(reference) is not known",
        help: "commit a copy of the file")
    }
    let edited = ([path] + theme.ancestorPaths).first { old.bytes(at: $0) != new.bytes(at: $0) }
    let kind: ThemeChange.Kind =
      if before.path != path { .renamed } else if comparison.tokens.isEmpty {
        .unchanged
      } else if edited == path { .changed } else { .inherited }
    return ThemeChange(
      path: path, kind: kind,
      source: kind == .renamed ? before.path : kind == .inherited ? edited : nil,
      comparison: comparison, findings: blindSpots + comparison.findings(contrastLoss: .error))
  }

  /// Warns of each theme that has taken an id which another in its folder has. An app that asks
  /// for that id may now get other colours.
  private static func findingSharedIDs(in changes: [ThemeChange]) -> [ThemeChange] {
    let ids = changes.map { ($0.comparison?.new ?? $0.added)?.id }
    let groups = Dictionary(grouping: changes.indices.filter { ids[$0] != nil }) {
      [Path.folder(of: changes[$0].path), ids[$0]]
    }
    var changes = changes
    for group in groups.values {
      for index in group where changes[index].comparison?.old.id != ids[index] {
        guard let id = ids[index], let other = group.first(where: { $0 != index }) else { continue }
        let finding = Finding(
          severity: .warning, code: .duplicate,
          message: "the id \(id.quotedForMessage) is also that of \(changes[other].path)",
          help: "give this theme an id of its own")
        changes[index].findings.append(finding)
      }
    }
    return changes
  }

  /// Joins a deleted theme with an added one that has the same id or the same text.
  private func findingRenames(in changes: [ThemeChange]) -> [ThemeChange] {
    var deleted = changes.filter { $0.kind == .deleted }.map {
      (change: $0, result: old.load($0.path), bytes: old.bytes(at: $0.path))
    }
    let others = changes.filter { $0.kind != .deleted }.map { added in
      guard added.kind == .added, let theme = added.added, !deleted.isEmpty else { return added }
      let bytes = new.bytes(at: added.path)
      guard
        let index = deleted.firstIndex(where: { $0.result.theme?.id == theme.id })
          ?? deleted.firstIndex(where: { $0.result.theme != nil && $0.bytes == bytes })
      else { return added }
      return change(from: deleted.remove(at: index).result, to: theme, at: added.path)
    }
    return others + deleted.map(\.change)
  }
}
