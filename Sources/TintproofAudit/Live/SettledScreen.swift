import TintproofViews

/// A screen of a running program, once it had stopped changing.
package struct SettledScreen: Sendable {
  /// The key or the script's step that led to it, as the user wrote it. Nil for the first screen.
  package let cause: String?
  /// The screen with the colours that the program asked for, and no palette applied.
  package let frame: Frame
  /// The entries of the tally that first appeared since the screen before.
  package let newEntries: Range<Int>
}
