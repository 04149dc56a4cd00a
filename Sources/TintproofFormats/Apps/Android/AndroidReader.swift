import Tintproof
import TintproofSystem

/// Reads the colours and the theme of an Android app, from `values` and `values-night`.
struct AndroidReader: FormatReader {
  private static let folderNames: [Appearance: String] = [.light: "values", .dark: "values-night"]

  private var resources: [Appearance: AndroidResources] = [:]
  private var notes: [String] = []
  private var warnings: [Finding] = []

  static func recognizes(_ source: ImportSource) -> Bool {
    guard source.utf8.first(where: { !$0.isConfigSpace }) == UInt8(ascii: "<") else { return false }
    var scanner = XMLScanner(source)
    while let event = try? scanner.next() {
      if case .start(let name, _) = event { return name.equals("resources") }
    }
    return false
  }

  /// Reads a file. In a `values` folder, the files beside it are read too, as Android does.
  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    var reader = AndroidReader()
    let folder = source.folder.map(ProjectFolder.init)
    let appearance = folder.flatMap { Self.appearance(ofFolder: $0.name) }
    if let folder, let appearance {
      try reader.add("", in: folder, as: appearance, except: Path.name(of: source.path))
      reader.warnOfOtherMode(beside: folder, appearance)
    }
    try reader.resources[appearance ?? .light, default: AndroidResources()].add(source)
    // A file outside a `values` folder is in no project, and keeps its own name.
    let project = appearance == nil ? nil : folder
    return try reader.result(for: source.path, in: project, options: options)
  }

  /// Reads a `values` folder, or the one `res` folder at or below `folder`.
  static func read(_ folder: ProjectFolder, options: ThemeImporter) throws(ImportError)
    -> ReadResult
  {
    var reader = AndroidReader()
    if let appearance = appearance(ofFolder: folder.name) {
      try reader.add("", in: folder, as: appearance)
      reader.warnOfOtherMode(beside: folder, appearance)
    } else {
      try reader.addResFolder(in: folder)
    }
    return try reader.result(for: folder.path, in: folder, options: options)
  }

  /// Reads two paths together, if they are an app's `values` and `values-night` or files in them.
  /// Night resources only override others, so they make no theme by themselves.
  static func read(pair inputs: [ImportInput], options: ThemeImporter) throws(ImportError)
    -> ReadResult?
  {
    let folders = inputs.compactMap(\.androidFolder).map(ProjectFolder.init)
    let modes = folders.compactMap { appearance(ofFolder: $0.name) }
    guard inputs.count == 2, Set(modes).count == 2 else { return nil }
    var reader = AndroidReader()
    for (folder, appearance) in zip(folders, modes) {
      try reader.add("", in: folder, as: appearance)
    }
    return try reader.result(for: folders[0].path, in: folders[0], options: options)
  }

  /// The folders named `values`, with or without qualifiers, that hold XML files.
  static func valuesFolders(among files: [String], in folder: ProjectFolder) -> [String] {
    Set(files.filter(isXML).map(Path.folder(of:))).filter {
      let name = $0 == "." ? folder.name : Path.name(of: $0)
      return name.lowercased().split(separator: "-").first == "values"
    }.sorted()
  }

  private static func isXML(_ file: String) -> Bool { file.lowercased().hasSuffix(".xml") }

  /// The mode of a `values` folder, whatever other qualifiers it has.
  private static func appearance(ofFolder name: String) -> Appearance? {
    let parts = name.lowercased().split(separator: "-")
    return parts.first == "values" ? (parts.contains("night") ? .dark : .light) : nil
  }

  // MARK: Finding the files

  private mutating func addResFolder(in folder: ProjectFolder) throws(ImportError) {
    let files = try folder.files.get()
    let values = Self.valuesFolders(among: files, in: folder)
    let all = Set(values.map(Path.folder(of:))).sorted()
    // Gradle's other source sets, such as `debug`, only override `main`.
    let main = all.filter { ("/" + $0).hasSuffix("/main/res") }
    let candidates = all.contains(".") ? ["."] : main.isEmpty ? all : main
    guard let res = candidates.first else { return }
    guard candidates.count == 1 else {
      throw ImportError(
        "\(folder.path.quotedForMessage) holds several res folders: \(candidates.listed())",
        help: "import one of them")
    }
    if res != "." { notes.append("read \(res.quotedForMessage)") }
    var read: Set<String> = []
    for appearance in Appearance.allCases {
      guard let name = Self.folderNames[appearance] else { continue }
      let path = res == "." ? name : Path.join(res, name)
      guard File.hasEntry(at: Path.join(folder.path, path)) else { continue }
      read.insert(path)
      if folder.contains(path) {
        try add(path, in: folder, as: appearance)
      } else {
        warnOfLink(path)
      }
    }
    // Most of the other folders are translations.
    let others = Set(
      files.filter { file in
        ["color", "theme", "style"].contains(where: Path.name(of: file).contains)
      }
      .map(Path.folder(of:))
    ).intersection(values).subtracting(read)
    if !others.isEmpty {
      notes.append(
        "folders for other devices or builds were not read: \(others.sorted().listed(atMost: 4))")
    }
  }

  private mutating func add(
    _ values: String, in folder: ProjectFolder, as appearance: Appearance, except: String? = nil
  ) throws(ImportError) {
    for name in try folder.names(in: values) where Self.isXML(name) && name != except {
      let file = values.isEmpty ? name : Path.join(values, name)
      guard folder.contains(file) else {
        warnOfLink(file)
        continue
      }
      let source = try folder.open(file)
      // A fault in a file of strings or sizes has no bearing on the colours.
      guard ["color", "<style"].contains(where: { source.utf8[...].after($0) != nil }) else {
        continue
      }
      try resources[appearance, default: AndroidResources()].add(source)
    }
  }

  private mutating func warnOfLink(_ path: String) {
    warnings.append(
      .unread("\(path.quotedForMessage) was not read: it is a link out of the folder given"))
  }

  private mutating func warnOfOtherMode(beside folder: ProjectFolder, _ appearance: Appearance) {
    guard let name = Self.folderNames[appearance.opposite],
      let res = Path.canonical(folder.path).map(Path.folder(of:)),
      File.kind(at: Path.join(res, name)) == .folder
    else { return }
    warnings.append(
      .unread(
        "\(name) was not read, as it is outside the folder given, so the app's "
          + "\(appearance.opposite.rawValue) colours are missing",
        help: "import the folder that holds both: \(res.withVisibleControls)"))
  }

  // MARK: Making tokens

  private func result(for path: String, in folder: ProjectFolder?, options: ThemeImporter)
    throws(ImportError) -> ReadResult
  {
    let day = resources[.light] ?? AndroidResources()
    let night = resources[.dark] ?? AndroidResources()
    let light = AndroidConfiguration([day])
    let dark = AndroidConfiguration([day, night])
    let themes = (resources[.light] == nil ? dark : light).themes
    let chosen = try Self.choose(among: themes, scheme: options.scheme)
    let hasDarkTheme = !night.styles.isEmpty || chosen.count == 2
    let found: [Appearance: (tokens: [ColorToken], external: [String])] = [
      .light: light.tokens(theme: chosen.first, for: hasDarkTheme ? .light : nil),
      .dark: dark.tokens(theme: chosen.last, for: hasDarkTheme ? .dark : nil),
    ]
    let external = Set(found.values.flatMap(\.external)).sorted()
    let all = found.values.flatMap(\.tokens)
    guard !all.isEmpty else {
      throw ImportError(
        external.isEmpty
          ? "\(path.quotedForMessage) has no Android colours"
          : "every colour refers to one that was not read: \(external.listed(atMost: 4))",
        help: warnings.first?.help ?? "import the res folder that has colors.xml")
    }
    let tokens = found.mapValues { $0.tokens.compactMap(MaterialNames.token) }
    let hasNight =
      hasDarkTheme || !night.colors.isEmpty
      || all.contains { MaterialNames.appearance(of: $0) == .dark }
    var result = try TokenTheme.read(
      tokens: tokens,
      appearances: resources[.light] == nil ? [.dark] : hasNight ? Appearance.allCases : [],
      options: options)
    result.notes = notes + Self.notes(onThemes: chosen, among: themes) + result.notes
    if all.contains(where: MaterialNames.isForMoreContrast) {
      result.notes.append("left out Material's colours for medium and high contrast")
    }
    let conflicts = day.conflicts + night.conflicts
    result.warnings =
      warnings + (external.isEmpty ? [] : [.systemColors(external)])
      + (conflicts.isEmpty ? [] : [.conflicts(conflicts, kept: "last")]) + result.warnings
    result.name = chosen.first.flatMap(Self.appName) ?? folder?.projectName
    return result
  }

  /// The app's theme, or its light and its dark one.
  private static func choose(among themes: [String], scheme: String?) throws(ImportError)
    -> [String]
  {
    guard let scheme else {
      guard let first = themes.first else { return [] }
      func name(for mode: Appearance) -> String? {
        let words = first.words.map { Appearance(rawValue: $0) == nil ? $0 : mode.rawValue }
        return themes.first { $0.words == words }
      }
      return Appearance.allCases.compactMap(name).unique
    }
    return try scheme.split(separator: ",", maxSplits: 1).map { part throws(ImportError) in
      let wanted = String(part).trimmed
      guard let theme = Spelling.match(wanted, in: themes) else {
        throw ImportError(.notFound("theme", wanted, among: themes))
      }
      return theme
    }
  }

  /// `Harbour` for `Theme.Harbour` or `Theme.Harbour.DayNight`.
  private static func appName(inTheme theme: String) -> String? {
    let parts = theme.split(separator: ".").filter { $0 != "DayNight" && $0 != "NoActionBar" }
    return parts.first == "Theme" ? parts.dropFirst().joined(separator: " ") : nil
  }

  private static func notes(onThemes chosen: [String], among themes: [String]) -> [String] {
    guard !chosen.isEmpty else { return [] }
    let others = themes.filter { !chosen.contains($0) }
    return [
      "took the attributes of the style \(chosen.listed()), which outrank colours' names"
        + (others.isEmpty ? "" : "; --scheme takes another: \(others.listed(atMost: 4))")
    ]
  }
}

/// The names that Material Theme Builder gives to colours, such as `md_theme_dark_onPrimary`.
private enum MaterialNames {
  static func appearance(of token: ColorToken) -> Appearance? {
    Appearance.allCases.first { token.path[0].hasPrefix(prefix(for: $0)) }
  }

  static func isForMoreContrast(_ token: ColorToken) -> Bool {
    ["_mediumContrast", "_highContrast"].contains(where: token.path[0].hasSuffix)
  }

  /// The token with its mode as a group, or `nil` if it is for more contrast.
  static func token(_ token: ColorToken) -> ColorToken? {
    guard !isForMoreContrast(token) else { return nil }
    guard let appearance = appearance(of: token) else { return token }
    let role = String(token.path[0].dropFirst(prefix(for: appearance).count))
    return ColorToken(path: ["md_theme", appearance.rawValue, role], color: token.color)
  }

  private static func prefix(for appearance: Appearance) -> String {
    "md_theme_\(appearance.rawValue)_"
  }
}

extension ImportInput {
  /// The folder that this is, or the folder of an XML file.
  fileprivate var androidFolder: String? {
    switch self {
    case .path(let path) where File.kind(at: path) == .folder: path
    case .path(let path):
      path.hasSuffix(".xml") && File.kind(at: path) != nil ? Path.folder(of: path) : nil
    case .bytes(_, let name, let folder): name.hasSuffix(".xml") ? folder : nil
    }
  }
}
