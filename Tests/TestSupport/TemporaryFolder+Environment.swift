import Foundation

extension TemporaryFolder {
  /// The environment of a program whose home is this folder, with nothing of the tester's own.
  public func environment(adding extra: [String: String] = [:]) -> [String: String] {
    let inherited = ProcessInfo.processInfo.environment.filter {
      ["PATH", "LD_LIBRARY_PATH"].contains($0.key)
    }
    let own = [
      "HOME": path, "LANG": "C.UTF-8", "TERM": "xterm-256color", "COLORTERM": "truecolor",
      "SWIFT_BACKTRACE": "enable=no", "LLVM_PROFILE_FILE": path + "/%p.profraw",
    ]
    return inherited.merging(own) { $1 }.merging(extra) { $1 }
  }
}
