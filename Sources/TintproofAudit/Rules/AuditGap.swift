import Tintproof

/// Something that an audit could not check. It is a finding, so that it never passes in silence.
package struct AuditGap {
  package let severity: Finding.Severity
  package let code: Finding.Code
  /// What was not checked. Any details that change from run to run come after a semicolon.
  package let message: String
  package let help: String?
  package let place: AuditPlace?

  /// The part of a message by which a baseline knows its gap.
  static func subject(of message: String) -> String {
    String(message.prefix { $0 != ";" })
  }
}

extension AuditGap {
  /// A capture whose text is all in the default colours has probably lost its own.
  package static let noColors: AuditGap = AuditGap(
    severity: .warning, code: .noColors, message: "the capture has no colours",
    help: "\"tmux capture-pane\" keeps them only with -e, and many programs drop them in a pipe",
    place: nil)

  /// A finding about the run as a whole.
  package init(_ finding: Finding) {
    let step = finding.location.map { "; the step is at \($0)" }
    self.init(
      severity: finding.severity, code: finding.code, message: finding.message + (step ?? ""),
      help: finding.help,
      place: nil)
  }

  init(_ code: Finding.Code, _ subject: String, detail: String, help: String, at place: AuditPlace)
  {
    self.init(
      severity: .warning, code: code, message: "\(subject); \(detail)", help: help, place: place)
  }

  init(_ spot: BlindSpot) {
    self.init(
      severity: .warning, code: .blindSpot,
      message: spot.message + (spot.count > 1 ? "; it happened \(spot.count) times" : ""),
      help: "look at that part of the screen yourself",
      place: AuditPlace(
        line: spot.place.line, column: spot.place.column, sourceLine: spot.place.sourceLine))
  }

  /// Nil if there are none.
  init?(staleEntries entries: [DrawnPair]) {
    guard !entries.isEmpty else { return nil }
    let shownLimit = 5
    let list = entries.prefix(shownLimit).map(\.description).joined(separator: ", ")
    let rest = entries.count > shownLimit ? " and \(entries.count - shownLimit) more" : ""
    self.init(
      severity: .warning, code: .staleBaseline,
      message: "the baseline has pairs that did not fail in this run; they are \(list)\(rest)",
      help: "remove them so that they cannot come back, or check that the run reaches their screen",
      place: nil)
  }
}

extension LiveRun.Outcome {
  /// The run's problems, and the reasons to doubt that it reached the screens that were meant.
  package func gaps(following script: Script) -> [AuditGap] {
    let gaps = problems.map { AuditGap($0.finding) } + script.steps.compactMap(Self.typedKey)
    guard !gaps.contains(where: { $0.severity == .error }) else { return gaps }
    return gaps + [exitStatus(following: script), earlyStop(following: script)].compactMap(\.self)
  }

  /// Status 1 with no keys is only a warning, because it is how `grep` and `diff` give an answer.
  private func exitStatus(following script: Script) -> AuditGap? {
    let isExpected = script.steps.contains { $0.action == .expectExit(status: 1) }
    guard ending == .exit(1), !isExpected else { return nil }
    return AuditGap(
      severity: .warning, code: .exitStatus, message: "the program exited with status 1",
      help: "check that this is its real screen, and not an error message", place: nil)
  }

  /// A full-screen program is expected to keep running. One that prints lines may only have paused.
  private func earlyStop(following script: Script) -> AuditGap? {
    guard ending == nil, script.steps.isEmpty, problems.isEmpty, !screen.isAlternate else {
      return nil
    }
    return AuditGap(
      severity: .warning, code: .stillRunning,
      message: "the program was stopped at its first pause, and may have had more to show",
      help: "give --wait-for its last text, or use a --script with \"expect-exit 0\"", place: nil)
  }

  /// A script file has separate steps for keys and text, so only `--keys` can mix them up.
  private static func typedKey(in step: Script.Step) -> AuditGap? {
    guard step.location == nil, case .press(let key) = step.action, key.looksLikeKey else {
      return nil
    }
    let guess = Keystroke.nearest(to: key.word[...]).map { "did you mean \"\($0)\"? " }
    return AuditGap(
      severity: .warning, code: .typedKey,
      message: "\(key.word.quotedForMessage) is not a key, so it was typed as text",
      help: (guess ?? "") + "to type it, use a --script with a \"type\" step", place: nil)
  }
}

extension Finding.Code {
  static let exitStatus: Self = Self("exit-status", summary: "A program exited with status 1.")
  static let stillRunning: Self = Self(
    "still-running", summary: "A program was stopped before it had finished.")
  static let typedKey: Self = Self("typed-key", summary: "A misspelt key was typed as text.")
  package static let noText: Self = Self("no-text", summary: "There was no text to check.")
  static let blindSpot: Self = Self(
    "blind-spot", summary: "Part of a program's output could not be read.")
  static let noColors: Self = Self("no-colors", summary: "A capture has no colours to check.")
  static let assumedPalette: Self = Self(
    "assumed-palette", summary: "Colours depend on a terminal's palette that is not known.")
  static let dimText: Self = Self(
    "dim-text", summary: "Dim text has a colour that only the terminal knows.")
  static let faintBlocks: Self = Self(
    "faint-blocks", summary: "Block glyphs that may show data are hard to see.")
  static let staleBaseline: Self = Self(
    "stale-baseline", summary: "A baseline accepts pairs that no longer fail.")
}
