import Tintproof
import TintproofViews

/// The line between the panes of a ``SplitView``, and the keys and drags that move it.
@MainActor
struct SplitDivider {
  let layout: SplitLayout
  let position: Binding<SplitPosition>

  /// Where a drag began. It is `nil` at other times.
  private final class Drag {
    var grip: Int?
  }

  private var isUpright: Bool { layout.axis == .horizontal }
  /// A cell is twice as tall as it is wide.
  private var step: Int { isUpright ? 2 : 1 }

  /// The keys that move it from anywhere in the panes.
  func paneKeys(in environment: EnvironmentValues) -> [KeyBinding] {
    let arrows = arrows(in: environment)
    return steps(back: .alt(arrows.back), forward: .alt(arrows.forward))
      .listed(as: environment.localized(.resizePanes), isHint: false)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let drag = context.state(Drag()).value
    let share = layout.length * 100 / max(layout.room, 1)
    let control = Control(.divider, label: environment.localized(.paneDivider), value: "\(share)%")
    canvas.addControl(control, keys: keys(in: environment)) { handle($0, drag: drag) }
    let line = canvas.inset(
      by: Insets(columns: isUpright ? layout.margin : 0, rows: isUpright ? 0 : layout.margin))
    line.drawLine(
      along: isUpright ? .vertical : .horizontal, style: context.isFocused ? .heavy : .light,
      stroke: context.isFocused ? .focus : .border)
  }

  private func arrows(in environment: EnvironmentValues) -> (back: Key, forward: Key) {
    isUpright ? environment.lineArrows : (.up, .down)
  }

  private func keys(in environment: EnvironmentValues) -> [KeyBinding] {
    let arrows = arrows(in: environment)
    let ends = [
      KeyBinding([.home]) { move(to: layout.range.lowerBound) },
      KeyBinding([.end]) { move(to: layout.range.upperBound) },
    ]
    return steps(back: arrows.back, forward: arrows.forward)
      .listed(as: environment.localized(.resizePanes)) + ends
  }

  private func steps(back: Key, forward: Key) -> [KeyBinding] {
    [
      KeyBinding([back]) { move(to: layout.length - step) },
      KeyBinding([forward]) { move(to: layout.length + step) },
    ]
  }

  /// A drag goes to the handler that took the press, so `layout` is the one from before it began.
  private func handle(_ event: Event, drag: Drag) -> Bool {
    guard case .mouse(let mouse) = event else { return false }
    let place = isUpright ? mouse.position.x : mouse.position.y
    switch mouse.action {
    case .press: drag.grip = place
    case .drag: if let grip = drag.grip { set(length: layout.length + place - grip) }
    case .release: drag.grip = nil
    default: return false
    }
    return true
  }

  private func move(to length: Int) {
    if clamped(length) != layout.length { set(length: length) }
  }

  private func set(length: Int) {
    // In a window that is too small there is nothing to choose, so the app's position stays.
    guard layout.range.count > 1 else { return }
    position.wrappedValue = position.wrappedValue.moved(to: clamped(length), in: layout.room)
  }

  private func clamped(_ length: Int) -> Int {
    min(max(length, layout.range.lowerBound), layout.range.upperBound)
  }
}

extension Control.Role {
  /// The divider of a ``SplitView``. Its value is the first pane's share, such as `30%`.
  public static let divider: Control.Role = Control.Role("divider")
}
