import Tintproof

/// The validator's result and findings, and a table of every checked pair, in HTML.
struct ContrastTable {
  private let theme: Theme
  private let report: ValidationReport

  init(_ theme: Theme) {
    self.theme = theme
    report = ThemeValidator().validate(theme)
  }

  var summary: String {
    Self.mark(passes: report.isValid, report.isValid ? "Accepted" : "Rejected")
      + " · \(report.passingPairCount) of \(report.checkedPairCount) pairs pass at \(theme.level.rawValue)"
  }

  var html: String {
    let findings = report.findings.map {
      "<li><b>\($0.severity.rawValue):</b> \($0.message.xmlEscaped)</li>\n"
    }
    return """
      <p>\(summary)</p>
      \(findings.isEmpty ? "" : "<ul>\n\(findings.joined())</ul>")
      <div class="tables">
      \(theme.appearances.map(table).joined(separator: "\n"))
      </div>
      """
  }

  private func table(for appearance: Appearance) -> String {
    let colors = theme[appearance]
    let rows = ColorPair.validated(roles: colors.checkedRoles).map { row(for: $0, in: colors) }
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
    let ink = colors[pair.foreground]
    let ground = colors[pair.background]
    let ratio = colors.contrast(of: pair)
    let required = pair.requiredRatio(at: theme.level) ?? 1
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
