import Foundation
import TestSupport
import Testing

/// Each picture in `.github/pictures/manual` is a frame that the Swift sample below it draws. The
/// samples are built into one program with `ManualScenes.swift`, which gives them data and keys.
struct SamplePictureTests {
  static let folder = ".github/pictures/manual"

  @Test func eachPictureIsWhatItsSampleDraws() async throws {
    let pages = try Page.readMeAndManual()
    let drawn = try TemporaryFolder()
    try await draw(pages.flatMap(\.picturedSources), into: drawn)

    let stored = "\(Checkout.root)/\(Self.folder)"
    let files = FileManager.default
    if ProcessInfo.processInfo.environment["TINTPROOF_RECORD"] == "1" {
      try? files.removeItem(atPath: stored)
      try files.copyItem(atPath: drawn.path, toPath: stored)
    }
    let names = try files.contentsOfDirectory(atPath: drawn.path).sorted()
    #expect(Set(pages.flatMap(\.pictures).map(\.name)) == Set(names))
    #expect(try files.contentsOfDirectory(atPath: stored).sorted() == names)
    for name in names {
      let isCurrent = files.contentsEqual(
        atPath: "\(drawn.path)/\(name)", andPath: "\(stored)/\(name)")
      #expect(isCurrent, "\(name) is stale: record it with TINTPROOF_RECORD=1, and look at it")
    }
  }

  private func draw(_ samples: [String], into pictures: TemporaryFolder) async throws {
    let path = "Tests/Fixtures/ManualScenes.swift"
    let scenes = try String(contentsOfFile: "\(Checkout.root)/\(path)", encoding: .utf8)
    let build = try TemporaryFolder()
    let program = build.path + "/scenes"
    let errors = try SwiftCompiler.buildProgram(
      at: program, from: samples + ["#sourceLocation(file: \"\(path)\", line: 1)\n" + scenes])
    try #require(errors.isEmpty, "\(errors)")
    let (status, output) = try await Shell().run("TZ=UTC '\(program)' '\(pictures.path)'")
    try #require(status == 0, "\(output)")
    withExtendedLifetime(build) {}
  }
}

extension Page {
  /// The file name and the line of each picture that a sample draws.
  var pictures: [(name: String, line: Int)] {
    let start = "../../../\(SamplePictureTests.folder)/"
    return lines.enumerated().filter { $1.hasPrefix("![") }.flatMap { index, line in
      line.components(separatedBy: start).dropFirst().map {
        (String($0.prefix { $0 != ")" }), index + 1)
      }
    }
  }

  /// The first Swift sample after each picture, as a file whose errors name the page.
  fileprivate var picturedSources: [String] {
    let swift = samples.filter { $0.language == "swift" }
    let starts = pictures.map { picture in swift.first { $0.line > picture.line }?.line }
    return swift.filter { starts.contains($0.line) }.map { sample in
      "#sourceLocation(file: \"\(path)\", line: \(sample.line))\n"
        + sample.code.replacing("@main\n", with: "\n")
    }
  }
}
