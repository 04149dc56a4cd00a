import Tintproof
import TintproofJSON
import TintproofSystem

/// The file that lists the `tintproof` command's remotes. Edits keep its comments and formatting.
package struct RemotesFile {
  private static let version: Int = 1
  private static let keys: [String] = ["url", "signers", "pins", "ca"]
  /// The text of a new file. The braces are on separate lines, because `JSONEditor` would keep
  /// everything that is added to `{}` on one line.
  private static let empty: String = "{\n  \"version\": \(version),\n  \"remotes\": {\n  }\n}\n"

  package let path: String

  package init(path: String) {
    self.path = path
  }

  package init(environment: ProcessEnvironment) throws(RemoteError) {
    guard let folder = environment.configFolder else {
      throw RemoteError(.file, "there is nowhere to keep remotes", help: "set HOME")
    }
    path = Path.join(folder, "tintproof/remotes.json")
  }

  package func load() throws(RemoteError) -> [Remote] {
    try remotes(in: try read())
  }

  /// Adds or replaces the remote called `name`, or removes it if `remote` is nil.
  package func set(_ remote: Remote?, named name: String) throws {
    let folder = Path.folder(of: path)
    do {
      try Folder.create(folder)
      try Folder.withLock(on: folder) {
        let bytes = try read()
        _ = try remotes(in: bytes)
        var editor = try JSONEditor(bytes: bytes)
        if let remote {
          try editor.set(Self.entry(for: remote), at: ["remotes", name])
        } else {
          try editor.remove(at: ["remotes", name])
        }
        try File.write(editor.bytes, to: path)
      }
    } catch let error as FileError {
      throw RemoteError(.file, "cannot write \(error)")
    }
  }

  private func read() throws(RemoteError) -> [UInt8] {
    do {
      let bytes = try File.read(path, limit: 1 << 20, regularOnly: true)
      return bytes.allSatisfy { $0 <= 0x20 } ? Array(Self.empty.utf8) : bytes
    } catch {
      guard error.isMissing else { throw RemoteError(.file, "cannot read \(error)") }
      return Array(Self.empty.utf8)
    }
  }

  private func remotes(in bytes: [UInt8]) throws(RemoteError) -> [Remote] {
    let document = JSONDocument(bytes: bytes)
    func fileError(_ message: String, _ help: String?, at range: Range<Int>?) -> RemoteError {
      var lines = LineFinder(document.source)
      let line = lines.line(at: range?.lowerBound ?? 0)
      return RemoteError(.file, "\(path):\(line): \(message)", help: help ?? "fix or delete it")
    }
    if let first = document.problems.first {
      throw fileError(first.message, first.help, at: first.range)
    }
    if let version = document.root?["version"], version.number ?? 0 > Double(Self.version) {
      throw fileError("a newer version wrote this file", "update Tintproof", at: version.range)
    }
    if document.root?.members?.isEmpty == true { return [] }
    guard let members = document.root?["remotes"]?.members else {
      throw fileError("\"remotes\" must be an object", nil, at: document.root?.range)
    }
    return try members.map { member throws(RemoteError) in
      do throws(RemoteError) {
        return try Self.remote(named: member.key, from: member.value)
      } catch {
        throw fileError(error.message, error.help, at: member.keyRange)
      }
    }
  }

  private static func remote(named name: String, from entry: JSONNode) throws(RemoteError) -> Remote
  {
    func texts(_ key: String) throws(RemoteError) -> [String] {
      guard let value = entry[key], !value.isNull else { return [] }
      return try (value.elements ?? [value]).map { element throws(RemoteError) in
        if let text = element.string { return text.trimmed }
        throw RemoteError(.file, "\"\(key)\" must hold text, not \(element.kind)")
      }
    }
    // Reject unknown keys, because ignoring a misspelt "pins" would turn off pinning.
    if let unknown = entry.members?.first(where: { !keys.contains($0.key) }) {
      throw RemoteError(
        .file, "unknown key \(unknown.key.quotedForMessage)",
        help: "a remote has \(keys.joined(separator: ", "))")
    }
    return try Remote(
      name: name, url: try texts("url").first ?? "", signers: try texts("signers"),
      pins: try texts("pins"), authorityFile: try texts("ca").first)
  }

  private static func entry(for remote: Remote) -> JSONValue {
    JSONValue(omittingNil: [
      "url": .string(remote.url),
      "signers": .array(remote.signers.map { .string($0.description) }),
      "pins": remote.pins.isEmpty ? nil : .array(remote.pins.map(JSONValue.string)),
      "ca": remote.authorityFile.map(JSONValue.string),
    ])
  }
}
