/// Changes how one view is measured or drawn. By default the view keeps its size.
@MainActor
protocol Modifier {
  func size(of content: Subview, fitting limit: Size, in context: ViewContext) -> Size
  func sizing(of content: Subview, along axis: Axis) -> Sizing
  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext)
}

extension Modifier {
  func size(of content: Subview, fitting limit: Size, in context: ViewContext) -> Size {
    content.size(fitting: limit)
  }

  func sizing(of content: Subview, along axis: Axis) -> Sizing { content.sizing(along: axis) }

  /// Wraps one of the views of a group, and takes over its role in the layout.
  func wrapping(element: Subview, in scope: _Scope) -> Subview {
    let node = ModifierNode(self, content: element, scope: scope)
    node.elementID = element.node.elementID
    node.takesPlace = element.node.takesPlace
    return Subview(node: node)
  }
}

extension View {
  /// Applies a modifier that draws or changes size. ``Group`` describes what that does to several
  /// views; with `perElement` off they always become one block.
  func modified(by modifier: some Modifier, perElement: Bool = true) -> AnyView {
    AnyView(ModifiedView(content: AnyView(self), modifier: modifier, perElement: perElement))
  }
}

extension _Scope {
  /// The scope of the view that a modifier wraps.
  var modifiedContent: _Scope { child(ReservedPosition.modifiedContent) }
}

private struct ModifiedView<Change: Modifier>: View {
  typealias Body = Never

  let content: AnyView
  let modifier: Change
  let perElement: Bool

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    var inner = scope.modifiedContent
    inner.stacksLists = true
    var views: [Subview] = []
    content._resolve(in: inner, into: &views)

    guard perElement, scope.arrangement.modifiesEach,
      views.contains(where: { $0.node.elementID != nil })
    else {
      let block = Subview(node: .combining(views, in: inner))
      return subviews.append(Subview(node: ModifierNode(modifier, content: block, scope: scope)))
    }
    for view in views {
      let own = scope.child(view.node.elementID.hashValue)
      subviews.append(view.node.takesPlace ? modifier.wrapping(element: view, in: own) : view)
    }
  }
}

private final class ModifierNode<Change: Modifier>: Node {
  private let modifier: Change
  private let content: Subview

  init(_ modifier: Change, content: Subview, scope: _Scope) {
    self.modifier = modifier
    self.content = content
    super.init(scope: scope)
  }

  override func computeSize(fitting limit: Size) -> Size {
    modifier.size(of: content, fitting: limit, in: ViewContext(node: self))
  }

  override func computeSizing(along axis: Axis) -> Sizing {
    modifier.sizing(of: content, along: axis)
  }

  override func draw(on canvas: Canvas) {
    modifier.draw(content, on: canvas, in: ViewContext(node: self))
  }
}
