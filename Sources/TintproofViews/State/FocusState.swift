/// Tells which of a view's controls has the focus. Setting it moves the focus.
///
/// ```swift
/// struct SignIn: View {
///   enum Part { case name, password }
///
///   @State private var name = ""
///   @State private var password = ""
///   @FocusState private var focus: Part?
///
///   var body: some View {
///     TextField("Name", text: $name).focused($focus, equals: .name).onSubmit { focus = .password }
///     TextField("Password", text: $password, kind: .secure).focused($focus, equals: .password)
///   }
/// }
/// ```
///
/// For one control, declare a `Bool`. Some control always has the focus, so setting `nil` or
/// `false` moves it to the next control that is not tied to this state, if there is one.
@MainActor
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  /// A reference to a focus state, which `focused` takes. A view may pass it on to another.
  @MainActor
  @propertyWrapper
  public struct Binding {
    fileprivate let tracker: FocusTracker<Value>

    /// The value of the view that has the focus.
    public var wrappedValue: Value {
      get { tracker.value }
      nonmutating set { tracker.request(newValue) }
    }

    /// The binding itself, to pass on as `$name`.
    public var projectedValue: Binding { self }
  }

  private let unfocused: Value
  private var connection: Connection<FocusTracker<Value>> = Connection()

  /// Creates state that is true while one view has the focus.
  public init() where Value == Bool {
    unfocused = false
  }

  /// Creates state that names the view with the focus, and is `nil` while that is elsewhere.
  public init<Name: Hashable>() where Value == Name? {
    unfocused = nil
  }

  /// The value of the view that has the focus.
  public var wrappedValue: Value {
    get { projectedValue.wrappedValue }
    nonmutating set { projectedValue.wrappedValue = newValue }
  }

  /// A binding to pass to `focused`.
  public var projectedValue: Binding {
    Binding(tracker: connection.target { FocusTracker(unfocused: unfocused, host: nil) })
  }

  mutating func connect(in scope: _Scope) {
    connection.connect(
      to: scope.viewStates.object(for: scope.id) {
        FocusTracker(unfocused: unfocused, host: scope.host)
      })
  }
}

extension View {
  /// Ties the view to one value of a ``FocusState``. Setting that value moves the focus to the
  /// first control in the view.
  public func focused<Value: Hashable>(_ state: FocusState<Value>.Binding, equals value: Value)
    -> some View
  {
    adding(.observer { state.tracker.track($0, as: value, in: $1) })
  }

  /// Ties the view to a ``FocusState`` that is true while the focus is inside it.
  public func focused(_ state: FocusState<Bool>.Binding) -> some View {
    focused(state, equals: true)
  }

  /// Starts the focus at the view inside this one that is tied to `value`, and not at the first
  /// control. This applies when the view appears, unless another control still has the focus.
  ///
  /// With the priority `userInitiated`, Tab and the arrow keys also enter the view there. A click
  /// always focuses what was clicked.
  ///
  /// ```swift
  /// struct Confirm: View {
  ///   @FocusState private var isCancelFocused: Bool
  ///
  ///   var body: some View {
  ///     HStack {
  ///       Button("Delete") { print("deleting") }
  ///       Button("Cancel") { print("kept") }.focused($isCancelFocused)
  ///     }
  ///     .defaultFocus($isCancelFocused, true)
  ///   }
  /// }
  /// ```
  public func defaultFocus<Value: Hashable>(
    _ state: FocusState<Value>.Binding, _ value: Value,
    priority: DefaultFocusEvaluationPriority = .automatic
  ) -> some View {
    adding(
      .observer { [tracker = state.tracker] content, _ in
        content.canvas.pass.responders.defaults.append(
          DefaultFocus(stops: content.stops, priority: priority) { tracker.ties($0, to: value) })
      })
  }
}

/// Keeps a ``FocusState`` and the focus in step. The views report as they are drawn, and the result
/// is worked out once all of them have, so that their order does not matter.
@MainActor
private final class FocusTracker<Value: Hashable> {
  private struct Target: Equatable {
    let value: Value
    let controls: [ViewID]
    let hasFocus: Bool
  }

  /// A value that the app sets takes effect after the next pass, which may add the view it names.
  private enum Request {
    case none, made, drawn
  }

  private let unfocused: Value
  private let stored: Stored<Value>
  private weak var host: ViewHost?
  private var targets: [ViewID: Target] = [:]
  private var request: Request = .none
  private var needsUpdate: Bool = false

  init(unfocused: Value, host: ViewHost?) {
    self.unfocused = unfocused
    self.host = host
    stored = Stored(unfocused, host: host)
  }

  var value: Value { stored.value }

  func request(_ value: Value) {
    stored.value = value
    request = .made
  }

  func ties(_ control: ViewID, to value: Value) -> Bool {
    targets.values.contains { $0.value == value && $0.controls.contains(control) }
  }

  func track(_ content: DrawnContent, as value: Value, in context: ViewContext) {
    let id = context.id
    context.onRemoval { [weak self] in self?.setTarget(nil, for: id) }
    guard !context.environment.isHidden else { return setTarget(nil, for: id) }
    setTarget(
      Target(value: value, controls: content.focusable, hasFocus: content.hasFocus), for: id)
    if request == .made {
      request = .drawn
      setNeedsUpdate()
    }
  }

  private func setTarget(_ target: Target?, for id: ViewID) {
    if targets[id] != target { setNeedsUpdate() }
    targets[id] = target
  }

  private func setNeedsUpdate() {
    guard !needsUpdate else { return }
    needsUpdate = true
    host?.afterDrawing { [weak self] in self?.update() }
  }

  private func update() {
    needsUpdate = false
    guard let host, request != .made else { return }
    if request == .drawn { moveFocus(in: host) }
    request = .none
    // Where targets are nested, the innermost has the fewest controls.
    let innermost = focusedTargets(in: host).min { $0.controls.count < $1.controls.count }
    stored.value = innermost?.value ?? unfocused
  }

  private func moveFocus(in host: ViewHost) {
    if value == unfocused { return moveFocusOut(in: host) }
    guard !focusedTargets(in: host).contains(where: { $0.value == value }),
      let control = targets.values.first(where: { $0.value == value })?.controls.first
    else { return }
    host.moveFocus(to: control)
  }

  /// If every control is a target, this goes round once and ends where it began.
  private func moveFocusOut(in host: ViewHost) {
    let controls = Set(targets.values.flatMap(\.controls))
    for _ in controls where host.focusedID.map(controls.contains) == true {
      _ = host.stepFocus(by: 1, wraps: true)
    }
  }

  private func focusedTargets(in host: ViewHost) -> [Target] {
    targets.values.filter { host.focusedID.map($0.controls.contains) == true }
  }
}
