import Tintproof
import TintproofSystem

extension TokenLayout {
  /// The layout of one file.
  init(file root: FileValue, in folder: TokenFolder) throws(ImportError) {
    if ResolverLayout.recognizes(root) {
      self = try ResolverLayout.layout(of: root, in: folder)
    } else if MaterialLayout.recognizes(root) {
      self = MaterialLayout.layout(of: root)
    } else if FigmaLayout.recognizes(root) {
      self = FigmaLayout.layout(of: [root])
    } else if StudioLayout.holdsSets(root) {
      let sets = root.members.filter { $0.key.first != "$" }.map { (name: $0.key, root: $0.value) }
      self = StudioLayout.layout(of: sets, themes: root["$themes"], metadata: root["$metadata"])
    } else {
      let mode = root["$extensions"]?["com.figma.modeName"]?.string
      let hasAppearances = root.members.contains { Appearance(segment: $0.key) != nil }
      let name = hasAppearances ? "" : mode ?? Self.setName(Path.name(of: root.file.path))
      self.init(choices: [
        TokenChoice(options: [TokenChoice.Option(name, [TokenSource(value: root)])])
      ])
      // Tintproof's own export gives the theme's name as its description.
      if hasAppearances, root["ansi"] != nil { self.name = root["$description"]?.string }
    }
  }

  /// The layout of a folder: its resolver if it has one, and otherwise all of its token files.
  init(folder: TokenFolder, named path: String) throws(ImportError) {
    let files = try folder.files().filter { !$0.root.isJSONSchema }
    let entries = files.filter {
      ResolverLayout.recognizes($0.root) || MaterialLayout.recognizes($0.root)
        || $0.root["$themes"] != nil
    }
    guard entries.count <= 1 else {
      throw ImportError(
        "\(path.quotedForMessage) holds several sets of tokens: \(entries.map(\.name).listed())",
        help: "import one of those files")
    }
    let themes = files.first { Self.setName($0.name) == "$themes" }?.root
    let metadata = files.first { Self.setName($0.name) == "$metadata" }?.root
    let figma = files.map(\.root).filter(FigmaLayout.recognizes)
    let sets = files.filter {
      $0.name.first != "$" && (themes != nil || $0.root.holdsTokens || $0.root.holdsReferences)
    }
    if let entry = entries.first ?? (sets.count == 1 && themes == nil ? sets.first : nil) {
      let unneeded = entries.isEmpty ? [] : folder.takeSkippedAsNotes()
      try self.init(file: entry.root, in: folder)
      notes += ["read \(entry.name.quotedForMessage)"] + unneeded
    } else if !figma.isEmpty {
      self = FigmaLayout.layout(of: figma)
      let others = sets.filter { !FigmaLayout.recognizes($0.root) }.map(\.name)
      if !others.isEmpty {
        notes.append("read the Figma variables, and ignored \(others.listed(atMost: 4))")
      }
    } else if sets.isEmpty {
      throw ImportError(
        "\(path.quotedForMessage) holds no design tokens",
        help: "a folder is read as JSON token files; for any other format, give the file")
    } else {
      // Without its extension, `dark` sorts before `dark.dimmed`, and so is the default.
      let named = sets.map { (name: Self.setName($0.name), root: $0.root) }.sorted {
        $0.name < $1.name
      }
      self = StudioLayout.layout(of: named, themes: themes, metadata: metadata)
    }
    if entries.isEmpty, !folder.linkedFolders.isEmpty {
      notes.append(
        "did not follow the links to folders: \(folder.linkedFolders.sorted().listed(atMost: 4))")
    }
    let read = Set(sets.map(\.name))
    let plain = files.filter {
      !read.contains($0.name) && $0.name.first != "$" && $0.root.holdsColorText
    }
    if entries.isEmpty, figma.isEmpty, !plain.isEmpty {
      notes.append("ignored colours that are not tokens, in \(plain.map(\.name).listed(atMost: 4))")
    }
  }

  /// A file's name without extensions such as `.tokens.json`.
  static func setName(_ file: String) -> String {
    (TokenFolder.fileExtensions + [".resolver"]).reduce(file) {
      $0.lowercased().hasSuffix($1) ? String($0.dropLast($1.count)) : $0
    }
  }
}

extension FileValue {
  /// Whether this is a JSON Schema. One can look like tokens, since it has `$ref` and may define
  /// `$value`.
  var isJSONSchema: Bool {
    self["$schema"]?.string?.split(separator: "/").contains("json-schema.org") ?? false
  }

  fileprivate var holdsColorText: Bool {
    looksLikeColor || members.contains { $0.value.holdsColorText }
  }

  /// Whether a group takes its tokens from another file.
  fileprivate var holdsReferences: Bool {
    self["$ref"]?.string.map { !JSONReference($0).file.isEmpty } == true
      || members.contains { $0.value.holdsReferences }
  }
}
