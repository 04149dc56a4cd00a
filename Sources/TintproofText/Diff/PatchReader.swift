/// Splits a patch into its files and the text between them.
struct PatchReader {
  private typealias Bytes = PatchScanner.Bytes

  private var scanner: PatchScanner
  private var files: [Patch.File] = []
  /// The lines since the last file.
  private var text: [String] = []
  /// The first line that looks like a diff in another format.
  private var foreignLine: Int?

  init(_ text: String) {
    scanner = PatchScanner(text)
  }

  mutating func read() throws(PatchError) -> Patch {
    if let only = scanner.line, scanner.nextLine == nil,
      only.split(separator: UInt8(ascii: "\r")).dropFirst().contains(where: {
        $0.after("@@") != nil
      })
    {
      throw .noLineFeeds
    }
    while let line = scanner.line {
      if var file = try readFile(startingWith: line) {
        file.leadingText = takeText()
        files.append(file)
      } else {
        if foreignLine == nil, Self.isForeignHunk(line) { foreignLine = scanner.number }
        text.append(String(decoding: line, as: UTF8.self))
        scanner.advance()
      }
    }
    if files.isEmpty, let foreignLine { throw .notUnified(line: foreignLine) }
    return Patch(files: files, trailingText: takeText())
  }

  private mutating func takeText() -> [String] {
    defer { text = [] }
    while text.last?.allSatisfy(\.isWhitespace) == true { text.removeLast() }
    return Array(text.drop { $0.allSatisfy(\.isWhitespace) })
  }

  private mutating func readFile(startingWith line: Bytes) throws(PatchError) -> Patch.File? {
    if let names = line.after("diff --git ") {
      return try readGitFile(paths: PatchPaths(gitHeader: names), isMerge: false)
    }
    if let name = line.after("diff --cc ") ?? line.after("diff --combined ") {
      return try readGitFile(paths: PatchPaths(both: name), isMerge: true)
    }
    if let paths = PatchPaths(binaryNotice: line) {
      scanner.advance()
      dropDiffCommand()
      return Patch.File(path: paths.new, oldPath: paths.old, isBinary: true)
    }
    if let labels = readLabels() { return try readPlainFile(old: labels.old, new: labels.new) }
    // Web APIs give the hunks of a file with no header above them.
    guard line.after("@@ -") != nil else { return nil }
    return Patch.File(path: "", oldPath: "", hunks: try readHunks())
  }

  // MARK: git

  private mutating func readGitFile(paths: PatchPaths, isMerge: Bool) throws(PatchError)
    -> Patch.File
  {
    var file = Patch.File(path: paths.new, oldPath: paths.old)
    scanner.advance()
    while let line = scanner.line, Self.apply(gitHeader: line, to: &file) { scanner.advance() }
    if scanner.line?.after("GIT binary patch") != nil {
      file.isBinary = true
      skipBinaryData()
    }
    // With --combined-all-paths, each parent of a merge has a label.
    while isMerge, scanner.line?.after("--- ") != nil, scanner.nextLine?.after("--- ") != nil {
      scanner.advance()
    }
    let hasLabels = readLabels() != nil
    file.append(try readHunks())
    let onlyLinesChanged = file.status == .modified && file.newMode == nil && !file.isBinary
    let isLast = scanner.nextLine == nil
    // git leaves out the hunks of a merge that took one parent's side.
    if file.hunks.isEmpty, !isMerge, hasLabels || (onlyLinesChanged && isLast) {
      throw .cutOffHeader(line: scanner.number - 1)
    }
    return file
  }

  /// Returns whether `line` is one of git's extended headers.
  private static func apply(gitHeader line: Bytes, to file: inout Patch.File) -> Bool {
    if let mode = line.after("old mode ") {
      file.oldMode = String(decoding: mode, as: UTF8.self)
    } else if let mode = line.after("new mode ") {
      file.newMode = String(decoding: mode, as: UTF8.self)
    } else if let mode = line.after("new file mode ") {
      file.newMode = String(decoding: mode, as: UTF8.self)
      file.status = .added
    } else if let mode = line.after("deleted file mode ") {
      file.oldMode = String(decoding: mode, as: UTF8.self)
      file.status = .deleted
    } else if let path = line.after("rename from ") ?? line.after("copy from ") {
      file.oldPath = PatchPaths(both: path).old
    } else if let path = line.after("rename to ") ?? line.after("copy to ") {
      file.path = PatchPaths(both: path).new
      file.status = line.after("copy") == nil ? .renamed : .copied
    } else if line.after("Binary files ") != nil, !file.isBinary {
      file.isBinary = true
    } else {
      return ["index ", "mode ", "similarity index ", "dissimilarity index "].contains {
        line.after($0) != nil
      }
    }
    return true
  }

  /// Skips the blocks of base 85 that `--binary` writes. Each ends with an empty line.
  private mutating func skipBinaryData() {
    scanner.advance()
    while let line = scanner.line, (line.after("literal ") ?? line.after("delta ")) != nil {
      scanner.advance()
      while let data = scanner.line, !data.isEmpty, !data.contains(UInt8(ascii: " ")) {
        scanner.advance()
      }
      if scanner.line?.isEmpty == true { scanner.advance() }
    }
  }

  // MARK: diff -u

  private mutating func readPlainFile(old: Bytes, new: Bytes) throws(PatchError) -> Patch.File {
    dropDiffCommand()
    let hunks = try readHunks()
    guard let first = hunks.first else { throw .cutOffHeader(line: scanner.number - 1) }
    let paths = PatchPaths(oldLabel: old, newLabel: new)
    var file = Patch.File(path: paths.new, oldPath: paths.old, hunks: hunks)
    if first.oldLines.isEmpty, PatchPaths.isAbsent(label: old) { file.status = .added }
    if first.newLines.isEmpty, PatchPaths.isAbsent(label: new) { file.status = .deleted }
    return file
  }

  /// `diff -r` repeats its command above each file, which says no more than the labels do.
  private mutating func dropDiffCommand() {
    if text.last?.hasPrefix("diff -") == true { text.removeLast() }
  }

  /// Reads a `---` line and the `+++` line after it.
  private mutating func readLabels() -> (old: Bytes, new: Bytes)? {
    guard let old = scanner.line?.after("--- "), let new = scanner.nextLine?.after("+++ ") else {
      return nil
    }
    scanner.advance()
    scanner.advance()
    return (old, new)
  }

  // MARK: Hunks

  private mutating func readHunks() throws(PatchError) -> [Patch.Hunk] {
    var hunks: [Patch.Hunk] = []
    while true {
      var ahead = scanner
      while ahead.line?.isEmpty == true { ahead.advance() }
      guard ahead.line?.after("@@") != nil else { return hunks }
      var reader = try HunkReader(at: ahead)
      hunks.append(try reader.read())
      scanner = reader.scanner
    }
  }

  /// Whether `line` opens a hunk of `diff -c`, or of `diff` with no options, such as `3,4c3`.
  private static func isForeignHunk(_ line: Bytes) -> Bool {
    if line.elementsEqual("***************".utf8) { return true }
    let ranges = line.split(maxSplits: 1) { "acd".utf8.contains($0) }
    return ranges.count == 2 && ranges.joined().allSatisfy("0123456789,".utf8.contains)
  }
}
