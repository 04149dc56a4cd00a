import Tintproof
import TintproofSystem

/// Reads design tokens in four steps: describe the files as a ``TokenLayout``, merge the sources
/// for each mode, resolve the aliases, and match token names to roles.
enum TokensReader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    guard source.json != nil, let root = try? FileValue(source), !root.isJSONSchema else {
      return false
    }
    return ResolverLayout.recognizes(root) || MaterialLayout.recognizes(root)
      || FigmaLayout.recognizes(root) || root.holdsTokens || isStudioIndex(root)
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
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
    // An export has the theme's name as its description. In other files that is a sentence.
    if root["ansi"] != nil, root["border"]?["divider"]?.tokenType == "strokeStyle" {
      layout.name = root["$description"]?.string ?? layout.name
    }
    return try read(layout, in: folder, options: options)
  }

  static func read(folder path: String, options: ThemeImporter) throws(ImportError) -> ReadResult {
    let folder = TokenFolder(path: path)
    var layout = try folder.explainingFailure { () throws(ImportError) in
      try TokenLayout(folder: folder, named: path)
    }
    layout.name = layout.name ?? Path.canonical(path).map(Path.name(of:))
    return try read(layout, in: folder, options: options)
  }

  /// Whether this is the `$themes.json` or `$metadata.json` of a folder of sets.
  private static func isStudioIndex(_ root: FileValue) -> Bool {
    root["tokenSetOrder"] != nil || root.elements.first?["selectedTokenSets"] != nil
  }

  private static func read(_ layout: TokenLayout, in folder: TokenFolder, options: ThemeImporter)
    throws(ImportError) -> ReadResult
  {
    var layout = layout
    layout.addTokenModes()
    var result = try folder.explainingFailure { () throws(ImportError) in
      try theme(from: layout, in: folder, options: options)
    }
    if let source = folder.skipped.first(where: \.isEssential) { throw source.error }
    result.warnings += folder.skipped.filter(\.mayHoldColors).map(\.warning)
    result.notes += folder.skipped.filter { !$0.mayHoldColors }.map(\.note)
    return result
  }

  private static func theme(
    from layout: TokenLayout, in folder: TokenFolder, options: ThemeImporter
  )
    throws(ImportError) -> ReadResult
  {
    var valueNotes = TokenNotes()
    let selection = try TokenSelection(layout, scheme: options.scheme)
    var appearances = selection.appearances
    var notes = layout.notes + selection.notes
    var indexes: [Appearance: TokenIndex] = [:]
    var hasModeValues = false
    var native: MergedTokens?
    var otherKinds: [MatchReport.Kind] = []
    for appearance in Appearance.allCases {
      guard let sources = selection.sources[appearance] else { continue }
      let tokens = try MergedTokens(
        sources, appearance: appearance, variant: selection.tokenModes[appearance], folder: folder,
        variablePaths: layout.variablePaths)
      indexes[appearance] = TokenIndex(try tokens.colors(notes: &valueNotes), for: appearance)
      if native == nil, indexes[appearance]?.isNative == true { native = tokens }
      hasModeValues = hasModeValues || tokens.hasModeValues
      if otherKinds.isEmpty { otherKinds = tokens.otherKinds }
    }
    if appearances.isEmpty {
      appearances = hasModeValues ? Appearance.allCases : indexes[.light]?.groupedAppearances ?? []
      if !appearances.isEmpty {
        let names = appearances.map(\.rawValue).joined(separator: " and ")
        notes.append("took \(names) from the tokens' \(hasModeValues ? "modes" : "groups")")
      }
    }
    var result = try TokenTheme.read(indexes, appearances: appearances, options: options)
    if let native { result.notes += NativeScales(tokens: native).write(to: &result.theme) }
    result.report?.leftOut += otherKinds
    result.name = layout.name
    result.notes = notes + result.notes + valueNotes.lines(for: result.theme)
    return result
  }
}
