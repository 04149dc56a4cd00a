import Foundation

/// Compiles Swift source against the modules of this build.
public enum SwiftCompiler {
  /// The compiler's errors, or an empty string.
  public static func errors(in source: String) throws -> String {
    try errors(inFiles: [source])
  }

  /// The errors in a module made of these sources.
  public static func errors(inFiles sources: [String], options: [String] = []) throws -> String {
    try run(["-typecheck", "-module-name", "Samples"] + options, on: sources)
  }

  /// Makes a module that other sources can import with the options `-I` and `folder.path`, and
  /// returns the errors in it.
  public static func emitModule(_ name: String, from source: String, into folder: TemporaryFolder)
    throws -> String
  {
    let output = "\(folder.path)/\(name).swiftmodule"
    return try run(["-emit-module", "-module-name", name, "-o", output], on: [source])
  }

  /// Builds a program with the libraries of this build, and returns the errors in it.
  public static func buildProgram(at path: String, from sources: [String]) throws -> String {
    // The tests' own list has no stale files, which a module's folder may have.
    let list = Checkout.product("TintproofPackageTests.product/Objects.LinkFileList")
    let objects = try String(contentsOfFile: list, encoding: .utf8).split(separator: "\n")
      .map { $0.trimmingCharacters(in: ["'"]) }
      .filter { object in libraries.contains { object.contains("/Tintproof\($0).build/") } }
    return try run(["-module-name", "Samples", "-o", path] + objects + ncurses, on: sources)
  }

  // The same as the linker settings of `TintproofTerminal`.
  #if os(macOS)
    private static let ncurses = ["-lncurses"]
  #else
    private static let ncurses = ["-lncursesw", "-ltinfo"]
  #endif

  /// `TintproofUI`, `TintproofTesting` and what they depend on.
  private static let libraries = [
    "", "Components", "Content", "JSON", "Libc", "Log", "Render", "System", "Terminal", "Testing",
    "Text", "UI", "Unicode", "VT", "Views",
  ]

  private static func run(_ options: [String], on sources: [String]) throws -> String {
    let folder = try TemporaryFolder()
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    let modules = [Checkout.product("Modules"), Checkout.root + "/Sources/CNcurses"]
    let files = try sources.enumerated().map { try folder.write("Sample\($0).swift", $1) }
    let command = [
      "swiftc", "-whole-module-optimization", "-parse-as-library",
      "-suppress-warnings", "-swift-version", "6",
      "-module-cache-path", Checkout.product("ModuleCache"),
    ]
    process.arguments = command + modules.flatMap { ["-I", $0] } + options + files
    process.standardOutput = output
    process.standardError = output
    try process.run()
    let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    withExtendedLifetime(folder) {}
    return process.terminationStatus == 0 ? "" : "exit \(process.terminationStatus)\n\(text)"
  }
}
