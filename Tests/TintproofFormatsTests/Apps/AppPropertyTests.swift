import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite struct AppPropertyTests {
  /// The same brand colour in each format. The channels are two hex digits each.
  static func files(_ channels: [String]) -> [(format: ImportFormat, text: String)] {
    let hex = channels.joined()
    let variant = AssetCatalogTests.variant(channels.map { "0x" + $0 }.joined(separator: " "))
    return [
      (.android, "<resources>\r\n<color name='colorPrimary'>#FF\(hex)</color>\r\n</resources>"),
      (.xcassets, AssetCatalogTests.set(variant).asTokenJSON),
      (.colorJSON, "{'primary':'#\(hex)ff'}".asTokenJSON),
    ]
  }

  @Test func everyFormatKeepsTheBrand() throws {
    var random = SeededGenerator(seed: 21)
    for _ in 0..<4 {
      let channels = (0..<3).map { _ in String(Int.random(in: 16...160, using: &random), radix: 16)
      }
      for (format, text) in Self.files(channels) {
        let imported = try ThemeImporter().importTheme(from: Array(text.utf8), name: "sample")
        #expect(imported.format == format)
        #expect(imported.theme.light[.primary].description == "#" + channels.joined())
      }
    }
  }

  @Test(arguments: files(["63", "5b", "ff"]))
  func everyCutIsRefused(format: ImportFormat, text: String) {
    let bytes = Array(text.utf8)
    for count in bytes.indices {
      #expect(throws: ImportError.self, "cut after \(count) bytes") {
        try ThemeImporter(format: format).importTheme(from: Array(bytes[..<count]), name: "sample")
      }
    }
  }
}
