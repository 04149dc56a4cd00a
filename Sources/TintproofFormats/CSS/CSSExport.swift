import Tintproof
import TintproofJSON

/// A stylesheet that has `--color-ROLE` for every core role, as ``CSSWriter`` writes it.
struct CSSExport {
  /// The tokens under the names that a DTCG export gives them.
  private(set) var roles: [Appearance: [ColorToken]] = [:]
  /// The theme's name, from the comment at the top.
  let name: String?
  private let cascade: Cascade?

  init?(_ source: ImportSource, pages: [PageColors]) {
    for page in pages {
      let renamed = page.tokens.compactMap { token in
        Self.path(of: token.path[0]).map { ColorToken(path: $0, color: token.color) }
      }
      let paths = Set(renamed.map(\.path))
      guard ColorRole.core.allSatisfy({ paths.contains([$0.name]) }) else { return nil }
      roles[page.cascade.page.appearance] = renamed
    }
    cascade = pages.first?.cascade
    let suffix = ", from Tintproof */".utf8
    let heading = source.utf8.prefix(4096).split(separator: UInt8(ascii: "\n")).first {
      $0.starts(with: "/* \"".utf8) && $0.suffix(suffix.count).elementsEqual(suffix)
    }
    name = heading.flatMap {
      JSONDocument(bytes: Array($0.dropFirst(3).dropLast(suffix.count))).root?.string
    }
  }

  /// Writes spacing and motion.
  ///
  /// - Returns: A note for each value that cannot be used. The theme keeps its own value there.
  func writeScales(to theme: inout Theme) -> [String] {
    var notes: [String] = []
    for scale in ScaleToken.all {
      let name = "--" + scale.keys.joined(separator: "-")
      let limits: (unit: String, range: ClosedRange<Int>)? =
        switch scale.kind {
        case .integer(let range): ("ch", range)
        case .milliseconds(let range): ("ms", range)
        default: nil
        }
      guard let (unit, range) = limits,
        let value = cascade?.winner(name)?.candidate.declaration.text.lowercased()
      else { continue }
      if value.hasSuffix(unit), let count = Int(value.dropLast(unit.count)), range.contains(count) {
        scale.set(&theme, .integer(count))
      } else {
        notes.append(
          "\(name) was left out: expected a whole number from \(range.lowerBound)\(unit) to "
            + "\(range.upperBound)\(unit)")
      }
    }
    return notes
  }

  /// Converts `--color-on-primary` to `onPrimary`, and `--ansi-4` to `ansi.4`.
  private static func path(of name: String) -> [String]? {
    if name.hasPrefix("--ansi-") { return ["ansi", String(name.dropFirst("--ansi-".count))] }
    guard name.hasPrefix("--color-") else { return nil }
    let words = name.dropFirst("--color-".count).split(separator: "-")
    let later = words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }
    return words.first.map { [$0 + later.joined()] }
  }
}
