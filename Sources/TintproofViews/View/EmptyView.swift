/// A view that shows nothing and takes no room.
public struct EmptyView: View {
  public typealias Body = Never

  /// Creates the view.
  public init() {}

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {}
}
