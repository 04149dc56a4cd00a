import Foundation
import TestSupport
import Testing

/// The README, a page of the manual, or the doc comments of one source file.
struct Page: CustomTestStringConvertible {
  static let manualFolder = "Sources/Tintproof/Tintproof.docc"

  /// From the root of the checkout.
  let path: String
  let lines: [String]

  var name: String { String(path.split(separator: "/").last ?? "") }
  var testDescription: String { name }
  var samples: [Sample] { Sample.all(in: lines) }

  func place(of sample: Sample) -> String { "\(path):\(sample.line)" }

  static func named(_ name: String) throws -> Page {
    try #require(try readMeAndManual().first { $0.name == name })
  }

  static func readMeAndManual() throws -> [Page] {
    try (["README.md"] + paths(in: manualFolder, endingIn: ".md")).map { try Page(path: $0) }
  }

  /// Other lines are blank, so that each comment keeps its line numbers.
  static func docComments() throws -> [Page] {
    try paths(in: "Sources", endingIn: ".swift").map { path in
      let comments = try lines(of: path).map { line in
        let text = line.drop { $0 == " " }
        return text.hasPrefix("///") ? String(text.dropFirst(4)) : ""
      }
      return Page(path: path, lines: comments)
    }
  }

  static func paths(in folder: String, endingIn ending: String) throws -> [String] {
    try FileManager.default.subpathsOfDirectory(atPath: "\(Checkout.root)/\(folder)/")
      .filter { $0.hasSuffix(ending) }.sorted().map { "\(folder)/\($0)" }
  }

  private static func lines(of path: String) throws -> [String] {
    try String(contentsOfFile: "\(Checkout.root)/\(path)", encoding: .utf8)
      .components(separatedBy: "\n")
  }
}

extension Page {
  init(path: String) throws {
    self.init(path: path, lines: try Self.lines(of: path))
  }
}
