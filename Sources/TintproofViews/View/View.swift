/// A part of a screen, described by other views.
///
/// ```swift
/// struct Greeting: View {
///   let name: String
///
///   var body: some View {
///     Text("Hello, \(name)").textStyle(.title).padding()
///   }
/// }
/// ```
///
/// `body` is read again for each frame, and a frame is drawn whenever an `@Observable` model or a
/// ``State`` that it read changes. To draw cells yourself, adopt ``CanvasView``.
@MainActor
public protocol View {
  /// The type of view that this one is made of.
  associatedtype Body: View

  /// What this view shows.
  @ViewBuilder var body: Body { get }

  /// Adds the views that draw, in order. Only the engine calls or implements this.
  func _resolve(in scope: _Scope, into subviews: inout [Subview])
}

extension View {
  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    connectProperties(in: scope)
    body._resolve(in: scope.child(0), into: &subviews)
  }
}

extension View where Body == Never {
  @_documentation(visibility: internal)
  public var body: Never { preconditionFailure("\(Self.self) draws itself and has no body.") }
}

extension Never: View {
  public typealias Body = Never
}

/// A view's place in the tree: who it is, and what it inherits.
@_documentation(visibility: internal)
public struct _Scope {
  var id: ViewID
  var environment: EnvironmentValues
  let screen: Screen
  /// The direction of the nearest stack, which spacers and dividers follow.
  var stackAxis: Axis = .vertical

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
