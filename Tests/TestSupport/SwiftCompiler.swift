import Foundation

/// Type-checks Swift source against the modules of this build.
public enum SwiftCompiler {
  /// The compiler's errors, or an empty string.
  public static func errors(in source: String) throws -> String {
    let folder = try TemporaryFolder()
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = [
      "swiftc", "-typecheck", "-parse-as-library", "-suppress-warnings", "-swift-version", "6",
      "-I", Checkout.product("Modules"), "-I", Checkout.root + "/Sources/CNcurses",
      "-module-cache-path", Checkout.product("ModuleCache"),
      try folder.write("Samples.swift", source),
    ]
    (process.standardOutput, process.standardError) = (output, output)
    try process.run()
    let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    withExtendedLifetime(folder) {}
    return process.terminationStatus == 0 ? "" : "exit \(process.terminationStatus)\n\(text)"
  }
}
