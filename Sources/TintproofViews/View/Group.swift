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

/// A view of any type.
public struct AnyView: View {
  public typealias Body = Never

  private let content: any View

  /// Wraps `content`. Its state is kept for as long as its type stays the same.
  public init(_ content: some View) {
    self.content = content
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    content._resolve(
      in: scope.child(Int(bitPattern: ObjectIdentifier(type(of: content)))), into: &subviews)
  }
}
