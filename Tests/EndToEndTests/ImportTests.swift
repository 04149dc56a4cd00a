import Foundation
import TestSupport
import Testing

/// SwiftPM lets a file import whatever its dependencies import, so the layers need a test.
struct ImportTests {
  /// Full Foundation is left out because it doubles the time that the program takes to start.
  static let toolchainModules: Set<String> = [
    "Dispatch", "Observation", "Synchronization",
  ]

  @Test func everySourceFileKeepsToItsTargetsDependencies() throws {
    let manifest = try String(contentsOfFile: Checkout.root + "/Package.swift", encoding: .utf8)
    let arrows = Self.dependencies(inManifest: manifest)
    let files = try FileManager.default.subpathsOfDirectory(atPath: Checkout.root + "/Sources")
      .filter { $0.hasSuffix(".swift") && !$0.contains(".docc/") }
    try #require(!files.isEmpty)
    for file in files {
      let target = String(file.prefix { $0 != "/" })
      var allowed = try #require(arrows[target], "\(target) is not in Package.swift")
      allowed.formUnion(Self.toolchainModules)
      if target == "TintproofTesting" { allowed.insert("Testing") }
      if target == "TintproofLibc" { allowed.formUnion(["Darwin", "Glibc", "Musl"]) }
      if target == "TintproofFoundation" {
        allowed.formUnion(["Foundation", "FoundationEssentials"])
      }
      let source = try String(contentsOfFile: "\(Checkout.root)/Sources/\(file)", encoding: .utf8)
      let strays = Self.imports(inSource: source).subtracting(allowed)
      #expect(strays.isEmpty, "Sources/\(file) may not import \(strays.sorted())")
    }
  }

  @Test func readsEveryFormOfImport() {
    let source = #"""
      import A
      @_exported public import B
      #if canImport(C)
        @preconcurrency import struct C.Thing
      #endif
      /// import D
      let sample = """
        import E
        """
      """#
    #expect(Self.imports(inSource: source) == ["A", "B", "C"])
  }

  @Test func readsEveryFormOfTarget() {
    let manifest = """
      .target(name: "A"),
      .executableTarget(
        name: "B",
        dependencies: [
          "A", "C",
        ]),
      """
    #expect(Self.dependencies(inManifest: manifest) == ["A": [], "B": ["A", "C"]])
  }

  static func dependencies(inManifest manifest: String) -> [String: Set<String>] {
    let target = /[tT]arget\(\s*name: "(\w+)"(?:,\s*dependencies: \[([^\]]*)\])?/
    let entries = manifest.matches(of: target).map { match in
      (String(match.1), Set((match.2 ?? "").matches(of: /"(\w+)"/).map { String($0.1) }))
    }
    return Dictionary(entries) { $0.union($1) }
  }

  static func imports(inSource source: String) -> Set<String> {
    let statement = /\s*(?:@\S+ |[a-z]+ )*import (?:[a-z]+ )?(\w+)/
    var modules: Set<String> = []
    var isInString = false
    for line in source.components(separatedBy: "\n") {
      if line.contains(#"""""#) { isInString.toggle() }
      if !isInString, line.contains("import "), let match = line.prefixMatch(of: statement) {
        modules.insert(String(match.1))
      }
    }
    return modules
  }
}
