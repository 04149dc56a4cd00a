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
      spacing: .step(spacing), content: AnyView(content()))
  }

  /// Creates a column of views, a number of rows apart.
  @_disfavoredOverload
  public init(
    alignment: HorizontalAlignment = .leading, spacing: Int, @ViewBuilder content: () -> Content
  ) {
    stack = Stack(
      axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .top),
      spacing: .cells(spacing), content: AnyView(content()))
  }

  public typealias Body = Never

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    subviews.append(Subview(node: ViewNode(stack, scope: scope)))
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
      spacing: .step(spacing), content: AnyView(content()))
  }

  /// Creates a row of views, a number of columns apart.
  @_disfavoredOverload
  public init(
    alignment: VerticalAlignment = .top, spacing: Int, @ViewBuilder content: () -> Content
  ) {
    stack = Stack(
      axis: .horizontal, alignment: Alignment(horizontal: .leading, vertical: alignment),
      spacing: .cells(spacing), content: AnyView(content()))
  }

  public typealias Body = Never

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    subviews.append(Subview(node: ViewNode(stack, scope: scope)))
  }
}

/// What the public stacks share.
struct Stack: CanvasView {
  let axis: Axis
  let alignment: Alignment
  let spacing: Gap
  let content: AnyView
  var isLazy: Bool = false

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    layout(in: context).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    layout(in: context).subviews.sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    layout(in: context).draw(on: canvas)
  }

  private func layout(in context: ViewContext) -> StackLayout {
    let isRow = axis == .horizontal
    let gap = spacing.length(along: axis, in: context.environment)
    let arrangement = Arrangement(
      axis: axis, gap: gap, alignment: alignment, modifiesEach: isRow, isLazy: isLazy)
    return StackLayout(
      arrangement: arrangement, subviews: context.node.children(arranged: arrangement) { content })
  }
}

/// Views on top of each other, the last in front.
public struct ZStack<Content: View>: CanvasView {
  private let alignment: Alignment
  private let content: Content

  /// Creates a stack of layers, each placed by `alignment`.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let sizes = context.subviews(content).map { $0.size(fitting: limit) }
    return Size(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).max() ?? 0)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subviews(content).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    for subview in context.subviews(content) { subview.draw(on: canvas, alignment: alignment) }
  }
}
