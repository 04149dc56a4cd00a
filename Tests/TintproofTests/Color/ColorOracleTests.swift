import Foundation
import TestSupport
import Testing
import Tintproof

@Suite(.enabled(if: Checkout.hasShared, "the reference values in ../shared/oracles are absent"))
struct ColorOracleTests {
  @Test func readsCSSAsColoraideDoes() throws {
    for row in try rows(of: "css-colors") {
      let parsed = try CSSColor(parsing: row[0])
      let expected = try Color(css: row[1])
      let agrees =
        row[3] == "inside"
        ? channelGap(parsed.opaque, expected) <= 1 : parsed.opaque.distance(to: expected) <= 0.02
      #expect(agrees, "\(row) gave \(parsed)")
      #expect(abs(parsed.alpha - (try #require(Double(row[2])))) < 0.001, "\(row)")
    }
  }

  @Test func measuresContrastAsColoraideDoes() throws {
    let rows = try rows(of: "contrast")
    let ratios = try rows.map { try Color(css: $0[0]).contrast(with: Color(css: $0[1])) }
    for (row, ratio) in zip(rows, ratios) {
      #expect(abs(ratio - (try #require(Double(row[2])))) <= 0.002, "\(row)")
    }
    #expect(ratios.suffix(20).allSatisfy { ContrastRatio($0).description == "4.49:1" })
  }

  @Test func simulatesVisionAsColoraideDoes() throws {
    for row in try rows(of: "color-vision") {
      for (vision, expected) in zip([ColorVision.protan, .deutan, .tritan], row.dropFirst()) {
        let seen = try Color(css: row[0]).simulating(vision)
        #expect(channelGap(seen, try Color(css: expected)) <= 1, "\(row) gave \(seen)")
      }
    }
  }

  private func rows(of table: String) throws -> [[String]] {
    let text = try String(
      contentsOfFile: "\(Checkout.shared)/oracles/\(table).tsv", encoding: .utf8)
    let rows = text.split(separator: "\n").dropFirst().map { $0.components(separatedBy: "\t") }
    try #require(rows.count >= 60)
    return rows
  }

  private func channelGap(_ first: Color, _ second: Color) -> Int {
    [\Color.red, \.green, \.blue].reduce(0) {
      max($0, abs(Int(first[keyPath: $1]) - Int(second[keyPath: $1])))
    }
  }
}
