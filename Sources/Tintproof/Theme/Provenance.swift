/// What the loader knows of a theme's file, kept so that findings can point into it.
///
/// All values are equal, because where a theme came from is no part of what it is.
package struct Provenance: Sendable, Hashable {
  /// Finds the value of a role in the theme's own file. It is called only for a finding, so a
  /// passing theme pays nothing for positions.
  var locate: @Sendable (Appearance, ColorRole) -> FileLocation? = { _, _ in nil }
  /// The place to blame when no role is at fault: the file's `level` key, or else its start.
  var locateFile: @Sendable () -> FileLocation? = { nil }
  /// Warnings from loading, such as a file that sets no token. The validator reports them too.
  var warnings: [Finding] = []
  /// The files themselves, for themes that extend this one and for saving.
  var lineage: Lineage?
  /// Whether the colours come from the terminal, in place of a file.
  var isTerminals: Bool = false

  package init() {}

  package static func == (left: Provenance, right: Provenance) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}
