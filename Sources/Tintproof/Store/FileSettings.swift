import TintproofJSON
import TintproofSystem

/// Settings in a JSON file, which is written atomically.
///
/// Keys that this version does not know are kept. A damaged file is renamed, never overwritten.
public struct FileSettings: SettingsStorage {
  private struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  private static let sizeLimit: Int = 1 << 20

  /// Where the file is, or will be.
  public let path: String

  /// Uses the file at `path`. It and its folder are made by the first change.
  public init(path: String) {
    self.path = path
  }

  /// Uses `$XDG_CONFIG_HOME/tintproof/settings/<appName>.json`, or is nil with no home folder.
  public init?(appName: String, environment: [String: String]) {
    guard let config = ProcessEnvironment(environment).configFolder else { return nil }
    let fileName = String(appName.map { $0 == "/" || $0 == "\0" ? "_" : $0 })
    self.init(path: Path.join(config, "tintproof/settings/\(fileName).json"))
  }

  /// The saved settings, which are empty if there is no file yet.
  public func load() throws -> Settings {
    if let document = try read() { return document.settings }
    let copy = try renameDamagedFile()
    throw Failure(description: "\(path) is damaged, and was moved to \(Path.name(of: copy))")
  }

  /// Reads the file again before it applies `change`, so that two programs do not overwrite each
  /// other's choices.
  public func update(_ change: (inout Settings) -> Void) throws {
    let folder = Path.folder(of: path)
    try Folder.create(folder)
    try Folder.withLock(on: folder) {
      let saved = try read()
      if saved == nil { _ = try renameDamagedFile() }
      var document = saved ?? SettingsDocument()
      change(&document.settings)
      try File.write(document.text.utf8, to: path)
    }
  }

  /// Nil if the file is damaged.
  private func read() throws -> SettingsDocument? {
    do {
      return SettingsDocument(bytes: try File.read(path, limit: Self.sizeLimit, regularOnly: true))
    } catch {
      if error.isMissing { return SettingsDocument() }
      if error.cause == .tooLarge(limit: Self.sizeLimit) { return nil }
      throw error
    }
  }

  private func renameDamagedFile() throws -> String {
    var copy = path + ".damaged"
    var number = 1
    while File.kind(at: copy) != nil {
      number += 1
      copy = "\(path).damaged-\(number)"
    }
    do {
      try File.move(path, to: copy)
    } catch {
      throw Failure(description: "\(path) is damaged, and cannot be moved: \(error.reason)")
    }
    return copy
  }
}

/// The contents of a settings file, with whatever a newer program or a user added to it.
private struct SettingsDocument {
  private static let version: Int = 1

  var settings: Settings = Settings()
  private var saved: Settings = Settings()
  private var members: [JSONValue.Member] = [JSONValue.Member("version", .integer(version))]

  init() {}

  /// Nil if the file is damaged. An unknown value in a file of a newer version does not count as
  /// damage.
  init?(bytes: [UInt8]) {
    let document = JSONDocument(bytes: bytes)
    guard document.problems.isEmpty, let root = document.root,
      case .object(let members) = JSONValue(root)
    else { return nil }
    saved = Settings(
      themeID: root["theme"]?.string, tenant: root["tenant"]?.string,
      appearance: root["appearance"]?.string.flatMap { Spelling.match($0) },
      contrast: root["contrast"]?.string.flatMap { Spelling.match($0) })
    let isNewer = root["version"]?.number ?? 0 > Double(Self.version)
    let isUnderstood = Self.entries(of: saved).allSatisfy { key, value in
      value != nil || root[key]?.isNull ?? true
    }
    guard isUnderstood || isNewer else { return nil }
    settings = saved
    self.members = root["version"] == nil ? self.members + members : members
  }

  var text: String {
    var members = members
    for (new, old) in zip(Self.entries(of: settings), Self.entries(of: saved)) where new != old {
      members.removeAll { $0.key == new.key }
      if let value = new.value { members.append(JSONValue.Member(new.key, .string(value))) }
    }
    return JSONValue.object(members).text() + "\n"
  }

  private static func entries(of settings: Settings) -> [(key: String, value: String?)] {
    [
      ("theme", settings.themeID), ("tenant", settings.tenant),
      ("appearance", settings.appearance?.rawValue), ("contrast", settings.contrast?.rawValue),
    ]
  }
}
