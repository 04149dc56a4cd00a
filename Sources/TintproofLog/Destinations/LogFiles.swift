import TintproofSystem

/// A log's file and the older ones beside it.
struct LogFiles: Sendable {
  let path: String

  /// The numbers of the older files, the oldest first.
  private var numbers: [Int] {
    let prefix = Path.name(of: path) + "."
    let names = (try? Folder.names(in: Path.folder(of: path))) ?? []
    return names.compactMap { name in
      guard let number = UInt16(name.dropFirst(prefix.count)), number > 0,
        name == prefix + String(number), File.kind(at: older(Int(number))) == .regular
      else { return nil }
      return Int(number)
    }.sorted(by: >)
  }

  /// The oldest first.
  var olderPaths: [String] { numbers.map(older) }

  /// Sets the current file aside.
  func rotate() throws(FileError) {
    for number in numbers { try File.move(older(number), to: older(number + 1)) }
    try File.move(path, to: older(1))
  }

  /// Removes the older files that `rotation` does not keep. One that is not a log is left alone.
  func prune(by rotation: LogRotation) {
    for number in numbers {
      guard let file = try? OpenLogFile(older(number), for: .reading), file.isLog else { continue }
      if number > rotation.keptFiles || file.modified.advanced(by: rotation.retention) < .now {
        File.discard(older(number))
      }
    }
  }

  private func older(_ number: Int) -> String { "\(path).\(number)" }
}
