import Tintproof

/// Runs a tree of views. It rebuilds the tree for each frame, delivers events, and keeps the state
/// and the focus from one frame to the next.
@MainActor
package final class ViewHost: FrameSource {
  /// Where on the terminal the frames go.
  package enum Placement {
    /// The whole window.
    case fullScreen
    /// A live region among ordinary output, as tall as its content.
    case inline
    /// Ordinary output, drawn once at the size of the display.
    case printed
  }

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
  package internal(set) var window: WindowSettings = WindowSettings()
  package var lender: (any TerminalLender)?
  package let placement: Placement

  /// Whether a person can see the frames and press keys.
  package var isInteractive: Bool = true
  /// The tasks that views have started and that have not ended.
  package private(set) var runningTaskCount: Int = 0
  package var onTaskEnd: @MainActor () -> Void = {}

  /// Nil unless the placement is inline.
  let region: LiveRegion?
  let states: StateTable = StateTable()
  private(set) var focus: Focus = Focus()
  /// Counts frames. All the passes of one frame see the same number.
  private(set) var frameNumber: Int = 0
  /// Whether this pass is drawn to find a control in lazy content.
  private(set) var isSearchingForFocus: Bool = false

  private let root: AnyView
  private let changes: ChangeTracker = ChangeTracker()
  /// The responders of the last pass.
  private var responders: ResponderTree = ResponderTree()
  /// What this frame has finished with. Freeing it is an eighth of a frame's work, so that waits
  /// until the frame has been shown.
  private var spentTrees: (views: [Subview], responders: [ResponderTree]) = ([], [])
  private let mouse: MouseRouter = MouseRouter()
  private var deferredActions: [@MainActor () -> Void] = []
  private var requests: [TerminalRequest] = []
  private var printer: (@MainActor (Frame) -> Void)?
  private var activeKeys: [KeyBinding] = []
  private var showsActiveKeys: Bool = false
  private var isDrawing: Bool = false

  /// Focus, scrolling and key hints depend on a finished drawing, so a frame may take several
  /// passes. The limit stops views that keep changing each other.
  package static let passLimit: Int = 8
  /// How many lines of lazy content Tab searches for the next control.
  private static let focusSearchLimit: Int = 1000

  package init(
    _ root: some View, size: Size, store: ThemeStore = ThemeStore(),
    options: ViewOptions = ViewOptions(), placement: Placement = .fullScreen
  ) {
    self.root = AnyView(root)
    self.store = store
    self.options = options
    self.placement = placement
    region = placement == .inline ? LiveRegion() : nil
    display = Display(size: size, depth: options.depth ?? .truecolor)
  }

  package var onInvalidate: @Sendable () -> Void {
    get { changes.onChange }
    set { changes.onChange = newValue }
  }

  /// Called for a Ctrl-C that no view uses, even in a dialog. True keeps the program running.
  package var preventsInterrupt: @MainActor () -> Bool = { false }

  package func takeRequests() -> [TerminalRequest] {
    defer { requests = [] }
    return requests
  }

  package func printDirectly(with printer: (@MainActor (Frame) -> Void)?) {
    self.printer = printer
  }

  /// What the root view can ask of the app.
  package var app: AppActions { rootScope().environment.app }

  package var wantsPointerMotion: Bool { responders.wantsPointerMotion }

  /// The controls of the last frame, in drawing order.
  package var controls: [DrawnControl] { responders.controls(focus: focusedID) }

  /// Drops every view's state and cancels its tasks. Event handlers retain this object, so it is
  /// not freed until this is called.
  package func close() {
    responders = ResponderTree()
    spentTrees = ([], [])
    activeKeys = []
    mouse.reset()
    states.removeAll()
    changes.markQuietly()
    changes.releaseAllTrackings()
  }
}

// MARK: Drawing

extension ViewHost {
  package func frame() -> Frame {
    defer { freeSpentWork() }
    return drawFrame()
  }

  package func withFrame(_ show: (Frame) -> Void) {
    show(drawFrame())
    freeSpentWork()
  }

  private func freeSpentWork() {
    spentTrees = ([], [])
    changes.releaseEarlierTrackings()
  }

  private func drawFrame() -> Frame {
    // Another thread may have changed a model just as the last pass ended.
    defer { if changes.hasChanges { wake(at: time + .milliseconds(16)) } }
    return changes.withoutNotifying {
      frameNumber += 1
      var frame = runPasses()
      // Views may have moved under the pointer. This is checked once a frame, or else a view that
      // moves away when it is hovered would never come to rest.
      if mouse.updateHover(in: responders) { frame = runPasses() }
      focus.wantsReveal = false
      return frame
    }
  }

  /// The width that the root takes on the display, and the height that its content needs.
  package func contentSize() -> Size {
    let subview = Subview(root, in: rootScope())
    let width = subview.sizing(along: .horizontal).length(in: display.size.width)
    let size = subview.size(fitting: display.size)
    return Size(width: width ?? size.width, height: size.height)
  }

  private func runPasses() -> Frame {
    var frame = runPass()
    for _ in 1..<Self.passLimit where changes.hasChanges { frame = runPass() }
    return frame
  }

  private func runPass() -> Frame {
    nextDeadline = nil
    showsActiveKeys = false
    window = WindowSettings()
    let pass = changes.track(draw)
    states.removeUnused()
    spentTrees.responders.append(responders)
    responders = pass.takeResponders()
    if focus.update(for: responders) { changes.markQuietly() }
    if showsActiveKeys { updateActiveKeys() }
    runDeferredActions()
    return pass.inlineHeight.map(pass.frame.cropped) ?? pass.frame
  }

  private func draw() -> DrawingPass {
    isDrawing = true
    defer { isDrawing = false }
    let scope = rootScope()
    let pass = DrawingPass(host: self, styleSheet: scope.environment.styleSheet)
    let canvas = Canvas(pass: pass).configured(for: scope)
    if let region {
      region.draw({ Subview(root, in: scope) }, on: canvas)
    } else {
      let tree = Subview(root, in: scope)
      tree.draw(on: canvas, alignment: .topLeading)
      spentTrees.views.append(tree)
    }
    pass.runQueue()
    return pass
  }

  private func rootScope() -> _Scope {
    let appearance = store.appearance.resolved(system: display.appearance)
    let styleSheet = StyleSheet(
      theme: store.theme, appearance: appearance, depth: display.depth, vision: options.vision,
      terminalBackground: store.terminalScheme?.background, isAmongOutput: placement != .fullScreen)
    var values = EnvironmentValues(
      styleSheet: styleSheet, themeStore: store, host: self)
    values.density = options.density ?? .regular
    values.glyphSet = display.supportsUnicode ? options.glyphSet ?? .unicode : .ascii
    values.keyProtocol = display.keyProtocol
    values.reducesMotion = options.reducesMotion ?? false
    if let locale = options.locale { values.locale = locale }
    return _Scope(environment: values, host: self)
  }

  private func updateActiveKeys() {
    let keys = responders.activeKeys(focus: focusedID)
    if !keys.elementsEqual(activeKeys, by: { $0.hasSameHint(as: $1) }) { changes.markQuietly() }
    activeKeys = keys
  }

  private func runDeferredActions() {
    let actions = deferredActions
    deferredActions = []
    for action in actions {
      action()
      changes.markQuietly()
    }
  }
}

// MARK: Events

extension ViewHost {
  @discardableResult
  package func handle(_ event: Event) -> Bool {
    // When several events arrive together, each must see the result of the one before.
    if changes.hasChanges { _ = frame() }
    let isHandled = changes.withoutNotifying {
      if case .mouse(let mouse) = event { deliver(mouse) } else { deliverToFocus(event) }
    }
    if isHandled {
      changes.markQuietly()
    } else if changes.hasChanges {
      onInvalidate()
    }
    return isHandled
  }

  private func deliverToFocus(_ event: Event) -> Bool {
    let focused = focusedID
    for responder in responders.listeners(focus: focused) where responder.handle(event) {
      if responder.id == focused && responder.control != nil { focus.wantsReveal = true }
      return true
    }
    switch event {
    case .key(.control("c")): return preventsInterrupt()
    case .key(.tab): return stepFocus(by: 1, wraps: true)
    case .key(.shift(.tab)): return stepFocus(by: -1, wraps: true)
    case .key(.down): return stepFocus(by: 1, wraps: false)
    case .key(.up): return stepFocus(by: -1, wraps: false)
    case .key(.right): return stepFocusAlongRow(by: 1)
    case .key(.left): return stepFocusAlongRow(by: -1)
    default: return false
    }
  }

  private func deliver(_ event: Mouse) -> Bool {
    // Do not scroll to a clicked control: that would move it from under the pointer.
    mouse.deliver(event, to: responders, at: time) { id in
      focus.current = id
      // A context menu covers the control in the next frame, and must return the focus to it.
      if event.action == .rightClick { focus.record(in: responders) }
    }
  }
}

// MARK: Focus

extension ViewHost {
  var focusedID: ViewID? { focus.current }

  /// The focused control, or its selected row, in screen coordinates.
  var focusArea: Rect? { responders.focusArea(of: focusedID) }

  /// Whether a dialog or a popup had the focus in the last pass.
  var isFocusTrapped: Bool { responders.layers.count > 1 }

  func moveFocus(to id: ViewID) {
    focus.move(to: id)
    changes.mark()
  }

  func restore(_ saved: Focus) {
    focus.restore(saved)
    changes.mark()
  }

  /// Moves the focus one control on or back, among the responders at `range` if one is given.
  func stepFocus(by step: Int, wraps: Bool, within range: Range<Int>? = nil) -> Bool {
    func findStops() -> [Responder] {
      responders.stops(from: focusedID, step: step, wraps: wraps, within: range)
        .filter { wraps || $0.gap?.takesArrows != false }
    }
    var stops = findStops()
    if stops.first?.gap != nil {
      prepareFocusGaps()
      stops = findStops()
    }
    // An arrow key also scrolls, and is often held down, so it looks no further than a screenful.
    let lines = wraps ? Self.focusSearchLimit : display.size.height
    let search = FocusSearch(step: step, lines: lines, entersEveryGap: wraps)
    for stop in stops {
      let entry = responders.defaults.control(entering: stop.id, from: focusedID)
      guard let id = entry ?? (stop.gap == nil ? stop.id : stop.gap?.search?(search)) else {
        continue
      }
      moveFocus(to: id)
      return true
    }
    return false
  }

  /// Draws once more, so that lazy content can say how to search the views that it has left out.
  private func prepareFocusGaps() {
    isSearchingForFocus = true
    _ = runPass()
    isSearchingForFocus = false
    changes.markQuietly()
  }

  func stepFocusAlongRow(by step: Int, within range: Range<Int>? = nil) -> Bool {
    guard let id = responders.neighbor(of: focusedID, direction: step, within: range) else {
      return false
    }
    moveFocus(to: responders.defaults.control(entering: id, from: focusedID) ?? id)
    return true
  }
}

// MARK: Requests from views

extension ViewHost {
  func wake(at deadline: Duration) {
    nextDeadline = min(nextDeadline ?? deadline, deadline)
  }

  /// A value that a view stores while it draws, such as a clamped offset, needs no new frame.
  func stateDidChange() {
    if !isDrawing { changes.mark() }
  }

  /// Asks for one more pass before the frame is shown.
  func setNeedsPass() {
    changes.markQuietly()
  }

  func afterDrawing(_ action: @escaping @MainActor () -> Void) {
    deferredActions.append(action)
  }

  func request(_ request: TerminalRequest) {
    requests.append(request)
    changes.mark()
  }

  func print(_ view: some View, inheriting environment: EnvironmentValues) {
    guard placement != .printed else { return }
    // Right to left, rows start at the far side of the window, as those of the live region do.
    let pages = view.frame(width: environment.layoutDirection == .rightToLeft ? .fill : nil)
      .transformEnvironment { $0.inherit(from: environment) }
      .printedPages(on: display, store: store, options: options)
    for page in pages {
      if let printer { printer(page) } else { request(.print(page)) }
    }
    // Printing may have taken the live region's place.
    changes.mark()
  }

  func startTask(_ work: @escaping @MainActor () async -> Void) -> Task<Void, Never> {
    runningTaskCount += 1
    return Task { [weak self] in
      await work()
      self?.runningTaskCount -= 1
      self?.onTaskEnd()
    }
  }

  func readActiveKeys() -> [KeyBinding] {
    guard isDrawing else { return responders.activeKeys(focus: focusedID) }
    showsActiveKeys = true
    return activeKeys
  }
}
