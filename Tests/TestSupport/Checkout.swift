import Foundation

/// Places in and beside the source tree.
public enum Checkout {
  /// The folder that holds `Package.swift`.
  public static let root = URL(filePath: #filePath)
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().path

  /// Third-party corpora and oracles. They are not part of the project, so tests that read them
  /// are enabled by ``hasShared``.
  public static let shared = URL(filePath: root).deletingLastPathComponent().path + "/shared"

  public static var hasShared: Bool {
    FileManager.default.fileExists(atPath: shared + "/corpus")
  }

  /// Whether a test that needs `program` should run. Under `.ci/run` it always does, so that a
  /// missing install step fails instead of skipping.
  public static func canRun(_ program: String) -> Bool {
    ProcessInfo.processInfo.environment["TINTPROOF_REQUIRE_TOOLS"] == "1"
      || path(ofProgram: program) != nil
  }

  public static func path(ofProgram program: String) -> String? {
    (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
      .map { "\($0)/\(program)" }
      .first(where: FileManager.default.isExecutableFile(atPath:))
  }

  /// The path of one of the package's executables, as built for this test run.
  public static func product(_ name: String) -> String {
    Bundle.main.bundleURL.appending(path: name).path
  }
}
