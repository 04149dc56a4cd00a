import TintproofSystem

/// The themes that an app offers, and the theme of each tenant. Every theme in it is readable.
///
/// ```swift
/// var registry = ThemeRegistry()
/// try registry.register(Theme(contentsOfFile: "acme.json"))
/// try registry.assign(themeID: "acme", toTenant: "acme-corp")
/// ```
public struct ThemeRegistry: Hashable, Sendable {
  /// The ids of the built-in themes, then those of the others in the order they were registered.
  public private(set) var ids: [String] = Theme.builtInIDs
  /// The id of each tenant's theme.
  public private(set) var tenants: [String: String] = [:]
  /// Built-in themes are not kept here, so that each is loaded only if it is used.
  private var registered: [String: Theme] = [:]

  /// Creates a registry with the built-in themes.
  public init() {}

  /// Every theme, in the order of ``ids``.
  public var themes: [Theme] { ids.compactMap { self[$0] } }

  /// The theme with an id, which may be in any case and have `_` for `-`.
  public subscript(id: String) -> Theme? {
    func exact(_ id: String) -> Theme? { registered[id] ?? Theme.builtIn(id: id) }
    return exact(id) ?? Spelling.match(id, in: ids).flatMap(exact)
  }

  /// The theme with an id.
  ///
  /// - Throws: A report that suggests an id.
  public func theme(id: String) throws(ValidationReport) -> Theme {
    if let theme = self[id] { return theme }
    throw ValidationReport(findings: [.notFound("theme", id, among: ids)])
  }

  /// The theme of a tenant.
  ///
  /// - Throws: A report that suggests a tenant.
  public func theme(forTenant tenant: String) throws(ValidationReport) -> Theme {
    if let id = tenants[tenant] { return try theme(id: id) }
    throw ValidationReport(findings: [.notFound("tenant", tenant, among: tenants.keys.sorted())])
  }

  /// Validates a theme and adds it, in place of any with the same id.
  ///
  /// - Throws: The findings, if the theme is rejected. Nothing changes then.
  public mutating func register(_ theme: Theme) throws(ValidationReport) {
    guard Theme.isValid(id: theme.id) else {
      let message = "id must be \(Theme.idRule), not \(theme.id.quotedForMessage)"
      throw ValidationReport(findings: [
        Finding(severity: .error, code: .invalidValue, message: message)
      ])
    }
    let report = ThemeValidator().validate(theme)
    guard report.isValid else { throw report }
    insert(theme)
  }

  /// Gives a tenant a registered theme.
  ///
  /// - Throws: A report, if no theme has the id.
  public mutating func assign(themeID: String, toTenant tenant: String) throws(ValidationReport) {
    tenants[tenant] = try theme(id: themeID).id
  }

  /// Registers each accepted theme in a folder, and the tenants in its `tenants.json`. A bad file
  /// does not keep the others out.
  ///
  /// - Returns: The findings of all the files. An error means that something was left out.
  public mutating func addThemes(in folder: String) -> [Finding] {
    let loader = ThemeLoader(registry: self)
    let results = loader.checkThemes(in: folder) { $0 }
    for result in results where !result.findings.contains(where: { $0.code == .duplicate }) {
      if let theme = try? result.acceptedTheme() { insert(theme) }
    }
    let path = Path.join(folder, TenantsFile.name)
    guard File.hasEntry(at: path) else { return results.flatMap(\.findings) }
    let file = loader.checkTenants(at: path)
    for (tenant, id) in file.themeIDs {
      // The id may also be the name of a file whose `id` key is different.
      let theme =
        self[id]
        ?? loader.index.path(ofID: id, in: folder).flatMap { path in
          try? results.first { $0.path == path }?.acceptedTheme()
        }
      if let theme { tenants[tenant] = theme.id }
    }
    return results.flatMap(\.findings) + file.result.findings
  }

  /// Removes the themes that were loaded from a file, so that a newer version of that file cannot
  /// extend the older one.
  package mutating func removeThemes(loadedFrom path: String) {
    guard let file = Path.canonical(path) else { return }
    registered = registered.filter { $0.value.document.flatMap { Path.canonical($0.path) } != file }
    ids.removeAll { registered[$0] == nil && !Theme.builtInIDs.contains($0) }
  }

  private mutating func insert(_ theme: Theme) {
    let isNew = registered.updateValue(theme, forKey: theme.id) == nil
    if isNew, !Theme.builtInIDs.contains(theme.id) { ids.append(theme.id) }
  }
}
