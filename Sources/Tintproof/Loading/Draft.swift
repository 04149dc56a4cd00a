import TintproofSystem

/// A file as far as it could be loaded. Even with errors, some of its colours may be worth judging.
struct Draft {
  private(set) var result: LoadResult
  /// Set if the file is sound but for aliases, which a child's palette may supply.
  private(set) var base: Theme?
  private var judged: Theme?
  private var unknownRoles: [(side: Appearance, role: ColorRole)] = []

  init(_ result: LoadResult) {
    self.result = result
    (base, judged) = (result.theme, result.theme)
  }

  init(_ error: FileError) {
    let finding = Finding(error)
    self.init(
      LoadResult(path: error.path, findings: [finding], isUnavailable: finding.code == .file))
  }

  /// - Parameter findParent: Given `extends`, returns the theme to extend; nil for the root theme.
  init(
    bytes: [UInt8], path: String, isBuiltIn: Bool = false,
    findParent: (String?) throws(ExtendsError) -> Theme?
  ) {
    var reader = ThemeReader(path: path, bytes: bytes)
    let defaultID = Path.stem(of: path).withVisibleControls
    guard reader.readHeader() else {
      self.init(LoadResult(path: path, id: defaultID, findings: reader.problems.findings))
      return
    }
    let extends = reader.declaration.extends
    var parent: Theme?
    var isOrphan = false
    do {
      parent = try findParent(extends?.value)
    } catch {
      reader.problems.error(
        error.code, error.message, at: extends?.range ?? reader.declaration.start, help: error.help,
        suggestion: error.suggestion)
      isOrphan = true
    }
    reader.readBody(inheriting: parent?.declaredTones ?? [])
    // Without the parent's palette, every alias would look broken.
    guard !isOrphan else {
      let id = reader.declaration.id?.value ?? defaultID
      self.init(LoadResult(path: path, id: id, findings: reader.problems.findings))
      return
    }

    var merger = ThemeMerger(reader, over: parent)
    let theme = merger.theme(defaultID: defaultID, isBuiltIn: isBuiltIn)
    self.init(LoadResult(path: path, id: theme.id, findings: merger.problems.findings))
    base = merger.problems.hasErrors(besides: .alias) ? nil : theme
    judged = reader.canBeJudged ? theme : nil
    unknownRoles = merger.unknownRoles
    guard !merger.problems.hasErrors else { return }
    result.theme = theme
    if !result.findings.isEmpty { result.theme?.provenance.warnings = result.findings }
  }

  /// The result with the validator's findings, but for those that rest on a colour that is unknown.
  func judge(with validator: ThemeValidator) -> LoadResult {
    guard var theme = judged else { return result }
    theme.provenance.warnings = []
    let report = validator.validate(theme)
    var result = result
    result.findings += report.findings.filter { !restsOnUnknownRole($0) }
    if unknownRoles.isEmpty {
      (result.checkedPairs, result.passingPairs) = (report.checkedPairs, report.passingPairs)
    }
    return result
  }

  private func restsOnUnknownRole(_ finding: Finding) -> Bool {
    unknownRoles.contains { side, unknown in
      guard finding.severity == .error else { return true }
      let roles = [finding.foreground, finding.background].flatMap { [$0, $0?.source] }
      return side == finding.appearance
        && (roles.contains(unknown) || Surface.all.contains { $0.role == unknown })
    }
  }
}

extension Finding {
  package init(_ error: FileError) {
    let isLimit = if case .tooLarge = error.cause { true } else { false }
    self.init(
      severity: .error, code: isLimit ? .limit : .file,
      message: "cannot read \(error.path): \(error.reason)")
  }
}

extension Theme {
  /// The tones beyond the six that either side has, or that the theme's file declares.
  var declaredTones: [Tone] {
    var tones = provenance.lineage?.declaration.tones ?? []
    for tone in (light.tones + dark.tones) where !tone.isBuiltIn && !tones.contains(tone) {
      tones.append(tone)
    }
    return tones
  }
}
