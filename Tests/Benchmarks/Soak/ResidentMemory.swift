import Foundation

/// The memory that this process holds. On macOS it is the most that it has held.
func residentMebibytes() throws -> Double {
  #if canImport(Darwin)
    var usage = rusage()
    getrusage(RUSAGE_SELF, &usage)
    return Double(usage.ru_maxrss) / 1_048_576
  #else
    let fields = try String(contentsOfFile: "/proc/self/statm", encoding: .utf8)
      .split(separator: " ")
    guard fields.count > 1, let pages = Double(fields[1]) else {
      throw CocoaError(.fileReadCorruptFile)
    }
    return pages * Double(getpagesize()) / 1_048_576
  #endif
}
