import Foundation
import TestSupport
import Tintproof

extension Measure {
  private enum Trait: Hashable {
    case refused(ContrastLevel)
    case moved(ContrastLevel)
    case warned(ContrastLevel)
    case unlabeled
  }

  /// Every sRGB colour as the `primary` of both modes of the standard theme.
  static let everyPrimary: Measure = Measure(name: "every-primary") {
    let pairs = ColorPair.checked().map { ($0, $0.requiredRatio(at: .aa) ?? 1) }
    let tally = Tally<Trait>.gathered(batches: 1 << 12) { batch, tally in
      var schemes = [Theme.standard.light, Theme.standard.dark]
      for rgb in batch << 12..<(batch + 1) << 12 {
        let color = Color(rgb: UInt32(rgb))
        for mode in schemes.indices { schemes[mode][.primary] = color }
        let passes = schemes.allSatisfy { scheme in
          pairs.allSatisfy { scheme.contrast(of: $0) >= $1 }
        }
        let bestLabel = max(color.contrast(with: .white), color.contrast(with: .black))
        tally.total += 1
        tally.record(.refused(.aa), of: color, if: !passes)
        tally.record(.moved(.aa), of: color, if: schemes.contains { $0[.primary] != color })
        tally.record(.unlabeled, of: color, if: bestLabel < ContrastLevel.aaa.textRatio)
      }
    }
    return Outcome(
      figures: [
        "colours, each in light and dark: \(tally.total)",
        "with a pair under AA: \(tally.share(of: .refused(.aa)))",
        "with the brand changed: \(tally.share(of: .moved(.aa)))",
        "on which no label reaches 7:1: \(tally.share(of: .unlabeled))",
      ], holds: !tally.has(.refused(.aa)) && !tally.has(.moved(.aa)))
  }

  /// Loading and validating tenants' files on one core: with `brand`, and with its roles written.
  static let brandLoading: Measure = Measure(name: "brand-loading") {
    var generator = SeededGenerator(seed: 1)
    let colors = (0..<2_000).map { _ in Color(rgb: .random(in: 0...0xffffff, using: &generator)) }
    let kinds = [
      ("brand", colors.map { #"{"brand": "\#($0)"}"# }),
      ("roles written out", colors.map { BrandTheme(id: "brand", brand: $0).theme.json() }),
    ]
    var holds = true
    let figures = kinds.map { name, files in
      let start = clock()
      for file in files {
        let report = (try? Theme(json: file)).map(ThemeValidator().validate)
        holds = holds && report?.isValid == true
      }
      let microseconds = (clock() - start) * 1_000_000 / Int(CLOCKS_PER_SEC)
      return "\(name): \(microseconds / files.count) µs of processor time a file"
    }
    return Outcome(figures: figures, holds: holds)
  }

  /// Whole themes at both levels, for as many seeded colours as a minute allows.
  static let brandThemes: Measure = Measure(name: "brand-themes") {
    let end = Date() + 60
    let cores = ProcessInfo.processInfo.activeProcessorCount
    let tally = Tally<Trait>.gathered(batches: cores) { batch, tally in
      var generator = SeededGenerator(seed: UInt64(batch))
      while Date() < end {
        // Pale colours are rare and the hardest, so every fourth is one.
        let floor: UInt32 = tally.total.isMultiple(of: 4) ? 0xc0c0c0 : 0
        let brand = Color(rgb: UInt32.random(in: 0...0xffffff, using: &generator) | floor)
        let second = Color(rgb: UInt32.random(in: 0...0xffffff, using: &generator) | floor)
        let accent = tally.total.isMultiple(of: 3) ? second : nil
        tally.total += 1
        for level in ContrastLevel.allCases {
          let made = Brand(primary: brand, accent: accent)
          let theme = BrandTheme(id: "brand", brand: made, level: level).theme
          let report = ThemeValidator().validate(theme)
          tally.record(.refused(level), of: brand, if: !report.isValid)
          tally.record(.warned(level), of: brand, if: !report.warnings.isEmpty)
          tally.record(.moved(level), of: brand, if: theme.light[.primary] != brand)
        }
      }
    }
    let figures = ContrastLevel.allCases.flatMap { level in
      [
        "\(level.rawValue) refused: \(tally.share(of: .refused(level)))",
        "\(level.rawValue) with a warning: \(tally.share(of: .warned(level)))",
        "\(level.rawValue) with the fill moved: \(tally.share(of: .moved(level)))",
      ]
    }
    return Outcome(
      figures: ["brands, a quarter of them pale and a third with an accent: \(tally.total)"]
        + figures,
      holds: ![.refused(.aa), .refused(.aaa), .moved(.aa)].contains(where: tally.has))
  }
}
