import TintproofJSON
import TintproofSystem

/// The last good envelope for each tenant of a remote. Callers must verify an entry before they use
/// it.
package struct ThemeCache: Sendable {
  struct Entry: Hashable {
    let envelope: Envelope
    /// The URL that the envelope came from. The ETag is valid only for this URL.
    let url: String
    let entityTag: String?
  }

  private static let version: Int = 1

  private let folder: String?

  package init(remote: Remote, environment: ProcessEnvironment) {
    folder = environment.cacheFolder.map { Path.join($0, "tintproof/remotes/\(remote.name)") }
  }

  /// When a tenant was last synced, in seconds since 1970.
  package func syncTime(ofTenant tenant: String) -> Double? {
    (try? path(of: tenant)).flatMap(FileStamp.init)?.changed
  }

  package var tenants: [String] {
    (folder.flatMap { try? Folder.names(in: $0) } ?? []).filter { $0.hasSuffix(".json") }
      .map(Path.stem)
  }

  package func removeAll() {
    if let folder { Folder.discard(folder) }
  }

  /// The tenant's entry, or nil if it is missing or damaged.
  func entry(ofTenant tenant: String) throws(RemoteError) -> Entry? {
    let path = try path(of: tenant)
    let root: JSONNode?
    do {
      root = JSONDocument(bytes: try File.read(path, limit: 1 << 25, regularOnly: true)).root
    } catch {
      if error.isMissing { return nil }
      throw RemoteError(.file, "cannot read \(error)")
    }
    guard root?["version"]?.number == Double(Self.version), let url = root?["url"]?.string,
      let envelope = try? Envelope(root?["envelope"])
    else { return nil }
    let tag = root?["etag"]?.string.flatMap { $0.isVisibleASCII ? $0 : nil }
    return Entry(envelope: envelope, url: url, entityTag: tag)
  }

  /// Stores `entry`, unless `check` throws. A lock is held across both steps, so other syncs wait.
  func store(_ entry: Entry, ofTenant tenant: String, after check: () throws -> Void) throws {
    let path = try path(of: tenant)
    let json = JSONValue(omittingNil: [
      "version": .integer(Self.version), "url": .string(entry.url),
      "etag": entry.entityTag.map(JSONValue.string), "envelope": entry.envelope.json,
    ])
    do {
      try Folder.create(Path.folder(of: path))
      try Folder.withLock(on: Path.folder(of: path)) {
        try check()
        try File.write((json.text() + "\n").utf8, to: path)
      }
    } catch let error as FileError {
      throw RemoteError(.file, "cannot write \(error)")
    }
  }

  private func path(of tenant: String) throws(RemoteError) -> String {
    guard let folder else {
      throw RemoteError(
        .file, "there is nowhere to keep themes", help: "set HOME or XDG_CACHE_HOME")
    }
    return Path.join(folder, try Envelope.fileName(ofTenant: tenant))
  }
}
