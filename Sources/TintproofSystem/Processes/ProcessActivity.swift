import TintproofLibc

/// What a process and its descendants are doing at one moment, according to Linux's `/proc`.
///
/// On a system without `/proc`, every process looks idle.
package struct ProcessActivity {
  /// The most threads to read, so that a sample stays quick.
  private static let threadLimit: Int = 512

  /// Whether a thread is running, or is waiting for a processor or a disk.
  package private(set) var isBusy: Bool = false
  /// The processor time used so far, including that of descendants that have ended.
  package private(set) var processorTime: Duration = .zero

  init(of root: pid_t) {
    var processes = [String(root)]
    var threadCount = 0
    while let process = processes.popLast(), threadCount < Self.threadLimit {
      // These are utime, stime, cutime and cstime in proc_pid_stat(5).
      let ticks = Self.status(at: "/proc/\(process)").dropFirst(11).prefix(4).compactMap { Int($0) }
      processorTime += .seconds(ticks.reduce(0, +)) / sysconf(Int32(_SC_CLK_TCK))
      for thread in (try? Folder.names(in: "/proc/\(process)/task")) ?? [] {
        let folder = "/proc/\(process)/task/\(thread)"
        let state = Self.status(at: folder).first
        if state == "R" || state == "D" { isBusy = true }
        processes += Self.words(in: Self.bytes(of: folder + "/children")[...])
        threadCount += 1
      }
    }
  }

  /// The fields after the name, which is in brackets and may contain anything.
  private static func status(at folder: String) -> [String] {
    let line = bytes(of: folder + "/stat")
    return line.lastIndex(of: UInt8(ascii: ")")).map { words(in: line[($0 + 1)...]) } ?? []
  }

  /// A process may end at any moment, and its files go with it.
  private static func bytes(of path: String) -> [UInt8] {
    (try? File.read(path, limit: 1 << 16)) ?? []
  }

  private static func words(in bytes: ArraySlice<UInt8>) -> [String] {
    bytes.split(separator: UInt8(ascii: " "), maxSplits: Self.threadLimit)
      .map { String(decoding: $0, as: UTF8.self) }
  }
}
