import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// A mistake in a built-in template traps, and may hide in a branch that few themes take.
struct BuiltInTemplateTests {
  static let themes: [Theme] = {
    var random = SeededGenerator(seed: 20)
    let brands = (0..<2).map { _ in
      BrandTheme(id: "brand", brand: Color(rgb: .random(in: 0...0xff_ffff, using: &random))).theme
    }
    let halves = zip(brands, Appearance.allCases).map { brand, mode in
      var theme = brand
      theme.appearances = [mode]
      return theme
    }
    return Theme.builtIn + halves + [.awkward]
  }()

  @Test(arguments: ExportFormat.all)
  func fillsWithNoWarning(format: ExportFormat) throws {
    guard let template = try format.template.map({ try ExportTemplate($0) }) else { return }
    for theme in Self.themes {
      let modes: [Appearance?] = format.holdsBothSides ? [nil] : theme.appearances.map { $0 }
      for mode in modes {
        let output = try template.filled(with: theme, appearance: mode)
        #expect(output.warnings.map(\.description) == [], "\(theme.id)")
      }
    }
  }
}
