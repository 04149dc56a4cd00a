import Foundation
import TestSupport
import Testing
import Tintproof

/// The colours that a brand gives are part of the file format. So recording writes only a table
/// that is missing, and never replaces one.
struct BrandFixtureTests {
  private static let brands: [String: String] = [
    "red": ##""#E50914""##, "green": ##""#1DB954""##, "violet": ##""#635BFF""##,
    "yellow": ##""#FFFC00""##, "black": ##""#000000""##, "pale": ##""#F4F6F8""##,
    "two-colors": ##"{ "primary": "#0058A3", "accent": "#FFDB00" }"##,
    "gray-neutrals": ##"{ "primary": "#D9480F", "neutrals": "gray" }"##,
  ]

  @Test(arguments: brands.keys.sorted())
  func aBrandKeepsItsColors(name: String) throws {
    let table = try Self.table(for: try #require(Self.brands[name]))
    let path = Checkout.root + "/Tests/Fixtures/Brand/\(name).txt"
    if ProcessInfo.processInfo.environment["TINTPROOF_RECORD"] == "1",
      !FileManager.default.fileExists(atPath: path)
    {
      try (table.joined(separator: "\n") + "\n").write(
        toFile: path, atomically: true, encoding: .utf8)
    }
    let recorded = try String(contentsOfFile: path, encoding: .utf8).split(separator: "\n")
    // A role that is added later has no row, and does not make the table stale.
    #expect(recorded.count >= 2 + 58)
    #expect(recorded.filter { !table.contains(String($0)) } == [])
  }

  private static func table(for brand: String) throws -> [String] {
    let schemes = try ContrastLevel.allCases.flatMap { level in
      let theme = try Theme(json: #"{ "level": "\#(level.rawValue)", "brand": \#(brand) }"#)
      return [theme.light, theme.dark]
    }
    let rows = ColorRole.builtIn.map { role in
      role.name.padding(toLength: 19, withPad: " ", startingAt: 0)
        + schemes.map { "\($0[role])" }.joined(separator: "    ")
    }
    return [#""brand": \#(brand)"#, "role               AA light   AA dark    AAA light  AAA dark"]
      + rows
  }
}
