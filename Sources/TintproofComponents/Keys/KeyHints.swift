import Tintproof
import TintproofViews

/// One line of hints for the active key bindings. It follows the focus, and a click on a hint does
/// what its key does.
///
/// If the line is too narrow, hints are dropped from the middle: the focused control's first hint
/// and the last two, which are usually help and quit, stay longest.
///
/// ```swift
/// KeyHints().onKey("s", label: "save") { print("saved") }
/// ```
public struct KeyHints: CanvasView {
  private let bindings: [KeyBinding]?
  private var pinned: Key?

  /// Creates a line of the active bindings, or of the given ones.
  public init(_ bindings: [KeyBinding]? = nil) {
    self.bindings = bindings
  }

  /// Pins the hint for `key` to the end of the line, in muted text. It is never dropped.
  public func pinning(_ key: Key) -> KeyHints { with(\.pinned, key) }

  private struct Hint {
    let isPinned: Bool
    let keys: String
    let label: String
    let action: (@MainActor () -> Void)?

    var width: Int { keys.cellWidth + 1 + label.cellWidth }
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: width(of: hints(in: context), in: context), height: 1)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .fixed
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    var hints = hints(in: context)
    hints = hints.filter { !$0.isPinned } + hints.filter(\.isPinned)
    while hints.count > 1 && width(of: hints, in: context) > canvas.size.width {
      hints.remove(at: max(hints.count - 3, 0))
    }
    var x = 0
    for hint in hints {
      if hint.isPinned { x = max(canvas.size.width - hint.width, 0) }
      let place = canvas[Rect(x: x, y: 0, width: hint.width, height: 1)]
      if let action = hint.action { place.onClick(action) }
      let keyWidth = place.draw(
        hint.keys, ink: hint.isPinned ? .muted : .text, attributes: hint.isPinned ? [] : .bold)
      // Draw the space separately, so that it stays between the key and the label in a
      // right-to-left layout.
      place.draw(" ", at: Point(x: keyWidth, y: 0), ink: .muted)
      place.draw(hint.label, at: Point(x: keyWidth + 1, y: 0), ink: .muted)
      x += hint.width + context.environment.metrics.hintGap
    }
  }

  private func hints(in context: ViewContext) -> [Hint] {
    // Key bindings do not work in plain mode.
    guard context.environment.formObserver == nil else { return [] }
    let shown = (bindings ?? context.activeKeys).filter(\.isHint)
    return shown.receivable(in: context.environment).compactMap { binding in
      binding.label.map {
        Hint(
          isPinned: binding.keys.first == pinned, keys: binding.keyNames, label: $0,
          action: binding.action)
      }
    }
  }

  private func width(of hints: [Hint], in context: ViewContext) -> Int {
    let gap = context.environment.metrics.hintGap
    return max(hints.reduce(-gap) { $0 + $1.width + gap }, 0)
  }
}
