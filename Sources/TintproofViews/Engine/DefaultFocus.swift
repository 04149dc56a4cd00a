/// When a default focus applies. Pass it to ``View/defaultFocus(_:_:priority:)``.
public struct DefaultFocusEvaluationPriority: Hashable, Sendable {
  fileprivate let takesKeys: Bool

  /// When the view appears and no control has kept the focus.
  public static let automatic: Self = Self(takesKeys: false)
  /// As ``automatic``, and also each time that Tab or an arrow key moves the focus into the view.
  public static let userInitiated: Self = Self(takesKeys: true)
}

/// A part of one frame that names the control at which the focus starts.
@MainActor
struct DefaultFocus {
  /// The part's controls and the gaps of its lazy content, in Tab order.
  let stops: [ViewID]
  let priority: DefaultFocusEvaluationPriority
  /// Whether a control is the one named. The answer is final only once the pass has ended.
  let isNamed: @MainActor (ViewID) -> Bool

  /// The control, or `nil` if it is missing or disabled.
  var control: ViewID? { stops.first(where: isNamed) }
}

@MainActor
extension [DefaultFocus] {
  /// The default that is one of `controls`.
  func control(among controls: [ViewID]) -> ViewID? {
    outermostFirst.compactMap(\.control).first(where: controls.contains)
  }

  /// Where the focus goes instead, when a key is about to move it from `origin` to `stop`.
  func control(entering stop: ViewID, from origin: ViewID?) -> ViewID? {
    outermostFirst
      .filter { $0.priority.takesKeys && $0.stops.contains(stop) }
      .filter { origin.map($0.stops.contains) != true }
      .compactMap(\.control).first
  }

  private var outermostFirst: [DefaultFocus] { sorted { $0.stops.count > $1.stops.count } }
}
