import Tintproof
import TintproofSystem

extension ThemeImporter {
  /// One file or folder that has been read.
  struct Part {
    let path: String
    let format: ImportFormat
    let reading: Reading

    var name: String {
      let own = reading.name.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 }
      return (own ?? Path.title(of: Path.absolute(path))).withVisibleControls
    }
  }

  /// Joins, names and, if asked, repairs what was read.
  func theme(from parts: [Part]) throws(ImportError) -> ImportedTheme {
    guard let first = parts.first, parts.count <= 2 else {
      throw ImportError(
        "\(parts.count) files cannot make one theme", help: "give one, or a light and a dark one")
    }
    var (theme, notes) = (first.reading.theme, first.reading.notes)
    theme.name = first.name
    if parts.count == 2 {
      theme = try Self.joining(first, parts[1])
      notes = parts.flatMap { part in
        part.reading.notes.map { "\(Path.name(of: part.path)): \($0)" }
      }
    }
    theme.id = try validID(for: theme.name)
    // Design tokens have names of their own, so their reader has applied these choices.
    if parts.contains(where: { $0.format != .tokens }) { try applyChoices(to: &theme) }
    if fixes, let repair = try? (try? theme.repaired(keeping: [.background])) ?? theme.repaired() {
      theme = repair.theme
      notes += repair.changes.map { "fixed \($0)" }
    }
    return ImportedTheme(
      theme: theme, format: first.format, notes: notes.map(\.withVisibleControls))
  }

  private static func joining(_ first: Part, _ second: Part) throws(ImportError) -> Theme {
    var theme = first.reading.theme
    let other = second.reading.theme
    // A file with both sides gives the one that the other file lacks.
    let sides = Appearance.allCases.filter {
      other.appearances.contains($0) && theme.appearances.contains($0.opposite)
    }
    guard let side = sides.last else {
      throw ImportError(
        "\(first.path) and \(second.path) are both \(theme.appearances[0].rawValue)",
        help: "give a light file and a dark one, or import each by itself")
    }
    theme[side] = other[side]
    theme.ansi[side] = other.ansi[side]
    theme.appearances = Appearance.allCases
    theme.name = sharedName(first.name, second.name)
    return theme
  }

  /// "Gruvbox" for "Gruvbox Light" and "Gruvbox Dark".
  private static func sharedName(_ first: String, _ second: String) -> String {
    func words(_ name: String) -> [Substring] { name.split { " -_.".contains($0) } }
    let shared = zip(words(first), words(second)).prefix { $0 == $1 }.map(\.0)
    return shared.isEmpty ? first : shared.joined(separator: " ")
  }

  private func validID(for name: String) throws(ImportError) -> String {
    guard let id else {
      let words = name.prefix(60).lowercased().split { !$0.isLetter && !$0.isNumber }
      let made = words.joined(separator: "-")
      return !made.isEmpty && Theme.isValid(id: made) ? made : "imported"
    }
    guard Theme.isValid(id: id), !id.allSatisfy(\.isWhitespace) else {
      throw ImportError("the id must be \(Theme.idRule), not \(id.quotedForMessage)")
    }
    return id
  }
}
