import TintproofFoundation
import TintproofSystem

/// The folder that a web server serves. Its contents are read once, before publishing.
package struct SiteFolder: Sendable {
  private let path: String
  /// The serial of each tenant's file; nil for a file that is not an envelope.
  private let serials: [String: Int?]

  /// - Throws: If the folder exists and cannot be listed, since its serials are then unknown.
  package init(path: String) throws(RemoteError) {
    var names: [String] = []
    do {
      names = try Folder.names(in: path).filter { $0.hasSuffix(".json") }
    } catch {
      guard error.isMissing else { throw RemoteError(.file, "cannot read \(error)") }
    }
    let found: [Int?] = names.concurrentMap { name in
      let bytes = try? File.read(Path.join(path, name), limit: 1 << 22, regularOnly: true)
      return try? Payload(text: Envelope(bytes: bytes ?? []).payload).serial
    }
    self.path = path
    serials = Dictionary(zip(names.map(Path.stem), found)) { first, _ in first }
  }

  /// The tenants that have an envelope here.
  package var tenants: [String] { serials.filter { $0.value != nil }.keys.sorted() }

  /// Throws if publishing would overwrite a file that is not an envelope, or would lower a serial,
  /// which clients reject.
  package func checkReplacing(_ tenants: [String], serial: Int) throws(RemoteError) {
    for tenant in tenants {
      guard let existing = serials[tenant] else { continue }
      let file = try file(of: tenant)
      guard let existing else {
        throw RemoteError(
          .file, "\(file) is in the way, and is not a published theme",
          help: "publish to a folder of its own")
      }
      guard existing <= serial else {
        throw RemoteError(
          .invalidInput, "\(file) has the serial \(existing), so clients would reject \(serial)",
          help: "give a --serial above \(existing)")
      }
    }
  }

  /// Writes each file atomically, so the folder can be served during the write.
  package func write(_ envelopes: [String: String]) async throws {
    let files = try envelopes.map { (path: try file(of: $0.key), text: $0.value) }
    // Wait for the next second. Servers compute an ETag from a file's size and its time in seconds,
    // so they would miss a second change within one second. The extra 20 ms allow for the file
    // system's coarse clock.
    if let last = files.compactMap({ FileStamp(path: $0.path)?.changed }).max() {
      let wait = last.rounded(.down) + 1.02 - Date().timeIntervalSince1970
      if wait > 0 { try await Task.sleep(for: .seconds(min(wait, 1.02))) }
    }
    do {
      try Folder.create(path)
      for file in files { try File.write(file.text.utf8, to: file.path, durably: false) }
    } catch {
      throw RemoteError(.file, "cannot write \(error)")
    }
  }

  package func file(of tenant: String) throws(RemoteError) -> String {
    Path.join(path, try Envelope.fileName(ofTenant: tenant))
  }
}
