import Tintproof
import TintproofSystem

/// A git repository with a work tree. None of its commands writes anything.
struct GitRepository: Sendable {
  /// A file in a commit.
  struct Entry: Sendable {
    enum Kind: Sendable {
      case file, link, submodule
    }

    /// From the top of the work tree.
    let path: String
    let kind: Kind
    let objectID: String
  }

  private static let outputLimit: Int = 64 << 20
  private static let timeLimit: Int = 120

  /// The canonical path of the top of the work tree.
  let root: String
  private let environment: ProcessEnvironment

  /// Finds the repository that `path` is in. The path itself may have been deleted.
  init(containing path: String, environment: ProcessEnvironment) throws(CommandError) {
    self.environment = environment
    var folder = Path.absolute(path)
    while File.kind(at: folder) != .folder, folder != "/" { folder = Path.folder(of: folder) }
    let outcome = try Self.run(["rev-parse", "--show-toplevel"], in: folder, with: environment)
    guard outcome.succeeded,
      let root = Path.canonical(String(pathBytes: outcome.output.dropLast()))
    else {
      throw CommandError(
        "\(path) is not in a git repository that can be read: \(Self.reason(for: outcome))",
        help: "to compare two files, leave out --git")
    }
    self.root = root
  }

  /// The id of the commit that a branch, tag or other revision names.
  func commit(named reference: String) throws(CommandError) -> String {
    guard !reference.hasPrefix("-") else {
      throw CommandError(
        "--git \(reference.quotedForMessage) is not a commit",
        help: "write a branch, a tag or a commit id, such as --git main")
    }
    let outcome = try Self.run(
      ["rev-parse", "--verify", "--quiet", reference + "^{commit}"], in: root, with: environment)
    let id = String(decoding: outcome.output, as: UTF8.self).trimmed
    if outcome.succeeded, id.allSatisfy(\.isHexDigit) { return id }
    let isShallow = try output(of: ["rev-parse", "--is-shallow-repository"]).starts(with: "t".utf8)
    throw CommandError(
      "there is no commit \(reference.quotedForMessage) in \(root)",
      help: isShallow
        ? "this clone is shallow: run \"git fetch --depth 1 origin BRANCH\" and use --git "
          + "FETCH_HEAD, or give actions/checkout \"fetch-depth: 0\""
        : "\"git branch --all\" lists the branches, and \"git fetch\" gets new ones")
  }

  func entries(of commit: String) throws(CommandError) -> [Entry] {
    // Each record is "MODE TYPE ID", a tab, and the path.
    try output(of: ["ls-tree", "-r", "-z", commit]).split(separator: 0).compactMap { record in
      let parts = record.split(separator: UInt8(ascii: "\t"), maxSplits: 1)
        .map { String(pathBytes: $0) }
      guard parts.count == 2, let id = parts[0].split(separator: " ").last else { return nil }
      let kind: Entry.Kind =
        parts[0].hasPrefix("120000") ? .link : parts[0].hasPrefix("160000") ? .submodule : .file
      return Entry(path: parts[1], kind: kind, objectID: String(id))
    }
  }

  /// The files at any depth in a folder of the work tree that git does not ignore, from that folder.
  func unignoredPaths(in folder: String) throws(CommandError) -> [String] {
    try output(of: ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], in: folder)
      .split(separator: 0).map { String(pathBytes: $0) }
  }

  /// The contents of files, by object id. Those over `limit` bytes are left out.
  func contents(ofObjects ids: [String], limit: Int) throws(CommandError) -> [String: [UInt8]] {
    guard !ids.isEmpty else { return [:] }
    var wanted: [(id: String, size: Int)] = []
    let headers = try output(of: ["cat-file", "--batch-check=%(objectsize)"], lines: ids)
      .split(separator: UInt8(ascii: "\n")).map { Int(String(decoding: $0, as: UTF8.self)) }
    for (index, id) in ids.enumerated() {
      guard index < headers.count, let size = headers[index] else {
        throw CommandError("git does not have the object \(id)", help: Self.partialCloneHelp)
      }
      if size <= limit { wanted.append((id, size)) }
    }
    // With an empty header, each object has a line break before it and one after it.
    var rest = try output(of: ["cat-file", "--batch="], lines: wanted.map(\.id))[...]
    guard rest.count == wanted.reduce(0, { $0 + $1.size + 2 }) else {
      throw CommandError("git cat-file gave an incomplete answer", help: "run \"git fsck\"")
    }
    var contents: [String: [UInt8]] = [:]
    for (id, size) in wanted {
      contents[id] = Array(rest.dropFirst().prefix(size))
      rest = rest.dropFirst(size + 2)
    }
    return contents
  }

  private static let partialCloneHelp: String =
    "a partial clone lacks the files of other commits; clone without --filter"

  private func output(of arguments: [String], in folder: String? = nil, lines: [String] = [])
    throws(CommandError) -> [UInt8]
  {
    let outcome = try Self.run(arguments, in: folder ?? root, with: environment, lines: lines)
    guard outcome.succeeded else {
      let reason = Self.reason(for: outcome)
      throw CommandError(
        "git \(arguments[0]) failed: \(reason)",
        help: reason.contains("promisor") ? Self.partialCloneHelp : nil)
    }
    return outcome.output
  }

  private static func run(
    _ arguments: [String], in folder: String, with environment: ProcessEnvironment,
    lines: [String] = []
  ) throws(CommandError) -> Subprocess.Outcome {
    var environment = environment
    // Git sets these for a hook, as paths from the hook's working folder.
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] { environment.variables[name] = nil }
    // A partial clone would otherwise download missing objects into the repository.
    environment.variables["GIT_NO_LAZY_FETCH"] = "1"
    do {
      return try Subprocess(
        ["git", "-C", folder, "-c", "core.fsmonitor=false"] + arguments, environment: environment,
        input: lines.flatMap { ($0 + "\n").utf8 }, outputLimit: outputLimit,
        timeLimit: .seconds(timeLimit)
      ).runAndWait()
    } catch .notStarted(let error) {
      throw CommandError("cannot start git: \(error.reason)", help: "--git needs git on the PATH")
    } catch .tooMuchOutput {
      throw CommandError("git \(arguments[0]) gave more than the limit of \(outputLimit >> 20) MiB")
    } catch {
      throw CommandError("git \(arguments[0]) did not finish in \(timeLimit) seconds")
    }
  }

  private static func reason(for outcome: Subprocess.Outcome) -> String {
    let lines = String(decoding: outcome.errors, as: UTF8.self).split(whereSeparator: \.isNewline)
    let line = lines.first { $0.hasPrefix("fatal: ") }?.dropFirst("fatal: ".count) ?? lines.first
    return String(line ?? "git gave no reason")
  }
}

extension String {
  /// A path as git gives it, which need not be UTF-8.
  init(pathBytes bytes: some Sequence<UInt8>) {
    let terminated: [CChar] = bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
    self.init(systemBytes: terminated)
  }
}
