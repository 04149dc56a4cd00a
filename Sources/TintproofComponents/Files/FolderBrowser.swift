import Observation
import Tintproof

/// The state of a ``FilePicker``: which folder it shows, what was typed, and the work in progress.
@MainActor
@Observable
final class FolderBrowser {
  enum Contents {
    case loading
    case listed(FolderListing)
    case failed(any Error)
  }

  /// One line of the list.
  enum Row: Equatable {
    case thisFolder
    case parent
    /// An entry, by its index in the listing.
    case entry(Int)
  }

  /// What the view was given in its last frame.
  struct Setup {
    let source: FileSource
    let rules: FileRules
    let onChoose: @MainActor (String) -> Void
  }

  private(set) var folder: FolderPath = .root
  private(set) var contents: Contents = .loading
  private(set) var query: String = ""
  private(set) var showsHidden: Bool = false
  /// Why the last choice was refused.
  private(set) var refusal: Phrase?
  /// The indexes of the entries that are shown.
  private(set) var matches: [Int] = []
  private var highlight: Int = 0
  /// Whether the source has yet to confirm a choice.
  private(set) var isChecking: Bool = false
  /// The path that was last reported to the app.
  var chosen: FolderPath?

  @ObservationIgnored var setup: Setup?
  /// How many rows the list has room for.
  @ObservationIgnored var pageHeight: Int = 1
  @ObservationIgnored private var reading: Task<Void, Never>?
  @ObservationIgnored private var checking: Task<Void, Never>?

  deinit {
    reading?.cancel()
    checking?.cancel()
  }

  var listing: FolderListing? {
    if case .listed(let listing) = contents { listing } else { nil }
  }

  // MARK: Rows

  var rowCount: Int { leadingRows.count + matches.count }

  var selectedRow: Int? { rowCount > 0 ? min(highlight, rowCount - 1) : nil }

  func row(at index: Int) -> Row {
    let leading = leadingRows
    return index < leading.count ? leading[index] : .entry(matches[index - leading.count])
  }

  func select(_ index: Int) {
    highlight = index
    refusal = nil
  }

  func move(by distance: Int) {
    if let selectedRow { select(min(max(selectedRow + distance, 0), rowCount - 1)) }
  }

  private var leadingRows: [Row] {
    if case .loading = contents { return [] }
    guard query.isEmpty else { return [] }
    let choosesThis = setup?.rules.target == .folder && listing != nil
    return (choosesThis ? [.thisFolder] : []) + (folder == .root ? [] : [.parent])
  }

  private var selectedEntry: FileEntry? {
    guard let selectedRow, case .entry(let index) = row(at: selectedRow) else { return nil }
    return listing?.entries[index]
  }

  /// Finds the rows again, and highlights the entry called `name`, or else the best first choice.
  private func search(selecting name: String? = nil) {
    matches = listing?.matches(for: query, includingHidden: showsHidden) ?? []
    let leading = leadingRows
    if let name, let entries = listing?.entries,
      let position = matches.firstIndex(where: { entries[$0].name == name })
    {
      highlight = leading.count + position
    } else {
      highlight = leading.first == .thisFolder ? 0 : leading.count
    }
  }

  // MARK: Moving

  /// Takes the text of the field. All that comes before its last slash is a folder to go to.
  func type(_ text: String) {
    let scalars = text.unicodeScalars
    if let slash = scalars.lastIndex(of: "/") {
      open(following(String(scalars[...slash])), query: String(scalars[slash...].dropFirst()))
    } else {
      cancelCheck()
      refusal = nil
      query = text
      search()
    }
  }

  func showHidden(_ isOn: Bool) {
    let name = selectedEntry?.name
    showsHidden = isOn
    search(selecting: name)
  }

  func reload() { open(folder, query: query, selecting: selectedEntry?.name) }

  /// Goes to the nearest folder above that still exists.
  func goUp() {
    guard folder != .root else { return }
    open(folder.parent, selecting: folder.name, skipsMissing: true)
  }

  /// Opens the highlighted entry if it is a folder.
  func goIn() {
    if let entry = selectedEntry, entry.kind == .folder { open(folder.appending(entry.name)) }
  }

  func open(
    _ path: FolderPath, query: String = "", selecting name: String? = nil,
    skipsMissing: Bool = false
  ) {
    guard let setup else { return }
    reading?.cancel()
    cancelCheck()
    folder = path
    self.query = query
    refusal = nil
    contents = .loading
    matches = []
    if let entries = setup.source.immediateEntries {
      let result = Result { FolderListing(try entries(path.text).filter(setup.rules.lists)) }
      return show(result, selecting: name, skipsMissing: skipsMissing)
    }
    reading = Task { [weak self, source = setup.source, rules = setup.rules] in
      let result = await Self.read(path, from: source, rules: rules)
      if !Task.isCancelled { self?.show(result, selecting: name, skipsMissing: skipsMissing) }
    }
  }

  @concurrent
  private nonisolated static func read(
    _ path: FolderPath, from source: FileSource, rules: FileRules
  )
    async -> Result<FolderListing, any Error>
  {
    do {
      let entries = try await source.entries(path.text)
      try Task.checkCancellation()
      return .success(FolderListing(entries.filter(rules.lists)))
    } catch {
      return .failure(error)
    }
  }

  private func show(
    _ result: Result<FolderListing, any Error>, selecting name: String?, skipsMissing: Bool
  ) {
    switch result {
    case .success(let listing): contents = .listed(listing)
    case .failure(let error):
      let isMissing = [.notFound, .notAFolder].contains(error as? FileSourceError)
      if skipsMissing, isMissing, folder != .root { return goUp() }
      contents = .failed(error)
    }
    search(selecting: name)
  }

  private func following(_ typed: String) -> FolderPath {
    folder.following(typed, home: setup?.source.home ?? .root)
  }

  // MARK: Choosing

  /// Does what Enter does. A name that has no row is tried as it was typed, so that nobody has to
  /// wait for a slow folder.
  func submit() {
    if [".", "..", "~"].contains(query) { return open(following(query)) }
    if let selectedRow { return activate(selectedRow) }
    if !query.isEmpty {
      check(following(query))
    } else if case .loading = contents, setup?.rules.target == .folder {
      check(folder)
    }
  }

  /// Chooses the file, or opens the folder, that a whole name or path leads to.
  func go(to typed: String) {
    let path = following(typed)
    refusal = nil
    if path == folder && setup?.rules.target == .file { open(path) } else { check(path) }
  }

  func activate(_ index: Int) {
    select(index)
    switch row(at: index) {
    case .parent: goUp()
    case .thisFolder: check(folder)
    case .entry:
      guard let entry = selectedEntry else { return }
      if entry.kind == .folder { goIn() } else { check(folder.appending(entry.name)) }
    }
  }

  /// Asks what is at `path` now, because it may have changed since the folder was listed.
  private func check(_ path: FolderPath) {
    guard let source = setup?.source else { return }
    cancelCheck()
    if let entries = source.immediateEntries {
      return choose(
        path, Result { try FileSource.kind(at: path, among: entries(path.parent.text)) })
    }
    isChecking = true
    checking = Task { [weak self] in
      let kind: Result<FileEntry.Kind, any Error>
      do { kind = .success(try await source.kind(at: path)) } catch { kind = .failure(error) }
      if !Task.isCancelled { self?.choose(path, kind) }
    }
  }

  private func cancelCheck() {
    checking?.cancel()
    isChecking = false
  }

  private func accept(_ path: FolderPath) {
    chosen = path
    setup?.onChoose(path.text)
  }

  private func choose(_ path: FolderPath, _ kind: Result<FileEntry.Kind, any Error>) {
    isChecking = false
    guard let setup else { return }
    switch kind {
    case .success(.folder) where path == folder: accept(path)
    case .success(.folder): open(path)
    case .success(.brokenLink): refusal = .linkLeadsNowhere
    case .success where setup.rules.target == .folder || path == folder: refusal = .notAFolder
    case .success where !setup.rules.allows(fileNamed: path.name ?? ""):
      refusal = .wrongEnding.with("endings", setup.rules.endings.joined(separator: ", "))
    case .success: accept(path)
    case .failure(let error):
      // The list was wrong about this name, so it may be wrong about others.
      if selectedRow != nil { reload() }
      let isMissing = error as? FileSourceError == .notFound
      refusal =
        isMissing ? .nameNotFound.with("name", (path.name ?? "/").shownAsName) : .reason(for: error)
    }
  }
}
