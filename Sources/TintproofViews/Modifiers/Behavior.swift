/// What a modifier that draws nothing adds to its content.
///
/// It never changes the layout: the container still sees each view of the content. It acts once,
/// however many views that is.
enum Behavior {
  /// Receives the events that the content does not handle.
  case listener(keys: [KeyBinding] = [], onEvent: (@MainActor (Event) -> Bool)? = nil)
  /// Receives input that only the views that ask for it get.
  case interest(Responder.Interest, keys: [KeyBinding] = [])
  /// Runs before the content is drawn.
  case effect(@MainActor (ViewContext) -> Void)
  /// Runs after the content is drawn.
  case observer(@MainActor (DrawnContent, ViewContext) -> Void)
}

/// What a modifier's content has added to the frame.
@MainActor
struct DrawnContent {
  /// Covers all the views of the content.
  fileprivate(set) var canvas: Canvas
  /// Indexes into the responders of the canvas's pass.
  fileprivate(set) var responders: [Int] = []
  /// Whether it has opened a popup or dialog that traps the focus.
  fileprivate(set) var hasPopup: Bool = false

  /// The controls that can take the focus, in Tab order.
  var focusable: [ViewID] { canvas.pass.responders.stops(at: responders, includingGaps: false) }

  /// Those, and the gaps in lazy content that may hold more.
  var stops: [ViewID] { canvas.pass.responders.stops(at: responders, includingGaps: true) }

  var hasFocus: Bool { canvas.pass.host.focusedID.map(focusable.contains) ?? false }
}

extension View {
  func adding(_ behavior: Behavior) -> AnyView {
    AnyView(BehaviorView(content: AnyView(self), behavior: behavior))
  }
}

private struct BehaviorView: View {
  typealias Body = Never

  let content: AnyView
  let behavior: Behavior

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    let start = subviews.count
    content._resolve(in: scope.modifiedContent, into: &subviews)
    if subviews.count == start { subviews.append(Subview(node: .placeholder(in: scope))) }
    let runner = BehaviorRunner(behavior, wrapsSeveral: subviews.count - start > 1)
    for index in start..<subviews.count {
      subviews[index] = runner.wrapping(element: subviews[index], in: scope)
    }
  }
}

/// Runs a behavior in one frame. All the views of the content share one runner.
private final class BehaviorRunner: Modifier {
  private let behavior: Behavior
  private let wrapsSeveral: Bool
  private var responder: Int?
  private var drawn: DrawnContent?

  init(_ behavior: Behavior, wrapsSeveral: Bool) {
    self.behavior = behavior
    self.wrapsSeveral = wrapsSeveral
  }

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    guard !canvas.pass.isProbe else { return content.draw(on: canvas) }
    switch behavior {
    case .listener(let keys, let onEvent):
      draw(content, on: canvas) { canvas.listen(keys: keys, onEvent: onEvent) }
    case .interest(let interest, let keys):
      draw(content, on: canvas) { canvas.listen(for: interest, keys: keys) }
    case .effect(let run):
      // Effects record in their state that they have run, so a second call does nothing.
      run(context)
      content.draw(on: canvas)
    case .observer(let observe):
      let isFirst = drawn == nil
      record(content, on: canvas)
      let finish: @MainActor () -> Void = { [self] in
        if let drawn = drawn.take() { observe(drawn, context) }
      }
      // A container may skip some views, so only the end of the pass tells which was the last.
      if !wrapsSeveral { finish() } else if isFirst { canvas.pass.enqueue(finish) }
    }
  }

  /// The first view of the content adds the responder, and the others join it.
  private func draw(_ content: Subview, on canvas: Canvas, addingResponder add: () -> Canvas) {
    let inner = responder.map(canvas.joining) ?? add()
    if !canvas.isInert { responder = inner.parentResponder }
    content.draw(on: inner)
  }

  private func record(_ content: Subview, on canvas: Canvas) {
    let pass = canvas.pass
    let firstResponder = pass.responders.all.count
    let earlierTraps = pass.focusTrapCount
    content.draw(on: canvas)
    var total = drawn.take() ?? DrawnContent(canvas: canvas)
    total.canvas = total.canvas.extended(over: canvas)
    total.responders += firstResponder..<pass.responders.all.count
    total.hasPopup = total.hasPopup || pass.focusTrapCount > earlierTraps
    drawn = total
  }
}
