import Tintproof
import TintproofJSON

/// Reads a Windows Terminal scheme, a list of them, or the `schemes` of a settings or fragment
/// file.
enum WindowsTerminalReader: FormatReader {
  private static let listLimit: Int = 100

  static func recognizes(_ source: ImportSource) -> Bool {
    guard let root = source.json else { return false }
    return root["schemes"]?.elements != nil || root["defaultProfile"]?.string != nil
      || root["profiles"]?["list"]?.elements != nil
      || root["profiles"]?["defaults"]?["background"] != nil
      || (root.elements ?? [root]).contains { scheme in
        scheme.members?.count ?? 0 >= 8
          && SchemeSlot.all.count { value(of: $0, in: scheme)?.string != nil } >= 8
          && ["background", "brightBlack"].contains { scheme[$0] != nil }
      }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let root = try source.requireJSON()
    let isSettings = ["schemes", "profiles", "defaultProfile"].contains { root[$0] != nil }
    let all = isSettings ? root["schemes"]?.elements ?? [] : root.elements ?? [root]
    let schemes = all.filter { $0.members != nil }
    let profiles = try WindowsTerminalProfile.all(in: root)
    // Campbell is built in, and is what the defaults of this reader are.
    let isOnCampbell =
      schemes.isEmpty
      && profiles.first.map { $0.schemes == ["Campbell"] && !$0.colors.isEmpty } == true
    let chosen = isOnCampbell ? nil : try choose(options.scheme, among: schemes, in: source)
    let name = chosen?["name"]?.string
    let profile = isOnCampbell ? profiles.first : profiles.first { $0.schemes.contains(name ?? "") }
    var scheme = PartialScheme(notes: notes(on: profile, among: profiles))
    for slot in SchemeSlot.all {
      let written = profile?.colors[slot.name] ?? chosen.flatMap { value(of: slot, in: $0) }
      guard let value = written, !value.isNull else { continue }
      guard let color = value.string.flatMap({ try? Color(css: $0) }) else {
        throw ImportError(
          "\(keys(of: slot)[0]) is \(value.string?.quotedForMessage ?? value.kind), not a colour",
          help: "write one such as \"#1d1f21\"", at: source.location(of: value.range),
          code: .invalidColor)
      }
      scheme.colors[slot] = color
    }
    let selection = profile?.colors["selectionBackground"] ?? chosen?["selectionBackground"]
    scheme.colors[.selection] = selection?.string.flatMap { try? Color(css: $0) }
    return try scheme.readResult(by: .windowsTerminal, path: source.path, name: name)
  }

  private static func notes(
    on profile: WindowsTerminalProfile?, among profiles: [WindowsTerminalProfile]
  ) -> [String] {
    var notes: [String] = []
    if let profile, !profile.colors.isEmpty {
      let keys = profile.colors.keys.sorted().joined(separator: ", ")
      notes.append("took \(keys) from \(profile.title), whose colours replace the scheme's")
    }
    let others = profiles.filter { !$0.colors.isEmpty && !$0.hasSameColors(as: profile) }
    if let other = others.first {
      let more = others.count > 1 ? " and \(others.count - 1) more" : ""
      notes.append("the colours of \(other.title)\(more) were not read")
    }
    return notes
  }

  private static func choose(_ wanted: String?, among schemes: [JSONNode], in source: ImportSource)
    throws(ImportError) -> JSONNode
  {
    guard !schemes.isEmpty else {
      throw ImportError(
        "\(source.path) is a Windows Terminal settings file with no colour scheme in it",
        help: "the built-in schemes are in Windows Terminal's defaults.json")
    }
    let names = schemes.enumerated().map { $1["name"]?.string ?? String($0 + 1) }
    guard let wanted else {
      guard schemes.count > 1 else { return schemes[0] }
      let list = names.prefix(listLimit).map(\.quotedForMessage).joined(separator: ", ")
      throw ImportError(
        "\(source.path) has \(names.count) schemes: \(list)\(names.count > listLimit ? ", …" : "")",
        help: "choose one with \"tintproof import --scheme NAME\"")
    }
    guard let index = names.lastIndex(of: Spelling.match(wanted, in: names) ?? wanted) else {
      throw ImportError(.notFound("scheme", wanted, among: names))
    }
    return schemes[names.lastIndex(of: wanted) ?? index]
  }

  private static func value(of slot: SchemeSlot, in scheme: JSONNode) -> JSONNode? {
    keys(of: slot).lazy.compactMap { scheme[$0] }.first
  }

  /// The keys for a slot. Windows Terminal's name for magenta is "purple", but it accepts both.
  private static func keys(of slot: SchemeSlot) -> [String] {
    guard case .ansi(let index) = slot else { return [slot.name] }
    let hues = (index % 8 == 5 ? ["purple"] : []) + [SchemeSlot.hues[index % 8]]
    return index < 8 ? hues : hues.map { "bright" + $0.prefix(1).uppercased() + $0.dropFirst() }
  }
}
