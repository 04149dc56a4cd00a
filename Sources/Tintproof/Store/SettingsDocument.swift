import TintproofJSON

/// The contents of a settings file, with whatever a newer program or a person added to it.
struct SettingsDocument {
  private static let version: Int = 1

  var settings: Settings = Settings()
  private var saved: Settings = Settings()
  private var members: [JSONValue.Member] = [JSONValue.Member("version", .integer(version))]

  init() {}

  /// Nil if the bytes are damaged. In a file of a newer version, a value that means nothing to
  /// this one is not damage.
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
