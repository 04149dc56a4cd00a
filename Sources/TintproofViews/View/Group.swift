/// A view that shows nothing and takes no room.
public struct EmptyView: View {
  public typealias Body = Never

  /// Creates the view.
  public init() {}

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {}
}

/// Several views as one value. The container around it lays them out one by one.
public struct Group<Content: View>: View {
  public let body: Content

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    body = content()
  }
}
