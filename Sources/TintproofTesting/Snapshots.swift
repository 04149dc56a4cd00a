import Tintproof
import TintproofRender
import TintproofSystem
import TintproofViews

/// A folder of screens kept as text, to compare later runs with.
///
/// A snapshot that is missing or different fails. No snapshot is written unless
/// `TINTPROOF_RECORD=1` is set: record, then read the diff before you commit it.
public struct Snapshots: Sendable {
  private let folder: String
  private let isRecording: Bool

  /// Where to write a web page for each snapshot that fails, with the stored and the drawn screen
  /// side by side. It starts as the value of `TINTPROOF_REPORT`; with `nil`, no page is written.
  public var reportFolder: String? = ProcessEnvironment.current["TINTPROOF_REPORT"]

  /// Uses the snapshots in `folder`. A relative path starts at the folder of the calling file.
  public init(folder: String = "Snapshots", record: Bool? = nil, file: String = #filePath) {
    self.folder = Path.join(Path.folder(of: file), folder)
    isRecording = record ?? (ProcessEnvironment.current["TINTPROOF_RECORD"] == "1")
  }

  /// Compares a frame's text and styles with the file `name.txt`.
  public func assert(_ frame: Frame, named name: String) throws {
    try assert(frame.snapshot, named: name, drawn: (frame, .standard))
  }

  /// Compares any text with the file `name.txt`. Carriage returns do not count.
  public func assert(_ text: String, named name: String) throws {
    try assert(text, named: name, drawn: nil)
  }

  private func assert(_ text: String, named name: String, drawn: SnapshotReport.Screen?) throws {
    let path = Path.join(folder, name + ".txt")
    let text = Self.withoutCarriageReturns(text.utf8)
    let stored = try File.kind(at: path).map { _ in
      Self.withoutCarriageReturns(try File.read(path, limit: 32 << 20))
    }
    // Test targets may use the same names, so each gets a folder of reports.
    let target = Path.name(of: Path.folder(of: folder))
    let reportPath = reportFolder.map { Path.join($0, "\(target)/\(name).html") }
    // The page of an earlier run must not outlive its failure.
    if let reportPath { File.discard(reportPath) }
    guard stored != text else { return }
    guard !isRecording else {
      try Folder.create(Path.folder(of: path))
      return try File.write(Array(text.utf8), to: path)
    }
    let problem =
      stored.map { "differs (- stored, + drawn):\n" + LineDiff(from: $0, to: text).description }
      ?? "is missing. It would hold:\n" + text
    let report = SnapshotReport(name: name, stored: stored, text: text, drawn: drawn)
    let note = reportPath.map { Self.write(report, to: $0) + "\n" } ?? ""
    throw TestFailure("The snapshot \(path) \(Self.truncated(problem))\n\(note)\(Self.howToRecord)")
  }

  /// Returns a sentence for the failure. It does not throw, which would hide the difference.
  private static func write(_ report: SnapshotReport, to path: String) -> String {
    do {
      try Folder.create(Path.folder(of: path))
      try File.write(report.page.html.utf8, to: path, durably: false)
      return "See it in \(path)"
    } catch {
      return "Its report was not written: \(error)"
    }
  }

  /// Snapshots a view in each theme, appearance and size, as `name/standard-light-80x24.txt` and so
  /// on, and checks that each is readable. All the failures are reported together.
  @MainActor
  public func assert(
    _ view: @autoclosure () -> some View, named name: String, themes: [Theme] = [.standard],
    appearances: [Appearance] = Appearance.allCases, sizes: [Size] = [Size(width: 80, height: 24)],
    options: ViewOptions = ViewOptions()
  ) throws {
    var failures: [String] = []
    for theme in themes {
      for (appearance, size) in appearances.flatMap({ mode in sizes.map { (mode, $0) } }) {
        let frame = view().rendered(
          size: size, store: .showing(theme, appearance), options: options)
        let variant = "\(name)/\(theme.id)-\(appearance.rawValue)-\(size.width)x\(size.height)"
        do {
          try assert(frame.snapshot, named: variant, drawn: (frame, theme))
          try frame.assertReadable(level: theme.level)
        } catch {
          // The variants of one change look alike, so only the first is shown in full.
          let lines = "\(error)".split(separator: "\n")
          let shown = failures.isEmpty ? lines[...] : lines.prefix(1)
          failures.append("\(variant): " + shown.joined(separator: "\n"))
        }
      }
    }
    guard failures.isEmpty else { throw TestFailure(failures.joined(separator: "\n\n")) }
  }

  /// Fails if the folder holds a snapshot that is neither one of `names` nor in a folder of that name.
  public func assertNoOrphans(besides names: some Sequence<String>) throws {
    let orphans = try orphans(in: "", used: Set(names))
    guard !orphans.isEmpty else { return }
    throw TestFailure(
      "No test uses these snapshots in \(folder), so delete them:\n"
        + orphans.joined(separator: "\n"))
  }

  private func orphans(in subfolder: String, used: Set<String>) throws -> [String] {
    try Folder.names(in: Path.join(folder, subfolder)).flatMap { entry -> [String] in
      let name = subfolder + entry
      if name.hasSuffix(".txt") { return used.contains(String(name.dropLast(4))) ? [] : [name] }
      guard !used.contains(name), File.kind(at: Path.join(folder, name)) == .folder else {
        return []
      }
      return try orphans(in: name + "/", used: used)
    }
  }

  /// `swift test` can drop parts of a failure that is more than a few kilobytes long.
  private static func truncated(_ text: String) -> String {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    var size = 0
    let kept = lines.prefix { line in
      defer { size += line.utf8.count }
      return size < 2_000
    }
    let rest = kept.count < lines.count ? "\n… and \(lines.count - kept.count) more lines" : ""
    return kept.joined(separator: "\n") + rest
  }

  /// Git may have checked a file out with Windows line ends.
  private static func withoutCarriageReturns(_ bytes: some Sequence<UInt8>) -> String {
    String(decoding: bytes.filter { $0 != 0x0d }, as: UTF8.self)
  }

  private static let howToRecord: String =
    "If that is right, record it by running the tests with TINTPROOF_RECORD=1."
}
