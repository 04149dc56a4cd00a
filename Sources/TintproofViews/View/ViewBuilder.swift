/// Builds one view from a list of views, with `if`, `if let` and `switch`.
@MainActor
@resultBuilder
public enum ViewBuilder {
  @_documentation(visibility: internal)
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

  @_documentation(visibility: internal)
  public static func buildBlock() -> EmptyView { EmptyView() }

  @_documentation(visibility: internal)
  public static func buildPartialBlock<Content: View>(first: Content) -> Content { first }

  @_documentation(visibility: internal)
  public static func buildPartialBlock<First: View, Second: View>(
    accumulated: First, next: Second
  ) -> _ViewPair<First, Second> {
    _ViewPair(first: accumulated, second: next)
  }

  @_documentation(visibility: internal)
  public static func buildOptional<Content: View>(_ content: Content?) -> Content? { content }

  @_documentation(visibility: internal)
  public static func buildEither<First: View, Second: View>(
    first: First
  ) -> _ViewChoice<First, Second> {
    .first(first)
  }

  @_documentation(visibility: internal)
  public static func buildEither<First: View, Second: View>(
    second: Second
  ) -> _ViewChoice<First, Second> {
    .second(second)
  }
}

@_documentation(visibility: internal)
public struct _ViewPair<First: View, Second: View>: View {
  public typealias Body = Never

  let first: First
  let second: Second

  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    first._resolve(in: scope.child(0), into: &subviews)
    second._resolve(in: scope.child(1), into: &subviews)
  }
}

@_documentation(visibility: internal)
public enum _ViewChoice<First: View, Second: View>: View {
  public typealias Body = Never

  case first(First)
  case second(Second)

  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    switch self {
    case .first(let view): view._resolve(in: scope.child(0), into: &subviews)
    case .second(let view): view._resolve(in: scope.child(1), into: &subviews)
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
