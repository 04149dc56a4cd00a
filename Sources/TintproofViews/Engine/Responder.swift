/// A part of the screen that handles events, or that tests and assistive tools can find.
struct Responder {
  let id: ViewID
  let parent: Int?
  let layer: ViewID
  /// The whole view, in screen coordinates.
  var frame: Rect
  /// The part of it that is not clipped.
  var visibleFrame: Rect
  let isMirrored: Bool
  var control: Control?
  var isFocusable: Bool = false
  var gap: FocusGap?
  var keys: [KeyBinding] = []
  var onEvent: (@MainActor (Event) -> Bool)?
  var interest: Interest?

  /// Input that a responder gets only if it asks. It is boxed, because few responders have one.
  indirect enum Interest {
    /// Its keys are tried before those of the focused control.
    case keysFirst
    case mouse([Mouse.Action], @MainActor (Mouse) -> Bool)
    case hover(@MainActor (_ isInside: Bool) -> Void)
    /// It takes a right click. In a row, it gets keys only while that row is selected.
    case contextMenu(@MainActor (Point) -> Void)
    /// It holds rows. The selected one is in screen coordinates.
    case rows(selected: Rect?, select: @MainActor (Point) -> Void)
  }

  var interceptsKeys: Bool {
    if case .keysFirst = interest { true } else { false }
  }

  var isContextMenu: Bool {
    if case .contextMenu = interest { true } else { false }
  }

  func asks(for action: Mouse.Action) -> Bool {
    switch interest {
    case .mouse(let actions, _): actions.contains(action)
    case .hover: action == .move
    case .contextMenu: action == .rightClick
    case .keysFirst, .rows, nil: false
    }
  }

  /// Whether `action` stops here, and does not reach the views that are drawn below this one.
  func stops(_ action: Mouse.Action) -> Bool {
    if case .rows = interest { return action == .rightClick }
    return onEvent != nil || control != nil || asks(for: action)
  }

  /// Returns whether it handled `event`.
  @MainActor
  func handle(_ event: Event) -> Bool {
    if case .mouse(let mouse) = event { return handle(mouse) }
    if case .key(let key) = event,
      let action = keys.first(where: { $0.action != nil && $0.keys.contains(key) })?.action
    {
      action()
      return true
    }
    return onEvent?(event) ?? false
  }

  /// Converts a point on the screen to the view's own coordinates.
  func local(_ point: Point) -> Point {
    Point(x: isMirrored ? frame.maxX - 1 - point.x : point.x - frame.x, y: point.y - frame.y)
  }

  @MainActor
  private func handle(_ onScreen: Mouse) -> Bool {
    var mouse = onScreen
    mouse.position = local(onScreen.position)
    switch interest {
    case .mouse(_, let handler) where asks(for: mouse.action): return handler(mouse)
    case .contextMenu(let open) where asks(for: mouse.action):
      open(mouse.position)
      return true
    default: return !mouse.action.isOptIn && onEvent?(.mouse(mouse)) == true
    }
  }
}
