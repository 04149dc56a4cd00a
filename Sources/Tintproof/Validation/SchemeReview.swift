/// One side of a theme as it would be drawn, with the means to say where a fault was written.
struct SchemeReview {
  let theme: Theme
  let appearance: Appearance
  let scheme: ColorScheme

  private static let builtInPairs: [ColorPair] = ColorPair.checked()

  init(_ theme: Theme, appearance: Appearance, level: ContrastLevel) {
    self.theme = theme
    self.appearance = appearance
    scheme = theme[appearance].adapted(to: level)
  }

  var level: ContrastLevel { scheme.level }

  var checkedPairs: [ColorPair] {
    scheme.declaredTones.isEmpty ? Self.builtInPairs : ColorPair.checked(tones: scheme.tones)
  }

  func passes(_ pair: ColorPair) -> Bool {
    scheme.contrast(of: pair) >= pair.requiredRatio(at: level) ?? 0
  }

  /// The first suspect that this theme wrote, which is the one that its author can change.
  func culprit(among suspects: [ColorRole]) -> ColorRole? {
    suspects.first {
      scheme.entries[scheme.slot(of: $0)].isEdited && scheme.origin(of: $0) == .written
    }
      ?? suspects.first { scheme.origin(of: $0) == .written }
  }

  /// Where the culprit was written. With none, the fault came with the parent or with the level.
  func location(blaming suspects: [ColorRole]) -> FileLocation? {
    guard let role = culprit(among: suspects) else {
      // An inherited role may still owe its colour to this file's palette.
      return suspects.compactMap { theme.provenance.locate(appearance, $0) }.first
        ?? theme.provenance.locateFile()
    }
    let isAsLoaded = !scheme.entries[scheme.slot(of: role)].isEdited
    return isAsLoaded ? theme.provenance.locate(appearance, role) : nil
  }

  /// Ends a message: `in light; AA needs 4.5:1`.
  func demand(_ ratio: Double) -> String {
    "in \(appearance.rawValue); \(level.demand(ratio))"
  }
}
