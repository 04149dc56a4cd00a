import Tintproof
import TintproofSystem

/// A folder of an app's project. Files are opened through it, so that none is read from outside it.
final class ProjectFolder {
  private static let entryLimit: Int = 100_000
  /// Folders of other people's code and of build products, which have colours of their own.
  private static let foreignFolders: Set<String> = [
    "node_modules", "Pods", "Carthage", "DerivedData", "build",
  ]
  /// What the templates of Gradle, Xcode and Flutter call their folders, whatever the app is.
  private static let commonNames: Set<String> = [
    "values", "res", "main", "src", "app", "android", "assets", "colors", "colours", "images",
    "media", "resources", "supporting files", "sources", "shared", "runner", "ios", "macos",
  ]

  let path: String
  /// The last part of the path, even if that was given as `.`.
  let name: String
  private let root: String
  private var totalSize: Int = 0

  /// The files and links at any depth, as sorted relative paths. Hidden ones are skipped, and links
  /// to folders are not followed.
  lazy var files: Result<[String], ImportError> = Result { () throws(ImportError) in try list() }

  init(path: String) {
    self.path = path
    root = Path.canonical(path) ?? path
    name = Path.name(of: root)
  }

  /// The name of the nearest folder, from this one up, that says which app or catalog it is.
  var projectName: String? {
    root.split(separator: "/").reversed().lazy
      .map { $0.hasSuffix(".xcassets") ? Path.stem(of: String($0)) : String($0) }
      .first { !Self.commonNames.contains($0.lowercased()) && !$0.hasPrefix("values-") }
  }

  /// The names in one folder, given by its relative path.
  func names(in folder: String) throws(ImportError) -> [String] {
    do {
      return try Folder.names(in: Path.join(path, folder)).filter { !$0.hasPrefix(".") }
    } catch {
      throw ImportError(error)
    }
  }

  /// Whether a relative path leads to something in this folder, once links are followed.
  func contains(_ file: String) -> Bool {
    Path.canonical(Path.join(path, file))?.hasPrefix(root == "/" ? root : root + "/") ?? false
  }

  func open(_ file: String) throws(ImportError) -> ImportSource {
    guard contains(file) else {
      throw ImportError(
        "\(file.quotedForMessage) is a link to nothing inside the folder given",
        help: "import a folder that holds the file itself")
    }
    let source = try ImportSource(path: Path.join(path, file), regularOnly: true)
    totalSize += source.bytes.count
    try ImportSource.checkTotal(size: totalSize)
    return source
  }

  private func list() throws(ImportError) -> [String] {
    var pending = [""]
    var files: [String] = []
    var count = 0
    while let prefix = pending.popLast() {
      let entries = try names(in: prefix)
      count += entries.count
      guard count <= Self.entryLimit else {
        throw .tooMany("files", limit: Self.entryLimit, at: nil)
      }
      for entry in entries {
        let full = Path.join(path, prefix + entry)
        if File.kind(at: full) != .folder || File.isLink(full) {
          files.append(prefix + entry)
        } else if !Self.foreignFolders.contains(entry) || full.contains(".xcassets/") {
          pending.append(prefix + entry + "/")
        }
      }
    }
    return files.sorted()
  }
}

extension ImportFormat {
  /// The format of a folder. Design tokens come first, since an app's colours are often generated
  /// from them.
  init(detectingIn folder: ProjectFolder) {
    let files = (try? folder.files.get()) ?? []
    let hasColorSets = !AssetCatalogReader.colorSets(among: files, in: folder).isEmpty
    guard hasColorSets || !AndroidReader.valuesFolders(among: files, in: folder).isEmpty else {
      self = folder.name.lowercased().hasSuffix(".xcassets") ? .xcassets : .tokens
      return
    }
    // A separate folder, so that these files do not count towards the reader's size limit.
    let probe = ProjectFolder(path: folder.path)
    let hasTokens = files.contains { file in
      [".json", ".jsonc", ".json5", ".tokens"].contains(where: file.lowercased().hasSuffix)
        && Path.name(of: file) != "Contents.json" && (try? probe.open(file))?.format == .tokens
    }
    self = hasTokens ? .tokens : hasColorSets ? .xcassets : .android
  }
}
