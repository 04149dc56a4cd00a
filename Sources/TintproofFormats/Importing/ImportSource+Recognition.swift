import Tintproof
import TintproofJSON

extension ImportSource {
  private static let themeKeys: Set<String> = [
    "version", "id", "name", "tones", "palette", "light", "dark", "spacing", "radius", "border",
    "elevation", "motion", "typography", "icons", "components", "ansi",
  ]

  /// Whether this is meant as a Tintproof theme, whatever mistakes it has.
  var isTintproofTheme: Bool {
    guard utf8[...].withoutSpace.first.map("{/".utf8.contains) == true,
      let members = document.root?.members
    else { return false }
    let roles = Set(Theme.standard.light.roles.map { Spelling.folded($0.name) })
    // Design tokens use these keys too, so they decide only together with a plain value below.
    let hasOnlyThemeKeys = members.allSatisfy {
      $0.key.hasPrefix("$") || Self.themeKeys.contains(Spelling.folded($0.key))
    }
    return members.contains { member in
      let inner = member.value.members ?? []
      let setsRole = {
        inner.contains { $0.value.string != nil && roles.contains(Spelling.folded($0.key)) }
      }
      switch Spelling.folded(member.key) {
      case "version": return hasOnlyThemeKeys && member.value.number != nil
      case "id": return hasOnlyThemeKeys && member.value.string != nil
      case "light", "dark": return setsRole()
      // A common guess at the key. An editor's colours have dotted names.
      case "colors": return setsRole() && !inner.contains { $0.key.contains(".") }
      case "extends", "level": return member.value.string != nil
      case "appearances": return member.value.elements != nil
      default: return false
      }
    }
  }
}

extension ImportError {
  static func tooDeep(at location: FileLocation?) -> ImportError {
    ImportError(
      "the file is nested deeper than the limit of \(JSONDocument.depthLimit) levels", at: location,
      code: .limit)
  }

  /// Says what a file is instead, where that can be told.
  static func unrecognized(_ source: ImportSource) -> ImportError {
    let (path, text) = (source.path, source.utf8[...].withoutSpace)
    let formats = "the formats are " + ImportFormat.all.map(\.name).joined(separator: ", ")
    if text.isEmpty { return ImportError("\(path) is empty") }
    if source.isTintproofTheme {
      return ImportError("\(path) is a Tintproof theme already", help: "use it as it is")
    }
    if text.contains(0) { return ImportError("\(path) is a binary file, not text", help: formats) }
    let isList = text.begins("[") && text.dropFirst().withoutSpace.begins("{")
    if isList || text.begins("{") || text.begins("//") {
      do { _ = try source.requireJSON() } catch { return error }
    }
    if ["colors:", "primary:"].allSatisfy({ key in source.configLines.contains { $0.begins(key) } })
    {
      return ImportError(
        "\(path) is in Alacritty's old YAML format",
        help: "\"alacritty migrate\" turns it into TOML")
    }
    return ImportError(
      "\(path) has no colours in a format that can be imported, or is cut short before them",
      help: formats)
  }
}
