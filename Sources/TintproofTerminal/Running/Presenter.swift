import TintproofViews

/// Puts frames on the terminal. The event loop, input, signals and restoring are the same for
/// every presenter.
@MainActor
package protocol Presenter {
  /// Creates a presenter for a kind of terminal. It must not write to the terminal yet.
  init(type: TerminalType)

  /// Written when the program takes over the terminal, and again when it resumes after Ctrl-Z.
  var enterSequence: String { get }

  /// Undoes ``enterSequence``. It is read in advance, because a signal handler may write it.
  var exitSequence: String { get }

  /// Turns reports of the pointer's movement on or off. ``exitSequence`` must turn them off too.
  func motionSequence(isOn: Bool) -> String

  /// Prepares to draw on `output`.
  mutating func start(on output: TerminalOutput, display: Display)

  mutating func show(_ frame: Frame)

  /// Forgets what the terminal shows, so that the next frame is drawn in full.
  mutating func invalidate()

  /// Releases what ``start(on:display:)`` set up. The exit sequence is written after this.
  mutating func stop()
}

extension Presenter {
  /// A presenter that does not turn on the mouse has no pointer to follow.
  package func motionSequence(isOn: Bool) -> String { "" }
}
