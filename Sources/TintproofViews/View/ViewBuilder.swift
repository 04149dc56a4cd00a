/// Builds one view from a list of views, with `if`, `if let` and `switch`.
///
/// Every result is an ``AnyView``. With a type for each shape of tree, the runtime would build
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
    guard !scope.stacksLists else {
      return subviews.append(Subview(self, in: scope.child(0, arranged: .column)))
    }
    var scope = scope
    if views.count > 1 { scope.stackAxis = scope.arrangement.axis }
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

/// A view of any type.
public struct AnyView: View {
  public typealias Body = Never

  private let content: any View
  /// Distinguishes the views that can appear at one position: by type, and by branch of an `if`.
  private var identity: Int

  /// Wraps `content`. Its state is kept for as long as its type stays the same.
  public init<Content: View>(_ content: Content) {
    // Comparing the types first avoids a failed cast, which is slow.
    if Content.self == AnyView.self, let erased = content as? AnyView {
      self = erased
    } else {
      self.content = content
      identity = Int(bitPattern: ObjectIdentifier(Content.self))
    }
  }

  fileprivate func inBranch(_ branch: Int) -> AnyView {
    var copy = self
    copy.identity = identity &* 3 &+ branch
    return copy
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    content._resolve(in: scope.child(identity), into: &subviews)
  }
}
