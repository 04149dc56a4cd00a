extension View {
  /// Runs `action` when the view appears, before its first frame is shown.
  public func onAppear(_ action: @escaping @MainActor () -> Void) -> some View {
    onChange(of: 0, initial: true) { _ in action() }
  }

  /// Runs `action` when the view is removed, or when the app quits while it is shown. A view that
  /// is only hidden has not disappeared.
  ///
  /// ```swift
  /// Text("Draft").onDisappear { print("saving") }
  /// ```
  @_disfavoredOverload
  public func onDisappear(_ action: @escaping @MainActor () -> Void) -> some View {
    effect { $0.onRemoval(action) }
  }

  /// Runs `action` with the new value whenever `value` differs from the last frame's.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping @MainActor (Value) -> Void
  ) -> some View {
    onChange(of: value, initial: initial) { _, new in action(new) }
  }

  /// Runs `action` with the old and the new value whenever `value` differs from the last frame's.
  /// In the `initial` call they are the same.
  ///
  /// ```swift
  /// @State var count = 0
  /// Text("\(count) replicas").onChange(of: count) { old, new in print(new - old) }
  /// ```
  @_disfavoredOverload
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false,
    _ action: @escaping @MainActor (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    effect { context in
      let last: Stored<Value?> = context.state(initial ? .none : .some(value))
      if value.differs(from: last.value) {
        let old: Value = last.value ?? value
        last.value = .some(value)
        context.afterDrawing { action(old, value) }
      }
    }
  }

  /// Starts `work` when the view appears, and cancels it when the view disappears. Frames are
  /// still drawn while it awaits.
  public func task(_ work: @escaping @MainActor () async -> Void) -> some View {
    task(id: 0, work)
  }

  /// Like ``task(_:)``, but restarts whenever `id` changes.
  public func task<ID: Equatable>(id: ID, _ work: @escaping @MainActor () async -> Void)
    -> some View
  {
    effect { context in
      let running: Stored<RunningTask<ID>?> = context.state(nil)
      if id.differs(from: running.value?.id) {
        running.value = RunningTask(id: id, task: context.host.startTask(work))
      }
    }
  }

  /// Runs `action` once every `interval` while the view is on the screen. Ticks that were missed,
  /// as while the app was suspended, count as one. A shorter interval takes effect at once.
  public func onTimer(every interval: Duration, _ action: @escaping @MainActor () -> Void)
    -> some View
  {
    effect { context in
      let interval = max(interval, .milliseconds(1))
      let due = context.state(context.time + interval)
      due.value = min(due.value, context.time + interval)
      if context.time >= due.value {
        due.value += interval * (Int((context.time - due.value) / interval) + 1)
        context.afterDrawing(action)
      }
      context.redraw(after: due.value - context.time)
    }
  }

  private func effect(_ run: @escaping @MainActor (ViewContext) -> Void) -> AnyView {
    adding(.effect(run))
  }
}

extension Equatable {
  /// NaN is not equal to itself, and would otherwise count as a change in every frame.
  fileprivate func differs(from earlier: Self?) -> Bool {
    guard let earlier else { return true }
    return self != earlier && (self == self || earlier == earlier)
  }
}

/// Cancels its task when the engine drops it with the rest of a view's state.
private final class RunningTask<ID> {
  let id: ID
  private let task: Task<Void, Never>

  init(id: ID, task: Task<Void, Never>) {
    self.id = id
    self.task = task
  }

  deinit { task.cancel() }
}
