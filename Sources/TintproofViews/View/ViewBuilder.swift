/// Builds one view from a list of views, with `if`, `if let` and `switch`.
///
/// Every result is an ``AnyView``. A type for each shape of tree would have the runtime build
/// thousands of generic types for the first frame, and look many up again in each later one.
@MainActor
@resultBuilder
public enum ViewBuilder {
  @_documentation(visibility: internal)
  public static func buildExpression(_ view: some View) -> AnyView { AnyView(view) }

  @_documentation(visibility: internal)
  public static func buildBlock(_ view: AnyView) -> AnyView { view }

  @_documentation(visibility: internal)
  public static func buildBlock(_ views: AnyView...) -> AnyView { AnyView(ViewList(views: views)) }

  @_documentation(visibility: internal)
  public static func buildOptional(_ view: AnyView?) -> AnyView { view ?? AnyView(EmptyView()) }

  @_documentation(visibility: internal)
  public static func buildEither(first view: AnyView) -> AnyView { view.inBranch(1) }

  @_documentation(visibility: internal)
  public static func buildEither(second view: AnyView) -> AnyView { view.inBranch(2) }
}

private struct ViewList: View {
  typealias Body = Never

  let views: [AnyView]

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    for position in views.indices {
      views[position]._resolve(in: scope.child(position), into: &subviews)
    }
  }
}

@_documentation(visibility: internal)
extension Optional: View where Wrapped: View {
  public typealias Body = Never

  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    self?._resolve(in: scope, into: &subviews)
  }
}
