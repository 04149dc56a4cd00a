extension Canvas {
  /// Makes the canvas a control, which can take the focus if its role does.
  ///
  /// `keys` are tried first, then `onEvent`, which returns whether it handled the event. Other
  /// events go on to the enclosing views. Draw any children on the canvas that is returned.
  @discardableResult
  public func addControl(
    _ control: Control, keys: [KeyBinding] = [], onEvent: (@MainActor (Event) -> Bool)? = nil
  ) -> Canvas {
    guard !isInert else { return self }
    let inner = listen(keys: keys, onEvent: onEvent)
    let index = pass.responders.all.count - 1
    pass.responders.all[index].control = control
    pass.responders.all[index].control?.isEnabled = isEnabled
    pass.responders.all[index].isFocusable = isEnabled && control.role.takesFocus
    placeCursor(at: .zero, isVisible: false)
    reveal(bounds)
    return inner
  }

  /// Receives the events that the views inside do not handle, without being a control.
  @discardableResult
  public func listen(keys: [KeyBinding] = [], onEvent: (@MainActor (Event) -> Bool)? = nil)
    -> Canvas
  {
    guard !isInert else { return self }
    var responder = Responder(
      id: owner, parent: parentResponder, layer: layer, frame: frame, visibleFrame: clip,
      isMirrored: isMirrored)
    if isEnabled {
      responder.keys = keys
      responder.onEvent = onEvent
    }
    var inner = self
    inner.parentResponder = pass.responders.all.count
    pass.responders.all.append(responder)
    return inner
  }

  /// Runs `action` on a click that no view inside handles. On a canvas that came from
  /// ``addControl(_:keys:onEvent:)``, the click also gives that control the focus.
  @discardableResult
  public func onClick(_ action: @escaping @MainActor () -> Void) -> Canvas {
    listen(onEvent: Event.handler(forClick: action))
  }

  /// Holds a place in the Tab order for views that are not drawn.
  func addFocusGap(_ gap: FocusGap) {
    guard !isInert else { return }
    listen()
    pass.responders.all[pass.responders.all.count - 1].gap = gap
  }

  /// Extends an existing responder over this canvas, and returns a canvas for the views inside it.
  func joining(responder index: Int) -> Canvas {
    let responder = pass.responders.all[index]
    pass.responders.all[index].frame = responder.frame.union(frame)
    pass.responders.all[index].visibleFrame = responder.visibleFrame.union(clip)
    var inner = self
    inner.parentResponder = index
    return inner
  }

  /// Puts the terminal's cursor at `point` while this view has the focus. Screen readers and
  /// braille displays follow it even when it is hidden.
  public func placeCursor(at point: Point, isVisible: Bool = true) {
    guard hasFocus else { return }
    let position = onScreen(Rect(origin: point, size: Size(width: 1, height: 1))).origin
    pass.frame.cursor =
      clip.contains(position) ? Frame.Cursor(position: position, isVisible: isVisible) : nil
  }

  /// Sets the part of this view that scroll views keep visible while it has the focus. By default
  /// that is all of it.
  public func reveal(_ rect: Rect) {
    if hasFocus { pass.focusTarget = onScreen(rect) }
  }

  /// Runs `draw`. If that draws the focused control, scroll views keep the rows below it visible
  /// too, as far as the end of this canvas and at most `rows` of them.
  public func revealing(rowsBelow rows: Int, _ draw: () -> Void) {
    let earlier = pass.focusTarget
    draw()
    guard let target = pass.focusTarget, target != earlier else { return }
    let height = target.height + max(min(rows, frame.maxY - target.maxY), 0)
    pass.focusTarget = Rect(x: target.x, y: target.y, width: target.width, height: height)
  }

  /// Returns the step that an animation has reached, and asks for a frame at the next one. While
  /// not visible it asks for none, and with reduced motion it stays at step 0.
  public func animationStep(every interval: Duration, in context: ViewContext) -> Int {
    guard !context.environment.reducesMotion, interval >= .milliseconds(1) else { return 0 }
    let step = Int(context.time / interval)
    if !clip.isEmpty { context.redraw(after: interval * (step + 1) - context.time) }
    return step
  }

  private var hasFocus: Bool { !isInert && pass.host.focusedID == owner }
}
