import Foundation

// Usage: LogBenchmark [MEBIBYTES]. It needs that much room, 1024 by default, in the temporary folder.
let mebibytes: Int = CommandLine.arguments.dropFirst().first.flatMap(Int.init) ?? 1024
let folder: URL = FileManager.default.temporaryDirectory.appending(
  path: "tintproof-log-\(getpid())")
let benchmark: LogBenchmark = LogBenchmark(folder: folder.path)
let results: Result<[Bool], any Error> = Result {
  // Searching goes first, since it is measured by the most memory that the process has held.
  [try benchmark.search(mebibytes: mebibytes), benchmark.disabledCall(), try benchmark.writing()]
}
try? FileManager.default.removeItem(at: folder)
exit(try results.get().allSatisfy(\.self) ? 0 : 1)
