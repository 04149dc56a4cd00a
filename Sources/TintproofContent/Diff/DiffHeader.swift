import Tintproof
import TintproofText
import TintproofViews

/// The row above a file's lines: its path, what happened to it, and its counts.
@MainActor
struct DiffHeader {
  /// The longest path that Linux allows. Measuring more would slow every frame.
  private static let pathLimit: Int = 4096

  private let path: String
  private let remarks: String
  private let counts: [(text: String, tone: Tone)]

  init(_ file: Patch.File, in environment: EnvironmentValues) {
    let oldPath = String(file.oldPath.unicodeScalars.suffix(Self.pathLimit))
    path = String(file.path.unicodeScalars.suffix(Self.pathLimit))
    let status: Phrase? =
      switch file.status {
      case .added: .diffAddedFile
      case .deleted: .diffDeletedFile
      case .renamed: .diffRenamedFrom
      case .copied: .diffCopiedFrom
      default: oldPath == path ? nil : .diffComparedWith
      }
    var remarks = status.map { [environment.localized($0.with("path", oldPath))] } ?? []
    if let old = file.oldMode, let new = file.newMode {
      remarks.append("\(old.prefix(6)) → \(new.prefix(6))")
    }
    self.remarks = remarks.joined(separator: " \(Mark.separator.glyph(in: environment)) ")
    counts = [("+\(file.addedCount)", Tone.success), ("−\(file.removedCount)", .error)]
      .filter { $0.0.dropFirst() != "0" }
  }

  func draw(on canvas: Canvas) {
    let countsText = counts.map(\.text).joined(separator: " ")
    let value = [remarks, countsText].filter { !$0.isEmpty }.joined(separator: ", ")
    canvas.addControl(Control(.status, label: path, value: value))

    let band = [Surface.surface, .raised].map(Ground.surface).first(where: canvas.shows)
    let row = canvas.painted(band ?? canvas.ground)
      .inset(by: Insets(columns: DiffStyle.margin, rows: 0))
    let room = max(row.size.width - (counts.isEmpty ? 0 : countsText.cellWidth + 1), 0)
    var x = row.size.width - countsText.cellWidth
    for count in counts {
      x += row.draw(count.text, at: Point(x: x, y: 0), ink: .tone(count.tone)) + 1
    }
    let end = drawTitle(on: row[Rect(x: 0, y: 0, width: room, height: 1)])
    // With no band to set the header apart, a line does.
    guard band == nil else { return }
    let start = end == 0 ? 0 : end + 1
    row.fill(
      Rect(x: start, y: 0, width: max(room - start, 0), height: 1), with: .fileRule, stroke: .border
    )
  }

  /// Returns the columns that it takes.
  private func drawTitle(on canvas: Canvas) -> Int {
    let width = canvas.size.width
    let ellipsis = canvas.glyph(of: .ellipsis)
    // The end of a path says the most, so cut its start.
    let shown = String(
      String(path.reversed()).truncated(toWidth: width, ellipsis: ellipsis).reversed())
    let name = shown.lastIndex(of: "/").map(shown.index(after:)) ?? shown.startIndex
    var x = canvas.draw(String(shown[..<name]), ink: .muted)
    x += canvas.draw(String(shown[name...]), at: Point(x: x, y: 0), attributes: .bold)
    guard !remarks.isEmpty, width - x > 4 else { return x }
    let rest = ("  " + remarks).truncated(toWidth: width - x, ellipsis: ellipsis)
    return x + canvas.draw(rest, at: Point(x: x, y: 0), ink: .muted)
  }
}
