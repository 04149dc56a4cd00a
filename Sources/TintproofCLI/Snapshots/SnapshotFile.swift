import Tintproof
import TintproofAudit
import TintproofRender
import TintproofSystem
import TintproofViews

enum SnapshotFormat: String, CaseIterable {
  case snapshot, text, svg

  var suffix: String { self == .svg ? ".svg" : ".txt" }

  func text(of frame: Frame, title: String, palette: TerminalScheme) -> String {
    switch self {
    case .snapshot: Snapshot.text(of: frame)
    case .text: frame.text
    case .svg: frame.painted(with: palette).svg(title: title)
    }
  }
}

/// A screen, and the file in which it is kept.
struct SnapshotFile {
  /// In bytes.
  private static let sizeLimit: Int = 32 << 20

  let path: String
  let text: String

  /// Replaces an earlier snapshot freely. Any other file needs `isForced`.
  func record(isForced: Bool, console: Console) throws(CommandError) {
    let isSnapshot =
      File.kind(at: path) == .regular && (try? stored()).flatMap(Snapshot.init) != nil
    try console.save(Array(text.utf8), to: path, replacing: isForced || isSnapshot)
  }

  /// Prints whether the file holds this screen, and how it differs.
  func check(console: Console) throws(CommandError) -> ExitStatus {
    let stored: String
    do {
      stored = try self.stored()
    } catch {
      console.report(CommandError("cannot read the snapshot \(error)"))
      return .usageError
    }
    let matches = stored.utf8.elementsEqual(text.utf8)
    let verdict = matches ? "matches" : "differs (- stored, + now)"
    let heading: StyledLine = "\(StyledLine.mark(passes: matches)) \(path, .strong) \(verdict)"
    let diff = matches ? [] : SnapshotDiff(stored: stored, current: text).lines + [""]
    try console.output.print([heading] + diff)
    return matches ? .success : .rejected
  }

  /// Git may have checked the file out with Windows line ends.
  private func stored() throws(FileError) -> String {
    String(
      decoding: try File.read(path, limit: Self.sizeLimit).filter { $0 != 0x0d }, as: UTF8.self)
  }
}
