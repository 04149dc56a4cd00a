import Tintproof
import TintproofJSON

/// A profile in Windows Terminal's settings. Its own colours win over those of its scheme.
struct WindowsTerminalProfile {
  private static let colorKeys: [String] = ["background", "foreground", "selectionBackground"]
  private static let limit: Int = 10_000

  private var name: String?
  /// The profile's scheme, or its light and dark schemes.
  private(set) var schemes: [String] = ["Campbell"]
  /// The colours that replace the scheme's, by their keys.
  private(set) var colors: [String: JSONNode] = [:]

  /// The profile in a message.
  var title: String { name.map { "the profile \($0.quotedForMessage)" } ?? "the default profile" }

  /// The profiles that are not hidden, with the default profile first.
  static func all(in settings: JSONNode) throws(ImportError) -> [WindowsTerminalProfile] {
    guard let section = settings["profiles"] else { return [] }
    var list = (section.elements ?? section["list"]?.elements ?? []).filter {
      $0.members != nil && $0["hidden"]?.bool != true
    }
    guard list.count <= limit else { throw .tooMany("profiles", limit: limit, at: nil) }
    let wanted = settings["defaultProfile"]?.string?.lowercased()
    let index = list.firstIndex { profile in
      wanted != nil && ["guid", "name"].contains { profile[$0]?.string?.lowercased() == wanted }
    }
    if let index { list.insert(list.remove(at: index), at: 0) }
    let defaults = section["defaults"].map(WindowsTerminalProfile().applying) ?? Self()
    return list.isEmpty ? [defaults] : list.map(defaults.applying)
  }

  func hasSameColors(as other: WindowsTerminalProfile?) -> Bool {
    Self.colorKeys.allSatisfy { colors[$0]?.string == other?.colors[$0]?.string }
  }

  /// This profile with the settings of `node` over it. `null` gives a colour back to the scheme.
  private func applying(_ node: JSONNode) -> WindowsTerminalProfile {
    var profile = self
    profile.name = node["name"]?.string
    if let scheme = node["colorScheme"], !scheme.isNull {
      profile.schemes = [scheme, scheme["dark"], scheme["light"]].compactMap { $0?.string }
    }
    for key in Self.colorKeys {
      if let value = node[key] { profile.colors[key] = value.isNull ? nil : value }
    }
    return profile
  }
}
