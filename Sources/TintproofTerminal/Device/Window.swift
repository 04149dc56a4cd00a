import Synchronization
import TintproofLibc
import TintproofViews

/// The window's title and its reports of focus. Views turn them on and off as the app runs, so
/// what must be undone cannot be part of the exit sequence, which is fixed in advance.
final class Window: Sendable {
  private let hasTitle: Atomic<Bool> = Atomic(false)
  private let reportsFocus: Atomic<Bool> = Atomic(false)
  private let titleOff: [UInt8] = Array(Sequences.restoreTitle.utf8)
  private let focusOff: [UInt8] = Array(Sequences.focusReports(isOn: false).utf8)

  /// Writes what takes the terminal from `old` to `new`.
  func change(from old: WindowSettings, to new: WindowSettings, on output: TerminalOutput) {
    if new.title != old.title {
      let save = hasTitle.exchange(new.title != nil, ordering: .relaxed) ? "" : Sequences.saveTitle
      output.write(new.title.map { save + Sequences.title($0) } ?? Sequences.restoreTitle)
    }
    if new.reportsFocus != old.reportsFocus {
      reportsFocus.store(new.reportsFocus, ordering: .relaxed)
      output.write(Sequences.focusReports(isOn: new.reportsFocus))
    }
  }

  /// Undoes whatever is on. It is safe in a signal handler.
  func restore(on terminal: Descriptor) {
    if reportsFocus.exchange(false, ordering: .relaxed) {
      _ = write(terminal.number, focusOff, focusOff.count)
    }
    if hasTitle.exchange(false, ordering: .relaxed) {
      _ = write(terminal.number, titleOff, titleOff.count)
    }
  }
}

extension Sequences {
  fileprivate static let saveTitle: String = "\u{1b}[22;2t"
  /// A terminal that keeps no stack of titles shows its default one in place of an empty one.
  fileprivate static let restoreTitle: String = title("") + "\u{1b}[23;2t"

  fileprivate static func title(_ text: String) -> String { "\u{1b}]2;\(text)\u{7}" }
  fileprivate static func focusReports(isOn: Bool) -> String { "\u{1b}[?1004\(isOn ? "h" : "l")" }
}
