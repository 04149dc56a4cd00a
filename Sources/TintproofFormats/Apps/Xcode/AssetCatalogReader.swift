import Tintproof
import TintproofSystem

/// Reads the colour sets of Xcode asset catalogs.
enum AssetCatalogReader: FormatReader {
  private static let setLimit: Int = 10_000
  private static let contents: String = "Contents.json"
  /// The colour that Xcode's templates tint an app with.
  private static let accentName: String = "AccentColor"

  static func recognizes(_ source: ImportSource) -> Bool {
    source.json?["colors"]?.elements?.contains { $0["idiom"] != nil } ?? false
  }

  /// Reads one set's `Contents.json`. A set is named by its folder, so one without is the brand.
  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let folder = source.folder.map(ProjectFolder.init)?.name ?? ""
    let name = isColorSet(folder) ? Path.stem(of: folder) : accentName
    var result = try read([ColorSet(source, path: [name])], options: options)
    if isColorSet(folder) { result.name = name }
    return result
  }

  static func read(_ folder: ProjectFolder, options: ThemeImporter) throws(ImportError)
    -> ReadResult
  {
    let files = try folder.files.get()
    let setFiles = colorSets(among: files, in: folder)
    guard setFiles.count <= setLimit else {
      throw .tooMany("colour sets", limit: setLimit, at: nil)
    }
    var warnings: [Finding] = []
    let links = files.filter { file in
      let path = Path.join(folder.path, file)
      return (folder.name + "/" + file).lowercased().contains(".xcassets")
        && File.kind(at: path) == .folder
    }
    let unread = links + setFiles.filter { !folder.contains($0) }
    if !unread.isEmpty {
      warnings.append(
        .unread(
          "links to folders, or out of the folder given, were not read: \(unread.listed(atMost: 4))"
        ))
    }
    let namespaces = try namespaces(among: files, above: setFiles, in: folder)
    var sets: [ColorSet] = []
    for file in setFiles where folder.contains(file) {
      let groups = ancestors(of: file).filter {
        namespaces.contains($0) || saysWhatIsPainted(folder.name + "/" + $0)
      }
      .map(Path.name(of:))
      let name = Path.stem(of: file == contents ? folder.name : Path.folder(of: file))
      sets.append(try ColorSet(folder.open(file), path: groups + [name]))
    }
    guard !sets.isEmpty else {
      throw ImportError(
        "\(folder.path.quotedForMessage) holds no colour sets", help: warnings.first?.message)
    }
    var result = try read(sets, options: options)
    let catalogs = Set(setFiles.flatMap(ancestors)).filter { $0.hasSuffix(".xcassets") }
    if !catalogs.isEmpty { result.notes.insert("read \(catalogs.sorted().listed())", at: 0) }
    if !AndroidReader.valuesFolders(among: files, in: folder).isEmpty {
      result.notes.append("the folder also holds Android resources; --from android reads those")
    }
    result.warnings = warnings + result.warnings
    if !isColorSet(folder.name) { result.name = folder.projectName }
    return result
  }

  /// The `Contents.json` of each colour set.
  static func colorSets(among files: [String], in folder: ProjectFolder) -> [String] {
    files.filter { isContents($0) && isColorSet(Path.folder(of: folder.name + "/" + $0)) }
  }

  private static func isContents(_ file: String) -> Bool {
    Path.name(of: file).lowercased() == contents.lowercased()
  }

  /// Whether a group's name is needed to understand its colours: `Label/primary` is no brand.
  private static func saysWhatIsPainted(_ group: String) -> Bool {
    let concepts = TokenName(Path.name(of: group)).concepts
    return group.lowercased().contains(".xcassets/") && !concepts.overlaps([.unknown, .page])
      && concepts.overlaps([.parts, .component, .button, .input])
  }

  private static func isColorSet(_ folder: String) -> Bool {
    folder.lowercased().hasSuffix(".colorset")
  }

  /// The folders on a relative path, outermost first: `a/b/c` gives `a` and `a/b`.
  private static func ancestors(of file: String) -> [String] {
    file.indices.filter { file[$0] == "/" }.map { String(file[..<$0]) }
  }

  /// The groups whose name is part of the names of their colours.
  private static func namespaces(
    among files: [String], above sets: [String], in folder: ProjectFolder
  ) throws(ImportError) -> Set<String> {
    let groups = Set(sets.flatMap(ancestors)).filter { !isColorSet($0) }
    var namespaces: Set<String> = []
    for file in files where isContents(file) && folder.contains(file) {
      guard case let group = Path.folder(of: file), groups.contains(group) else { continue }
      let properties = try folder.open(file).requireJSON()["properties"]
      if properties?["provides-namespace"]?.bool == true { namespaces.insert(group) }
    }
    return namespaces
  }

  // MARK: Making tokens

  private static func read(_ sets: [ColorSet], options: ThemeImporter) throws(ImportError)
    -> ReadResult
  {
    let schemes = Set(sets.flatMap(\.schemes)).subtracting(["universal"]).sorted()
    let scheme = options.scheme.flatMap { Spelling.match($0, in: schemes + ["universal"]) }
    if let wanted = options.scheme, scheme == nil {
      throw ImportError(.notFound("scheme", wanted, among: ["universal"] + schemes))
    }
    let colors = CatalogColors(sets, scheme: scheme)
    guard colors.tokens.values.contains(where: { !$0.isEmpty }) else {
      throw ImportError(
        colors.warnings.first?.message ?? "no colour set has a colour in it",
        help: "give the colours values of their own in Xcode")
    }
    var options = options
    options.mappings += brandMappings(in: colors, options: options)
    var result = try TokenTheme.read(
      tokens: colors.tokens, appearances: colors.appearances, options: options)
    result.notes += colors.notes
    if case let others = schemes.filter({ $0 != scheme }), !others.isEmpty {
      result.notes.append("there are also variants for \(others.listed()); --scheme prefers one")
    }
    result.warnings = colors.warnings + result.warnings
    return result
  }

  /// Makes `AccentColor` the primary, unless the user chose one. By its name alone it would be the
  /// accent, and a set named `Primary` is often the colour of text.
  private static func brandMappings(in colors: CatalogColors, options: ThemeImporter)
    -> [ThemeImporter.Mapping]
  {
    guard options.brand == nil else { return [] }
    let chosen = Set(options.mappings.map { $0.role.trimmed.lowercased() })
    let roles = (colors.appearances.isEmpty ? [.light] : colors.appearances).compactMap { mode in
      func color(_ name: String) -> CSSColor? {
        try? colors.tokens[mode]?.first { $0.path.dotted.lowercased() == name }?.color.get()
      }
      let accent = color(accentName.lowercased())
      return accent == nil || accent == color("primary") ? nil : "\(mode.rawValue).primary"
    }
    guard !chosen.contains("primary") else { return [] }
    let open = roles.filter { !chosen.contains($0) }
    // A catalog that names no mode may turn out to be dark.
    return (colors.appearances.isEmpty && !open.isEmpty ? ["primary"] : open).map {
      ThemeImporter.Mapping(role: $0, token: accentName)
    }
  }
}

/// The tokens that colour sets give for each mode, and what was left out of them.
private struct CatalogColors {
  private(set) var tokens: [Appearance: [ColorToken]] = [:]
  private(set) var appearances: [Appearance] = []
  private(set) var notes: [String] = []
  private(set) var warnings: [Finding] = []

  init(_ sets: [ColorSet], scheme: String?) {
    var system: Set<String> = []
    var conflicts: Set<String> = []
    var doubtful: [String: FileValue] = [:]
    for appearance in Appearance.allCases {
      var seen: [String: Result<CSSColor, TokenError>] = [:]
      tokens[appearance] = []
      for set in sets {
        guard let variant = set.variant(for: appearance, scheme: scheme) else { continue }
        let name = set.path.joined(separator: "/")
        if variant.appearance != nil { appearances = Appearance.allCases }
        doubtful[name] = doubtful[name] ?? variant.doubtfulOne
        switch (variant.value, seen[name]) {
        case (.system(let reference), _): system.insert("\(name): \(reference)")
        case (.color(let color), let earlier?):
          if (try? color.get()) != (try? earlier.get()) { conflicts.insert(name) }
        case (.color(let color), nil):
          seen[name] = color
          tokens[appearance]?.append(ColorToken(path: set.path, color: color))
        }
      }
    }
    let empty = sets.filter(\.variants.isEmpty).map { $0.path.joined(separator: "/") }
    if !empty.isEmpty { notes.append("colour sets with no colour: \(empty.listed(atMost: 4))") }
    if sets.contains(where: { $0.variants.contains(where: \.isSpecialized) }) {
      notes.append("variants for P3 displays or one language count only where there is no other")
    }
    if !system.isEmpty { warnings.append(.systemColors(system.sorted())) }
    if !conflicts.isEmpty { warnings.append(.conflicts(conflicts.sorted(), kept: "first")) }
    if let first = doubtful.min(by: { $0.key < $1.key })?.value {
      warnings.append(
        Finding(
          severity: .warning, code: .invalidColor,
          message: "\"1\" was read as 1/255, as Xcode reads it, in "
            + doubtful.keys.sorted().listed(atMost: 4),
          help: "for 100%, write \"1.000\"", location: first.file.location(of: first.node.range)))
    }
  }
}
