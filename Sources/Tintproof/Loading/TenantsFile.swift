import TintproofJSON
import TintproofSystem

/// A folder's `tenants.json`, which maps each tenant to the id of its theme.
struct TenantsFile {
  static let name: String = "tenants.json"

  var result: LoadResult
  /// The valid entries.
  var themeIDs: [String: String] = [:]

  static func isTenantsFile(_ path: String) -> Bool { Path.name(of: path) == name }
}

extension ThemeLoader {
  func checkTenants(at path: String) -> TenantsFile {
    let document: JSONDocument
    do {
      document = JSONDocument(bytes: try storage.readTheme(at: path))
    } catch {
      return TenantsFile(result: Draft(error).result)
    }
    var problems = FindingCollector(path: path, document: document)
    let example = #"for example { "acme": "forest" }"#
    if let root = document.root, root.members == nil {
      problems.error(
        .invalidValue, "tenants must be an object, not \(root.kind)", at: root.range, help: example)
    }
    var themeIDs: [String: String] = [:]
    let home = Path.folder(of: path)
    func isKnown(_ id: String) -> Bool {
      registry[id] != nil || ([home] + folders).contains { index.path(ofID: id, in: $0) != nil }
    }
    for member in document.root?.members ?? []
    where member.isIgnored && member.value.string.map(isKnown) == true {
      problems.warning(
        .unchecked, "the tenant \(member.key.quotedForMessage) is ignored", at: member.keyRange,
        help: #"a key that starts with "x-" or "$" is not a tenant; rename it"#)
    }
    for member in problems.distinct(document.root?.members ?? []) where !member.value.isNull {
      guard let id = member.value.string?.trimmed else {
        problems.error(
          .invalidValue, "a tenant's theme must be an id in quotes, not \(member.value.kind)",
          at: member.value.range, help: example)
        continue
      }
      if isKnown(id) {
        if themeIDs.updateValue(id, forKey: member.key.trimmed) != nil {
          problems.warning(
            .duplicate, "\(member.key.quotedForMessage) replaces an earlier tenant",
            at: member.keyRange, help: "the two differ only in spaces; keep one")
        }
        continue
      }
      lazy var missing = Finding.notFound("theme", id, among: knownIDs(alsoIn: home))
      problems.error(
        .notFound, "\(missing.message) for the tenant \(member.key.quotedForMessage)",
        at: member.value.range, help: missing.help, suggestion: missing.suggestion)
    }
    return TenantsFile(
      result: LoadResult(path: path, findings: problems.findings), themeIDs: themeIDs)
  }

  /// The id of each tenant's theme, for the valid entries of one file.
  package func themeIDs(inTenantsFile path: String) -> [String: String] {
    checkTenants(at: path).themeIDs
  }

  /// The tenants of the folders' tenants files.
  package var tenants: [String] { tenantsFiles.flatMap { $0.themeIDs.keys.sorted() } }

  private var tenantsFiles: [TenantsFile] {
    folders.map { Path.join($0, TenantsFile.name) }.filter(storage.hasEntry)
      .map(checkTenants)
  }

  /// If the tenant is not found and a tenants file has errors, those are the likelier cause.
  func themeID(forTenant tenant: String) throws(ValidationReport) -> String {
    let files = tenantsFiles
    let tables = files.map(\.themeIDs) + [registry.tenants]
    if let id = tables.compactMap({ $0[tenant] }).first { return id }
    let missing = Finding.notFound("tenant", tenant, among: tables.flatMap { $0.keys.sorted() })
    throw ValidationReport(findings: files.flatMap(\.result.findings) + [missing])
  }
}

extension ThemeLoader {
  /// The folders' tenants files that cannot be read or are ambiguous, so that any tenant may get
  /// the wrong theme.
  package var damagedTenantsFiles: [LoadResult] {
    tenantsFiles.map(\.result).filter { result in
      result.report.errors.contains { [.file, .limit, .syntax, .duplicate].contains($0.code) }
    }
  }

  /// The rejected themes among those that the tenants of a folder or a tenants file use, without
  /// those that are checked with the folder.
  package func rejectedThemes(ofTenantsIn path: String) -> [LoadResult] {
    let isFolder = storage.kind(at: path) == .folder
    guard isFolder || TenantsFile.isTenantsFile(path) else { return [] }
    let folder = isFolder ? path : Path.folder(of: path)
    let ids = Set(checkTenants(at: Path.join(folder, TenantsFile.name)).themeIDs.values).sorted()
    let results: [LoadResult?] = ids.concurrentMap { id in
      guard let own = index.path(ofID: id, in: folder) else { return check(.named(id)) }
      return isFolder && !Path.name(of: own).hasPrefix(".") ? nil : checkListedFile(own)
    }
    return results.compactMap(\.self).filter { $0.status != .accepted }
  }

  /// Validates a folder's `tenants.json`, and once each theme that it names, on all cores.
  package func checkTenantThemes(in folder: String)
    -> (file: LoadResult, themes: [(tenants: [String], result: LoadResult)])
  {
    let file = checkTenants(at: Path.join(folder, TenantsFile.name))
    let groups = Dictionary(grouping: file.themeIDs) { $0.value }.sorted { $0.key < $1.key }
    let themes = groups.concurrentMap { id, entries in
      let own = index.path(ofID: id, in: folder).map(checkListedFile)
      return (tenants: entries.map(\.key).sorted(), result: own ?? check(.named(id)))
    }
    return (file.result, themes)
  }
}
