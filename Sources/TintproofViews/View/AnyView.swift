/// A view of any type.
public struct AnyView: View {
  public typealias Body = Never

  private let content: any View
  /// Tells apart the views that can stand in one place: by type, and by branch of an `if`.
  private var identity: Int

  /// Wraps `content`. Its state is kept for as long as its type stays the same.
  public init<Content: View>(_ content: Content) {
    if Content.self == AnyView.self {
      self = unsafeBitCast(content, to: AnyView.self)
    } else {
      (self.content, identity) = (content, Int(bitPattern: ObjectIdentifier(Content.self)))
    }
  }

  func inBranch(_ branch: Int) -> AnyView {
    var copy = self
    copy.identity = identity &* 3 &+ branch
    return copy
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    content._resolve(in: scope.child(identity), into: &subviews)
  }
}
