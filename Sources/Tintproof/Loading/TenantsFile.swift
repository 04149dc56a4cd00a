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
      document = JSONDocument(
        bytes: try File.read(path, limit: ThemeFile.sizeLimit, regularOnly: true))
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
    for member in problems.distinct(document.root?.members ?? []) where !member.value.isNull {
      guard let id = member.value.string?.trimmed else {
        problems.error(
          .invalidValue, "a tenant's theme must be an id in quotes, not \(member.value.kind)",
          at: member.value.range, help: example)
        continue
      }
      if registry[id] != nil
        || ([home] + folders).contains(where: { index.path(ofID: id, in: $0) != nil })
      {
        themeIDs[member.key.trimmed] = id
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

  /// The tenants of the folders' tenants files.
  package var tenants: [String] { tenantsFiles.flatMap { $0.themeIDs.keys.sorted() } }

  private var tenantsFiles: [TenantsFile] {
    folders.map { Path.join($0, TenantsFile.name) }.filter { File.kind(at: $0) != nil }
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
