import Foundation
import Testing
import Tintproof

/// A theme given as `<(command)`, which a shell passes as `/dev/fd/63` or the like.
struct PipedThemeTests {
  private func load(_ json: String) throws -> Theme {
    let pipe = Pipe()
    try pipe.fileHandleForWriting.write(contentsOf: Data(json.utf8))
    try pipe.fileHandleForWriting.close()
    defer { try? pipe.fileHandleForReading.close() }
    return try Theme(contentsOfFile: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)")
  }

  @Test func isNotNamedForItsDescriptor() throws {
    #expect(try load("{}").id == "untitled")
    #expect(try load(#"{"id": "acme"}"#).id == "acme")
  }

  @Test func looksForItsParentInTheWorkingFolder() {
    let report = #expect(throws: ValidationReport.self) { try load(#"{"extends": "absent.json"}"#) }
    #expect(report?.errors.first?.message.hasPrefix("cannot extend absent.json:") == true)
  }
}
