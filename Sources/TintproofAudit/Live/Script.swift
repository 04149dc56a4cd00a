import Tintproof
import TintproofViews

/// The steps to take in a running program.
package struct Script: Sendable {
  package struct Step: Sendable {
    package enum Action: Hashable, Sendable {
      case press(Keystroke)
      case wait(String)
      case waitUntilGone(String)
      case resize(Size)
      case snapshot(name: String)
      case expectExit(status: Int32)
    }

    package let action: Action
    /// The step as the user wrote it. Of a line with several keys, it is one key.
    package let text: String
    /// Nil for a step from the command line.
    package let location: FileLocation?
  }

  /// In bytes.
  package static let sizeLimit: Int = 1 << 20

  package let steps: [Step]

  /// The steps that `--wait-for` and `--keys` stand for.
  package init(awaitedText: String?, keys: [Keystroke]) {
    let wait = awaitedText.map { [Step(action: .wait($0), text: "--wait-for", location: nil)] }
    steps = (wait ?? []) + keys.map { Step(action: .press($0), text: $0.word, location: nil) }
  }

  /// Reads a script file, which has a step on each line.
  package init(bytes: [UInt8], path: String) throws(ScriptError) {
    steps = try ScriptParser.steps(in: bytes, path: path)
  }

  package var snapshotNames: [String] {
    steps.compactMap { if case .snapshot(let name) = $0.action { name } else { nil } }
  }
}

extension Script.Step.Action {
  var isKey: Bool { if case .press = self { true } else { false } }

  var isWait: Bool {
    switch self {
    case .wait, .waitUntilGone, .expectExit: true
    case .press, .resize, .snapshot: false
    }
  }
}

/// The first mistake in a script file.
package struct ScriptError: Error, Sendable {
  package let message: String
  package let help: String
  package let location: FileLocation
}
