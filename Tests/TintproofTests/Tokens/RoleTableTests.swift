import Foundation
import TestSupport
import Testing
import Tintproof

/// The rules that the table of roles must keep, and the manual's copy of it.
struct RoleTableTests {
  @Test func theSurfacesComeFirstAndEachSourceBeforeItsCompanions() {
    let roles = ColorRole.builtIn
    #expect(roles.starts(with: Surface.all.map(\.role)))
    for (index, role) in roles.enumerated() {
      guard let source = role.source, source.source != nil else { continue }
      #expect(roles[..<index].contains(source), "\(role) is computed before \(source)")
    }
  }

  @Test func eachToneHasItsOwnRoles() {
    #expect(
      Tone.builtIn.map(\.name) == ["primary", "accent", "success", "warning", "error", "info"])
    for tone in Tone.builtIn + [Tone("staging")] {
      #expect(tone.roles.allSatisfy { $0.tone == tone })
      #expect([tone.fill, tone.label, tone.text].map(\.source) == [nil, tone.fill, tone.fill])
      #expect([tone.fill, tone.label, tone.text].map(\.group) == [.tones, .labels, .toneText])
    }
  }

  @Test func everyRoleHasADescriptionAndAListedGroup() {
    #expect(ColorRole.builtIn.allSatisfy { $0.summary.hasSuffix(".") })
    #expect(Set(ColorRole.builtIn.map(\.group)) == Set(ColorRole.Group.all))
  }

  @Test func theStandardThemeWritesEveryRoleThatIsNotComputed() {
    for scheme in [Theme.standard.light, Theme.standard.dark] {
      #expect(
        scheme.roles.filter { scheme.origin(of: $0) == .written }
          == scheme.roles.filter { $0.source == nil })
    }
  }

  @Test func theValidatorChecksEveryPublicPairInOrder() {
    let staging = Tone("staging")
    let checked = ColorPair.checked(tones: Tone.builtIn + [staging])
    let validated = ColorPair.validated(roles: ColorRole.builtIn + staging.roles)
    #expect(validated.filter(checked.contains) == checked)
  }

  @Test func theManualHasARowForEachRole() throws {
    let rows = try Self.rows(under: "| Role | Used for | Follows |")
    let documented = rows.flatMap { cells in
      let sources = Self.codeSpans(in: cells[2])
      return Self.codeSpans(in: cells[0]).map { name in
        let fill = cells[2].contains("its fill") ? ColorRole(name: name)?.tone?.name : nil
        return "\(name) follows \(sources.first ?? fill ?? "nothing")"
      }
    }
    let declared = ColorRole.builtIn.map { "\($0) follows \($0.source?.name ?? "nothing")" }
    #expect(documented.sorted() == declared.sorted())
  }

  @Test func theManualHasARowForEachScaleToken() throws {
    let documented = try Self.rows(under: "| Path | Values | In `standard` |").flatMap { cells in
      let paths = Self.codeSpans(in: cells[0])
      let section = paths[0].prefix { $0 != "." }
      return paths.map { $0.hasPrefix(".") ? section + $0 : $0 }
    }
    // Three sections have tables of their own, and `icons` and `ansi` are not scales.
    let declared = ScaleToken.all.filter {
      !["typography", "metrics", "marks"].contains($0.keys[0])
    }.map(\.path)
    #expect(documented == declared + ["icons.NAME", "ansi.light", "ansi.dark"])
  }

  @Test func theManualListsEachMetricAndMark() throws {
    let metrics = try Self.rows(under: "| Path | Columns | Range | In `standard` |")
    let marks = try Self.rows(under: "| Part | Marks |")
    #expect(
      metrics.flatMap { Self.codeSpans(in: $0[0]) }
        == ScaleToken.all.map(\.path).filter { $0.hasPrefix("metrics.") })
    #expect(marks.flatMap { Self.codeSpans(in: $0[1]) } == Mark.all.map(\.name))
  }

  private static func rows(under header: String) throws -> [[Substring]] {
    let path = Checkout.root + "/Sources/Tintproof/Tintproof.docc/Tokens.md"
    return try String(contentsOfFile: path, encoding: .utf8).components(separatedBy: "\n")
      .drop { $0 != header }.dropFirst(2).prefix { $0.hasPrefix("|") }
      .map { $0.split(separator: "|") }
  }

  private static func codeSpans(in cell: Substring) -> [String] {
    cell.matches(of: /`([^`]+)`/).map { String($0.1) }
  }
}
