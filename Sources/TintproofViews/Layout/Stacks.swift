import Tintproof

/// Views from top to bottom.
public struct VStack<Content: View>: View {
  private let stack: Stack

  /// Creates a column of views, `spacing` apart.
  public init(
    alignment: HorizontalAlignment = .leading, spacing: Space = .none,
    @ViewBuilder content: () -> Content
  ) {
    stack = Stack(
      axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .top),
      spacing: spacing, content: AnyView(content()))
  }

  public typealias Body = Never

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    stack._resolve(in: scope, into: &subviews)
  }
}

/// Views from the leading edge to the trailing one.
public struct HStack<Content: View>: View {
  private let stack: Stack

  /// Creates a row of views, `spacing` apart.
  public init(
    alignment: VerticalAlignment = .top, spacing: Space = .sm, @ViewBuilder content: () -> Content
  ) {
    stack = Stack(
      axis: .horizontal, alignment: Alignment(horizontal: .leading, vertical: alignment),
      spacing: spacing, content: AnyView(content()))
  }

  public typealias Body = Never

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    stack._resolve(in: scope, into: &subviews)
  }
}

private struct Stack: CanvasView {
  let axis: Axis
  let alignment: Alignment
  let spacing: Space
  let content: AnyView

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    layout(in: context).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    subviews(in: context).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    layout(in: context).draw(on: canvas)
  }

  private func layout(in context: ViewContext) -> StackLayout {
    let environment = context.environment
    return StackLayout(
      axis: axis,
      gap: axis == .horizontal ? environment.columns(spacing) : environment.rows(spacing),
      alignment: alignment, subviews: subviews(in: context))
  }

  private func subviews(in context: ViewContext) -> [Subview] {
    context.node.children(along: axis) { content }
  }
}
