import TintproofSystem

/// A theme file, loaded as far as possible. Some of its colours can be checked even if it has
/// errors.
///
/// It is a class, because it is large and is passed up through many calls.
final class Draft {
  private(set) var result: LoadResult
  /// If the file has errors, the theme built from its valid parts.
  private var partialTheme: Theme?
  private var canBeExtended: Bool = true
  private var canBeValidated: Bool = true
  private var unknownRoles: [(mode: Appearance, role: ColorRole)] = []

  init(_ result: LoadResult) {
    self.result = result
  }

  convenience init(_ error: FileError) {
    let finding = Finding(error)
    self.init(
      LoadResult(path: error.path, findings: [finding], isUnavailable: finding.code == .file))
  }

  /// - Parameter findParent: Given `extends`, returns the theme to extend; nil for the root theme.
  convenience init(
    bytes: [UInt8], path: String, isBuiltIn: Bool = false,
    findParent: (String?) throws(ExtendsError) -> Theme?
  ) {
    var reader = ThemeReader(path: path, bytes: bytes)
    var defaultID: String { Path.title(of: path).withVisibleControls }
    guard reader.readHeader() else {
      self.init(LoadResult(path: path, id: defaultID, findings: reader.problems.findings))
      return
    }
    let extends = reader.declaration.extends
    var parent: Theme?
    var isParentMissing = false
    do {
      parent = try findParent(extends?.value)
    } catch {
      reader.problems.error(
        error.code, error.message, at: extends?.range ?? reader.declaration.start, help: error.help,
        suggestion: error.suggestion)
      isParentMissing = true
    }
    reader.readBody(inheriting: parent?.declaredTones ?? [])
    // Without the parent's palette, every alias would look broken.
    guard !isParentMissing else {
      let id = reader.declaration.id?.value ?? defaultID
      self.init(LoadResult(path: path, id: id, findings: reader.problems.findings))
      return
    }

    var merger = ThemeMerger(reader, over: parent?.provenance.lineage)
    var theme = merger.theme(extending: parent, defaultID: defaultID, isBuiltIn: isBuiltIn)
    self.init(LoadResult(path: path, id: theme.id, findings: merger.problems.findings))
    canBeExtended = !merger.problems.hasErrors(besides: .alias)
    canBeValidated = reader.canBeValidated
    unknownRoles = merger.unknownRoles
    if merger.problems.hasErrors {
      partialTheme = theme
    } else {
      theme.provenance.warnings = result.findings
      result.theme = theme
    }
  }

  /// The theme to extend. It is set if the file's only errors are in aliases, which a child's
  /// palette may define.
  var base: Theme? { canBeExtended ? result.theme ?? partialTheme : nil }

  /// Adds the validator's findings, except those that depend on an unknown colour.
  func validate(with validator: ThemeValidator) {
    guard canBeValidated,
      let report = result.theme.map(validator.validateLoaded)
        ?? partialTheme.map(validator.validateLoaded)
    else { return }
    if unknownRoles.isEmpty {
      result.findings += report.findings
      result.checkedPairCount = report.checkedPairCount
      result.passingPairCount = report.passingPairCount
    } else {
      result.findings += report.findings.filter { !dependsOnUnknownRole($0) }
    }
  }

  private func dependsOnUnknownRole(_ finding: Finding) -> Bool {
    unknownRoles.contains { mode, unknown in
      guard finding.severity == .error else { return true }
      let roles = [finding.foreground, finding.background].flatMap { [$0, $0?.source] }
      return mode == finding.appearance
        && (roles.contains(unknown) || Surface.all.contains { $0.role == unknown })
    }
  }
}
