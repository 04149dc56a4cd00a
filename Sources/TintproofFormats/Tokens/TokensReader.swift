import Tintproof
import TintproofSystem

/// Design tokens. Each tool's files become a ``TokenLayout``; the sources of each side are merged;
/// aliases are resolved; and names are matched to roles.
enum TokensReader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    guard source.json != nil, let root = try? FileValue(source), !root.isJSONSchema else {
      return false
    }
    return ResolverLayout.recognizes(root) || MaterialLayout.recognizes(root)
      || FigmaLayout.recognizes(root) || root.holdsTokens || isStudioIndex(root)
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> Reading {
    let root = try FileValue(source)
    if isStudioIndex(root), let path = source.folder {
      return try read(folder: path, options: options)
    }
    let folder = TokenFolder(path: source.folder)
    folder.add(root)
    var layout = try TokenLayout(file: root, in: folder)
    if layout.name == nil, !Path.isDescriptor(source.path) {
      layout.name = TokenLayout.setName(Path.name(of: source.path))
    }
    return try read(layout, in: folder, options: options)
  }

  static func read(folder path: String, options: ThemeImporter) throws(ImportError) -> Reading {
    let folder = TokenFolder(path: path)
    var layout = try TokenLayout(folder: folder, named: path)
    layout.name = layout.name ?? Path.canonical(path).map(Path.name(of:))
    return try read(layout, in: folder, options: options)
  }

  /// Whether this is the `$themes.json` or `$metadata.json` of a folder of sets.
  private static func isStudioIndex(_ root: FileValue) -> Bool {
    root["tokenSetOrder"] != nil || root.elements.first?["selectedTokenSets"] != nil
  }

  private static func read(_ layout: TokenLayout, in folder: TokenFolder, options: ThemeImporter)
    throws(ImportError) -> Reading
  {
    let selection = try TokenSelection(layout, scheme: options.scheme)
    var (appearances, notes) = (selection.appearances, layout.notes + selection.notes)
    var indexes: [Appearance: TokenIndex] = [:]
    var hasDarkValues = false
    for (side, sources) in Appearance.allCases.map({ ($0, selection.sources[$0]) }) {
      guard let sources else { continue }
      let tokens = try MergedTokens(
        sources, appearance: side, folder: folder, variablePaths: layout.variablePaths)
      indexes[side] = TokenIndex(tokens.colors, for: side)
      hasDarkValues = hasDarkValues || tokens.hasDarkValues
    }
    if appearances.isEmpty {
      appearances = hasDarkValues ? Appearance.allCases : indexes[.light]?.groupedAppearances ?? []
      if !appearances.isEmpty {
        let sides = appearances.map(\.rawValue).joined(separator: " and ")
        notes.append("took \(sides) from the tokens' \(hasDarkValues ? "modes" : "groups")")
      }
    }
    let made = try TokenTheme.read(indexes, appearances: appearances, options: options)
    return Reading(name: layout.name, theme: made.theme, notes: notes + made.notes)
  }
}
