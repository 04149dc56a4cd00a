import Tintproof
import TintproofSystem
import TintproofThemeLog

extension Workspace {
  /// How long a file may look broken before it is believed: an editor may be halfway through it.
  private static let grace: Duration = .milliseconds(140)

  /// Whether the file changed while there were unsaved edits, so that neither replaced the other.
  package var hasChangedOnDisk: Bool {
    diskBytes != nil && diskBytes != baseline && (isDirty || diskProblem == nil)
  }

  /// Takes the disk's version as one undoable step. One that does not load is not taken.
  package func reloadFromDisk() {
    lookAtDisk(isPatient: false, droppingEdits: true)
  }

  var watchedPaths: Set<String> {
    let files = loader.consultedPaths.union([path].compactMap(\.self)).union(brokenPaths)
    // A parent that is missing may come back under any name, since a file can give its own id.
    return diskProblem?.code == .extends ? files.union(files.map(Path.folder)) : files
  }

  /// Brings in what has changed in the file and in those that it extends.
  func lookAtDisk(isPatient: Bool = true, droppingEdits: Bool = false) {
    guard let document, watcher != nil else { return }
    secondLook?.cancel()
    let fresh = freshLoader(for: document)
    var (disk, problem) = readDisk(with: fresh)
    let takesDisk = problem == nil && (droppingEdits || !isDirty || disk == document)
    let next = takesDisk ? disk ?? document : document
    let result = next.load(with: fresh)
    problem = problem ?? result.firstError
    if problem == nil || !isPatient {
      if let problem, problem != diskProblem {
        ThemeLog.checked(theme?.id, at: path, findings: [problem])
      }
      (diskBytes, diskProblem) = (disk?.bytes, problem)
      brokenPaths = problem == nil ? [] : fresh.consultedPaths
    } else {
      secondLook = Task { [weak self] in
        try await Task.sleep(for: Self.grace)
        try Task.checkCancellation()
        self?.lookAtDisk(isPatient: false)
      }
    }
    if let loaded = result.theme {
      loader = fresh
      if takesDisk, let disk { baseline = disk.bytes }
      if next != document { history.record(from: document, to: next, continuing: nil) }
      // With nothing new, the store is left alone: the person may be looking at another theme.
      let isNew = next != document || loaded != theme
      if isNew || !loaded.paletteColors.elementsEqual(theme?.paletteColors ?? [], by: ==) {
        show(next, loaded: result)
        ThemeLog.checked(loaded.id, at: path, findings: findings)
      } else if !isDirty {
        keepForRecovery()
      }
    }
    watcher?.watch(watchedPaths)
  }

  private func readDisk(with loader: ThemeLoader) -> (ThemeDocument?, Finding?) {
    guard let path else { return (nil, nil) }
    do {
      let disk = try ThemeDocument(contentsOfFile: path)
      return (disk, disk.load(with: loader).firstError)
    } catch {
      return (nil, Finding(error))
    }
  }
}
