import TintproofSystem

/// Why the theme that a file extends cannot be used.
struct ExtendsError: Error {
  var code: Finding.Code = .extends
  var message: String
  var help: String?
  var suggestion: String?
}

extension ThemeLoader {
  /// The text that is asking for its parent.
  struct Child {
    let path: String
    let folder: String?
    let isFile: Bool

    var canonicalPath: String? { isFile ? Path.canonical(path) : nil }
  }

  private static let extendsLimit: Int = 16

  /// - Parameter descendants: The files whose loading led to `child`, outermost first.
  func parent(_ reference: String?, of child: Child, descendants: [Child]) throws(ExtendsError)
    -> Theme
  {
    guard let reference else { return .standard }
    let tooDeep = ExtendsError(
      code: .limit, message: "extends goes deeper than the limit of \(Self.extendsLimit) themes",
      help: "extend a theme further up, or flatten one with `tintproof resolve`")
    guard descendants.count < Self.extendsLimit else { throw tooDeep }
    let parent: Theme
    if let path = try path(for: reference, from: child) {
      parent = try load(parentAt: path, for: descendants + [child])
    } else if let registered = registry[reference] {
      parent = registered
    } else {
      let missing = Finding.notFound("theme", reference, among: knownIDs(alsoIn: child.folder))
      throw ExtendsError(
        message: missing.message, help: missing.help, suggestion: missing.suggestion)
    }
    guard parent.provenance.lineage?.depth ?? 0 < Self.extendsLimit else { throw tooDeep }
    return parent
  }

  private func path(for reference: String, from child: Child) throws(ExtendsError) -> String? {
    // A file that is a link may have its relatives beside its target.
    let isLinked = child.isFile && File.isLink(child.path)
    let homes = [child.folder, isLinked ? child.canonicalPath.map(Path.folder) : nil].compactMap(
      \.self)
    if Self.isPath(reference) || reference.contains("\\") {
      let relative = String(
        reference.map { $0 == "\\" ? "/" : $0 }.dropFirst(reference.hasPrefix("./") ? 2 : 0))
      let paths = homes.map { Path.join($0, relative) }
      consulted.withLock { $0.formUnion(paths) }
      guard let path = paths.first(where: { File.kind(at: $0) != nil }) ?? paths.first else {
        throw ExtendsError(
          message: "a theme that is not in a file cannot extend a path", help: "extend an id")
      }
      return path
    }
    consulted.withLock {
      $0.formUnion((homes + folders).map { Path.join($0, reference + ".json") })
    }
    // A person's forest.json may extend the built-in forest.
    return (homes + folders).lazy.compactMap { self.index.path(ofID: reference, in: $0) }.first {
      Path.canonical($0) != child.canonicalPath || registry[reference] == nil
    }
  }

  private func load(parentAt path: String, for descendants: [Child]) throws(ExtendsError) -> Theme {
    consulted.withLock { _ = $0.insert(path) }
    let canonical = Path.canonical(path) ?? path
    if let known = parents.withLock({ $0[canonical] }) { return known }
    if let start = descendants.firstIndex(where: { $0.canonicalPath == canonical }) {
      let names = (descendants[start...].map(\.path) + [path]).map(Path.name(of:))
      throw ExtendsError(
        message: "extends has a cycle: \(names.joined(separator: " → "))",
        help: "have one of them extend another theme, such as \"standard\"")
    }
    let bytes: [UInt8]
    do {
      bytes = try File.read(path, limit: ThemeFile.sizeLimit, regularOnly: true)
    } catch {
      throw ExtendsError(message: "cannot extend \(path): \(error.reason)")
    }

    var ancestorError: ExtendsError?
    let draft = Draft(bytes: bytes, path: path) { reference throws(ExtendsError) in
      do throws(ExtendsError) {
        let file = Child(path: path, folder: Path.folder(of: path), isFile: true)
        return try parent(reference, of: file, descendants: descendants)
      } catch {
        ancestorError = error
        throw error
      }
    }
    guard let theme = draft.base else { throw Self.error(extending: draft.result, ancestorError) }
    parents.withLock { $0[canonical] = theme }
    return theme
  }

  /// A fault further up is passed on, so that the message names the cause and not each link.
  private static func error(extending parent: LoadResult, _ ancestorError: ExtendsError?)
    -> ExtendsError
  {
    if let ancestorError {
      return ExtendsError(
        code: ancestorError.code, message: ancestorError.message,
        help: ancestorError.suggestion == nil ? ancestorError.help : "see \(parent.path)")
    }
    let first = parent.findings.first { $0.severity == .error }
    let place = first?.location?.description ?? parent.path
    return ExtendsError(
      message: "the extended theme has an error at \(place): \(first?.message ?? "")",
      help: first?.help)
  }
}
