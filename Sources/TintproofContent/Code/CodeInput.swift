import Tintproof
import TintproofViews

/// The keys and the mouse of a ``CodeView``.
@MainActor
struct CodeInput {
  let controller: CodeController

  private static let role: Control.Role = Control.Role("code")
  private static let wheelRows: Int = 3
  private static let sidewaysColumns: Int = 8

  private var state: CodeViewState { controller.state }
  private var layout: CodeLayout { controller.layout }

  /// Makes `canvas` the view's control, and returns the canvas to draw on.
  func attach(to canvas: Canvas) -> Canvas {
    let control = Control(Self.role, label: words(.codeLabel), value: selectedNumbers)
    let keys = searchKeys + selectionKeys + movementKeys
    let inner = canvas.addControl(control, keys: keys) { event in
      guard case .mouse(let mouse) = event else { return false }
      return handle(mouse, width: canvas.size.width)
    }
    // The row below is included because the search bar may cover the last row on the screen.
    let y = layout.row(at: controller.cursor) - controller.top
    if (0..<layout.code.height).contains(y) {
      let height = min(canvas.size.height - y, 2)
      canvas.reveal(Rect(x: 0, y: y, width: canvas.size.width, height: height))
      canvas.placeCursor(at: Point(x: 0, y: y), isVisible: false)
    }
    return inner.onMouse([.scrollLeft, .scrollRight]) {
      scrollSideways($0.action == .scrollLeft ? -1 : 1)
    }
  }

  private var selectedNumbers: String {
    guard let lines = state.selection?.lines else { return "" }
    let first = lines.lowerBound + controller.options.firstNumber
    return lines.count == 1 ? "\(first)" : "\(first)-\(first + lines.count - 1)"
  }

  private func words(_ phrase: Phrase) -> String {
    controller.context.environment.localized(phrase)
  }

  // MARK: Keys

  private var searchKeys: [KeyBinding] {
    let start = KeyBinding(["/"], words(.codeSearch)) { state.isTypingQuery = true }
    guard state.showsSearchBar(for: controller.options) else { return [start] }
    return [
      start,
      KeyBinding(["n"], words(.codeNextMatch)) { controller.findMatch(isForward: true) },
      KeyBinding(["N"], words(.codePreviousMatch)) { controller.findMatch(isForward: false) },
      KeyBinding([.escape], words(.codeClear), action: controller.clearSearch),
    ]
  }

  private var selectionKeys: [KeyBinding] {
    var keys = [
      KeyBinding(["c"], words(.codeCopy), action: controller.copy),
      KeyBinding(["y"], action: controller.copy),
      KeyBinding([.shift(.up), .shift(.down)], words(.codeSelect), isHint: false),
      KeyBinding(
        [.control("a")], words(.codeSelectAll), isHint: false, action: controller.selectAll),
    ]
    // Esc is left to the views around this one when there is nothing to clear.
    if state.selection != nil {
      keys.append(KeyBinding([.escape]) { controller.setSelection(nil) })
    }
    return keys
  }

  private var movementKeys: [KeyBinding] {
    let first = CodePosition(line: 0)
    let last = layout.position(atRow: .max)
    let vertical = [
      movement([.up, "k"], extending: [.shift(.up), "K"]) { controller.step(-1, extending: $0) },
      movement([.down, "j"], extending: [.shift(.down), "J"]) { controller.step(1, extending: $0) },
      movement([.pageUp], extending: [.shift(.pageUp)]) { controller.page(-1, extending: $0) },
      movement([.pageDown], extending: [.shift(.pageDown)]) { controller.page(1, extending: $0) },
      movement([.home, "g"], extending: [.shift(.home)]) {
        controller.select(first, extending: $0)
      },
      movement([.end, "G"], extending: [.shift(.end)]) { controller.select(last, extending: $0) },
    ]
    let hint = KeyBinding([.up, .down], words(.codeMove), isHint: false)
    return [hint] + vertical.joined() + sidewaysKeys
  }

  private func movement(
    _ keys: [Key], extending extendingKeys: [Key], _ move: @escaping @MainActor (Bool) -> Void
  ) -> [KeyBinding] {
    [KeyBinding(keys) { move(false) }, KeyBinding(extendingKeys) { move(true) }]
  }

  /// Where no line is cut, these keys are left to move the focus.
  private var sidewaysKeys: [KeyBinding] {
    guard layout.lastLeft > 0 else { return [] }
    return [
      KeyBinding([.left, .right], words(.codeScroll), isHint: false),
      KeyBinding([.left, "h"]) { scrollSideways(-1) },
      KeyBinding([.right, "l"]) { scrollSideways(1) },
    ]
  }

  @discardableResult
  private func scrollSideways(_ direction: Int) -> Bool {
    let step = min(Self.sidewaysColumns, max(layout.code.width / 2, 1))
    return controller.scroll(toColumn: state.left + direction * step)
  }

  // MARK: Mouse

  private func handle(_ mouse: Mouse, width: Int) -> Bool {
    let hasShift = mouse.modifiers.contains(.shift)
    switch mouse.action {
    case .scrollUp, .scrollDown:
      let direction = mouse.action == .scrollUp ? -1 : 1
      if hasShift { return scrollSideways(direction) }
      return controller.scroll(toRow: controller.top + direction * Self.wheelRows)
    case .press:
      guard mouse.position.y < layout.code.height else { return false }
      state.isDraggingScrollBar = layout.hasScrollBar && mouse.position.x == width - 1
      point(atRow: mouse.position.y, extending: hasShift && state.selection != nil)
    case .drag: point(atRow: mouse.position.y, extending: true)
    default: return false
    }
    return true
  }

  private func point(atRow y: Int, extending: Bool) {
    if state.isDraggingScrollBar {
      controller.scroll(toRow: layout.lastTop * y / max(layout.code.height - 1, 1))
    } else {
      controller.select(layout.position(atRow: controller.top + y), extending: extending)
    }
  }
}
