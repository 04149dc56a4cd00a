import Tintproof

/// Runs a tree of views: builds it afresh for each frame, and keeps what must outlast one.
@MainActor
package final class Screen: FrameSource {
  package var display: Display {
    didSet {
      if display != oldValue { changes.markQuietly() }
      if let scheme = display.scheme, scheme != oldValue.scheme { store.setTerminalScheme(scheme) }
    }
  }
  package var options: ViewOptions { didSet { changes.markQuietly() } }
  package var time: Duration = .zero
  package private(set) var nextDeadline: Duration?
  package let store: ThemeStore

  let states: StateTable = StateTable()
  let changes: ChangeTracker = ChangeTracker()
  var focus: Focus = Focus()
  var followUps: [@MainActor () -> Void] = []
  /// Who takes events, as of the last frame.
  private(set) var responders: ResponderTree = ResponderTree()
  /// The responder that took the last press. It gets the drags and the release.
  var mouseOwner: Responder?

  private let root: any View
  private var requests: [TerminalRequest] = []
  private var activeKeys: [KeyBinding] = []
  private var showsActiveKeys: Bool = false
  private var isDrawing: Bool = false

  /// Focus, scrolling and hints each depend on a finished drawing, so a frame may take a few.
  /// The limit stops views that keep changing each other.
  private static let passLimit: Int = 8

  package init(
    _ root: some View, size: Size, store: ThemeStore = ThemeStore(),
    options: ViewOptions = ViewOptions()
  ) {
    self.root = root
    self.store = store
    self.options = options
    display = Display(size: size, depth: options.depth ?? .truecolor)
  }

  package var onInvalidate: @Sendable () -> Void {
    get { changes.onChange }
    set { changes.onChange = newValue }
  }

  package func frame() -> Frame {
    // Another thread may have changed a model just as the last pass ended.
    defer { if changes.hasChanges { wake(at: time + .milliseconds(16)) } }
    return changes.withoutNotifying {
      var frame = drawAndSettle()
      for _ in 1..<Self.passLimit where changes.hasChanges { frame = drawAndSettle() }
      focus.wantsReveal = false
      return frame
    }
  }

  /// Drops every view's state and cancels its tasks. Handlers refer back to the screen, so it is
  /// not freed until this is called.
  package func close() {
    (responders, activeKeys, mouseOwner) = (ResponderTree(), [], nil)
    states.sweep()
    changes.markQuietly()
    changes.releaseTracking()
  }

  package func takeRequests() -> [TerminalRequest] {
    defer { requests = [] }
    return requests
  }

  /// The width that the root takes on the display, and the height that its content needs.
  package func contentSize() -> Size {
    let scope = _Scope(id: ViewID(), environment: environment, screen: self)
    let subview = Subview(AnyView(root), in: scope)
    let width = subview.sizing(along: .horizontal).length(in: display.size.width)
    let size = subview.size(fitting: display.size)
    return Size(width: width ?? size.width, height: size.height)
  }

  private func drawAndSettle() -> Frame {
    (nextDeadline, showsActiveKeys) = (nil, false)
    let pass = changes.track(draw)
    states.sweep()
    // A handler may hold its canvas, and so the pass, which must not hold the handler in turn.
    (responders, pass.responders) = (pass.responders, ResponderTree())
    if focus.settle(in: responders) { changes.markQuietly() }
    if showsActiveKeys { updateActiveKeys() }
    runFollowUps()
    return pass.frame
  }

  private func draw() -> DrawingPass {
    isDrawing = true
    defer { isDrawing = false }
    let environment = environment
    let pass = DrawingPass(screen: self, styleSheet: environment.styleSheet)
    let scope = _Scope(id: ViewID(), environment: environment, screen: self)
    let canvas = Canvas(pass: pass).adopted(by: scope).painted(.surface(.background))
    Subview(AnyView(root), in: scope).draw(on: canvas, alignment: .topLeading)
    pass.drawLayers()
    return pass
  }

  private var environment: EnvironmentValues {
    let appearance = store.appearance.resolved(system: display.appearance)
    let styleSheet = StyleSheet(
      theme: store.theme, appearance: appearance, depth: display.depth, vision: options.vision,
      terminalBackground: store.terminalScheme?.background)
    var values = EnvironmentValues(
      styleSheet: styleSheet, themeStore: store, app: AppActions(screen: self))
    values.density = options.density ?? .regular
    values.glyphSet = display.supportsUnicode ? options.glyphSet ?? .unicode : .ascii
    values.reducesMotion = options.reducesMotion ?? false
    if let locale = options.locale { values.locale = locale }
    return values
  }

  private func updateActiveKeys() {
    let keys = responders.activeKeys(focus: focus.current)
    if !keys.elementsEqual(activeKeys, by: { $0.looksLike($1) }) { changes.markQuietly() }
    activeKeys = keys
  }

  private func runFollowUps() {
    let actions = followUps
    followUps = []
    for action in actions {
      action()
      changes.markQuietly()
    }
  }
}

// MARK: What views ask for

extension Screen {
  func wake(at deadline: Duration) {
    nextDeadline = min(nextDeadline ?? deadline, deadline)
  }

  /// What a view stores while it draws, such as a clamped offset, is already on the screen.
  func stateDidChange() {
    if !isDrawing { changes.mark() }
  }

  func request(_ request: TerminalRequest) {
    requests.append(request)
    changes.mark()
  }

  func moveFocus(to id: ViewID) {
    focus.move(to: id)
    changes.mark()
  }

  func readActiveKeys() -> [KeyBinding] {
    showsActiveKeys = true
    return activeKeys
  }
}
