/// A view's place in the tree: its identity, and what it inherits.
@_documentation(visibility: internal)
@MainActor
public struct _Scope {
  /// A scope is copied for every view and rarely changed. One box means one retain for each copy.
  private final class Inherited {
    let environment: EnvironmentValues
    let host: ViewHost

    init(environment: EnvironmentValues, host: ViewHost) {
      self.environment = environment
      self.host = host
    }
  }

  var id: ViewID = ViewID()
  /// How the nearest container places its children.
  var arrangement: Arrangement = .column
  /// The direction of the nearest stack, which spacers and dividers follow.
  var stackAxis: Axis = .vertical
  /// Whether a list of views becomes one column before its container sees it. A modifier that
  /// draws turns this on, and ``ForEach`` and ``Group`` turn it off again.
  var stacksLists: Bool = false
  private var inherited: Inherited

  init(environment: EnvironmentValues, host: ViewHost) {
    inherited = Inherited(environment: environment, host: host)
  }

  var host: ViewHost { inherited.host }

  var environment: EnvironmentValues {
    get { inherited.environment }
    set { inherited = Inherited(environment: newValue, host: host) }
  }

  func child(_ position: Int) -> _Scope {
    var child = self
    child.id = id.child(position)
    return child
  }

  /// The scope of the views inside a container.
  func child(_ position: Int, arranged arrangement: Arrangement) -> _Scope {
    var child = child(position)
    child.arrangement = arrangement
    child.stacksLists = false
    return child
  }

  /// The scope for an element's `id`. Unequal ids get different scopes, even if their hashes collide.
  func child<ID: Hashable>(for id: ID) -> _Scope {
    var candidate = child(id.hashValue)
    // The state table remembers which id each scope belongs to.
    while host.states.object(for: candidate.id, orMake: { Owner(id) }).id != id {
      candidate = candidate.child(ReservedPosition.hashCollision)
    }
    return candidate
  }

  private final class Owner<ID> {
    let id: ID

    init(_ id: ID) {
      self.id = id
    }
  }

  /// The table that holds ``State``. A row of a lazy stack has its own.
  var viewStates: StateTable { inherited.environment.rowStates ?? host.states }

  func state<Value>(_ initial: () -> Value) -> Stored<Value> {
    host.states.object(for: id) { Stored(initial(), host: host) }
  }
}

/// Positions under a scope that the engine keeps for itself. A view's own children count up from
/// zero, so they never collide with these.
enum ReservedPosition {
  /// The views that a container places one by one.
  static var childList: Int { -1 }
  /// The view that a modifier wraps.
  static var modifiedContent: Int { -2 }
  /// State with an id, kept apart from the state of a subview with the same id.
  static var namedState: Int { -3 }
  /// An element with the same id as an earlier one.
  static var repeatedID: Int { -4 }
  /// An element whose id has the same hash as another's.
  static var hashCollision: Int { -5 }
  /// A view's first dynamic property. The others follow it.
  static var firstProperty: Int { .min }
}

/// How a container places its children. Modifiers read it, so that a modified ``ForEach`` or
/// ``Group`` is still laid out as its container would.
struct Arrangement {
  var axis: Axis = .vertical
  var gap: Int = 0
  var alignment: Alignment = .topLeading
  /// Whether a modifier such as `padding` wraps each view of a group, or all of them as one block.
  var modifiesEach: Bool = false
  /// Whether a ``ForEach`` builds only the elements that a scroll view shows.
  var isLazy: Bool = false

  /// Several views where a parent expects one.
  static var column: Arrangement { Arrangement() }
  /// A container with a layout of its own, such as a grid.
  static var custom: Arrangement { Arrangement(modifiesEach: true) }
}

/// A hash of the path from the root to a view. It is the same from frame to frame.
struct ViewID: Hashable {
  private var bits: UInt64 = 0

  /// Mixes with SplitMix64's finaliser, so that neighbouring paths do not collide.
  func child(_ position: Int) -> ViewID {
    var mixed = (bits &+ 0x9e37_79b9_7f4a_7c15) ^ UInt64(truncatingIfNeeded: position)
    mixed = (mixed ^ (mixed >> 30)) &* 0xbf58_476d_1ce4_e5b9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94d0_49bb_1331_11eb
    return ViewID(bits: mixed ^ (mixed >> 31))
  }

  /// Sets and dictionaries call this in place of `hash(into:)`. The bits are well mixed already.
  func _rawHashValue(seed: Int) -> Int { Int(truncatingIfNeeded: child(seed).bits) }
}
