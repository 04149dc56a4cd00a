/// A view's place in the tree: who it is, and what it inherits.
@_documentation(visibility: internal)
@MainActor
public struct _Scope {
  /// A scope is copied for every view and changed for few, so all that it refers to is in one box.
  private final class Inherited {
    let environment: EnvironmentValues
    let screen: Screen

    init(environment: EnvironmentValues, screen: Screen) {
      (self.environment, self.screen) = (environment, screen)
    }
  }

  var id: ViewID
  private var inherited: Inherited
  /// The direction of the nearest stack, which spacers and dividers follow.
  var stackAxis: Axis = .vertical

  init(id: ViewID, environment: EnvironmentValues, screen: Screen) {
    (self.id, inherited) = (id, Inherited(environment: environment, screen: screen))
  }

  var screen: Screen { inherited.screen }

  var environment: EnvironmentValues {
    get { inherited.environment }
    set { inherited = Inherited(environment: newValue, screen: screen) }
  }

  func child(_ position: Int) -> _Scope {
    var child = self
    child.id = id.child(position)
    return child
  }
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
}
