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
  @_documentation(visibility: internal)
  func _resolve(in scope: _Scope, into subviews: inout [Subview])
}

extension View {
  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    connected(in: scope).body._resolve(in: scope.child(0), into: &subviews)
  }
}

extension View where Body == Never {
  @_documentation(visibility: internal)
  public var body: Never { preconditionFailure("\(Self.self) draws itself and has no body.") }
}

extension Never: View {
  public typealias Body = Never
}

/// A view that shows nothing and takes no room.
public struct EmptyView: View {
  public typealias Body = Never

  /// Creates the view.
  public init() {}

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {}
}
