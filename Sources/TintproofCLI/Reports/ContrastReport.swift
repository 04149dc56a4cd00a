import Tintproof
import TintproofJSON

/// What one pair of colours may be used for.
struct ContrastReport {
  let foreground: Color
  let background: Color
  let level: ContrastLevel

  private var ratio: Double { foreground.contrast(with: background) }

  var passes: Bool { ratio >= level.textRatio }

  private var uses: [(key: String, label: String, required: Double)] {
    ContrastLevel.allCases.map { ($0.rawValue, "\($0.rawValue) text", $0.textRatio) }
      + [("lines", "lines and marks", level.lineRatio)]
  }

  func lines(depth: ColorDepth) -> [Line] {
    var headline: Line = "\(ContrastRatio(ratio), .strong)  \(foreground) on \(background)"
    if let sample = Line.sample("Sample text", foreground, on: background, depth: depth) {
      headline = "\(headline)  \(sample)"
    }
    return [headline]
      + uses.map { _, label, required in
        let verdict = (ratio >= required ? "passes " : "fails  ") + label.padded(to: 16)
        let target = JSONValue.number(required).text()
        return "\(Line.mark(passes: ratio >= required)) \(verdict) needs \(target):1"
      }
  }

  var json: JSONValue {
    [
      "foreground": "\(foreground)", "background": "\(background)", "ratio": .number(ratio),
      "level": .string(level.rawValue), "required": .number(level.textRatio),
      "valid": .bool(passes),
      "passes": .object(uses.map { JSONValue.Member($0.key, .bool(ratio >= $0.required)) }),
    ]
  }
}
