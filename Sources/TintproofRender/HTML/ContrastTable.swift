import Tintproof

/// The validator's verdict and findings, and each pair that it checks, in HTML.
struct ContrastTable {
  private let theme: Theme
  private let report: ValidationReport

  init(_ theme: Theme) {
    (self.theme, report) = (theme, ThemeValidator().validate(theme))
  }

  var verdict: String {
    Self.mark(passes: report.isValid, report.isValid ? "Accepted" : "Refused")
      + " · \(report.passingPairCount) of \(report.checkedPairCount) pairs pass at \(theme.level.rawValue)"
  }

  var html: String {
    let findings = report.findings.map {
      "<li><b>\($0.severity.rawValue):</b> \($0.message.xmlEscaped)</li>\n"
    }
    return """
      <p>\(verdict)</p>
      \(findings.isEmpty ? "" : "<ul>\n\(findings.joined())</ul>")
      <div class="tables">
      \(theme.appearances.map(table).joined(separator: "\n"))
      </div>
      """
  }

  private func table(for appearance: Appearance) -> String {
    let colors = theme[appearance]
    let rows = ColorPair.checked(tones: colors.tones).map { row(for: $0, in: colors) }
    return """
      <table>
      <caption>\(appearance.rawValue)</caption>
      <thead><tr><th>Sample</th><th>Pair</th><th class="number">Ratio</th>\
      <th class="number">Needs</th><th>Result</th></tr></thead>
      <tbody>
      \(rows.joined(separator: "\n"))
      </tbody>
      </table>
      """
  }

  private func row(for pair: ColorPair, in colors: ColorScheme) -> String {
    let (ink, ground) = (colors[pair.foreground], colors[pair.background])
    let (ratio, required) = (colors.contrast(of: pair), pair.requiredRatio(at: theme.level) ?? 1)
    let passes = ratio >= required
    return """
      <tr><td><samp style="color:\(ink);background:\(ground)">Aa</samp></td>\
      <th scope="row">\(pair.foreground.name.xmlEscaped) on \(pair.background.name.xmlEscaped)\
      <small>\(ink) on \(ground)</small></th>\
      <td class="number">\(ContrastRatio(ratio))</td>\
      <td class="number">\(ContrastRatio(required))</td>\
      <td>\(Self.mark(passes: passes, passes ? "passes" : "fails"))</td></tr>
      """
  }

  private static func mark(passes: Bool, _ word: String) -> String {
    passes ? #"<span class="pass">✓ \#(word)</span>"# : #"<span class="fail">✗ \#(word)</span>"#
  }
}
