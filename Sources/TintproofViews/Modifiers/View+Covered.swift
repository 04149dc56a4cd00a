extension View {
  /// Hides the view while another one is shown in its place. Use it to build a container of your
  /// own that shows one child at a time and keeps the state of the others, as a navigation stack
  /// does.
  ///
  /// While it is covered it is hidden, as by ``hidden(_:)``, and keeps its last size, so nothing in
  /// it scrolls. If the focused control goes away just as this view is shown, the focus moves to
  /// the control here that last had it, or else to its default or its first control. A control that
  /// stays keeps the focus.
  public func covered(_ isCovered: Bool) -> some View {
    AnyView(CoveredView(content: AnyView(self), isCovered: isCovered))
  }
}

private struct CoveredView: CanvasView {
  let content: AnyView
  let isCovered: Bool

  /// How the view was when it was last shown.
  @MainActor
  private final class Memory {
    var size: Size?
    var isShown: Bool = false
    var controls: [ViewID] = []
    var hasPopup: Bool = false
    /// The last focus that was inside, and whether it still was in the end.
    var focus: Focus?
    var hasFocus: Bool = false

    func record(_ current: Focus) {
      hasFocus = hasPopup || controls.contains { $0 == current.current }
      if hasFocus { focus = current }
    }
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    context.subview(content(in: context)).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(content(in: context)).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let memory = context.state(Memory()).value
    let subview = context.subview(content(in: context))
    if isCovered { return subview.draw(on: canvas[Rect(size: memory.size ?? canvas.size)]) }
    guard !canvas.pass.isProbe else { return subview.draw(on: canvas) }
    memory.size = canvas.size
    guard !canvas.isInert else { return subview.draw(on: canvas) }

    let host = context.host
    let isNew = !memory.isShown
    let earlier = host.focusedID
    // Do this before drawing, so that the control does not see the focus leave and come back.
    if isNew, memory.hasFocus, let focus = memory.focus { host.restore(focus) }
    draw(subview, on: canvas, recordingIn: memory)
    guard isNew else { return memory.record(host.focus) }
    canvas.pass.enqueue { settleFocus(from: earlier, in: canvas.pass, memory: memory) }
  }

  private func content(in context: ViewContext) -> some View {
    let memory = context.state(Memory()).value
    if isCovered && memory.isShown {
      // A click may have moved the focus since the last drawing.
      memory.record(context.host.focus)
      memory.isShown = false
    }
    return content.transformEnvironment { environment in
      guard isCovered, !environment.isHidden else { return }
      environment.isHidden = true
      environment.focusBeforeHiding = memory.hasFocus ? memory.focus?.current : nil
    }
  }

  private func draw(_ subview: Subview, on canvas: Canvas, recordingIn memory: Memory) {
    let pass = canvas.pass
    let first = pass.responders.all.count
    let earlierTraps = pass.focusTrapCount
    subview.draw(on: canvas)
    memory.controls = pass.responders.all[first...].filter(\.isFocusable).map(\.id)
    memory.hasPopup = pass.focusTrapCount > earlierTraps
    memory.isShown = true
  }

  /// Only the end of the pass tells whether the control that had the focus is still there.
  private func settleFocus(from earlier: ViewID?, in pass: DrawingPass, memory: Memory) {
    let host = pass.host
    func exists(_ id: ViewID?) -> Bool {
      pass.responders.all.contains { $0.isFocusable && $0.id == id }
    }
    guard let earlier else { return }
    if exists(earlier) {
      if host.focusedID != earlier { host.moveFocus(to: earlier) }
    } else if let focus = memory.focus {
      host.restore(focus)
    } else if let first = memory.controls.first, !exists(host.focusedID) {
      host.moveFocus(to: pass.responders.defaults.control(among: memory.controls) ?? first)
    }
  }
}
