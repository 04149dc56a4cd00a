import TintproofSystem

extension ThemeLoader {
  /// Judges a folder's `tenants.json`, and once each theme that it names, on all cores.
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
