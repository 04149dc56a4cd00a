import Tintproof
import TintproofViews

/// Two panes, side by side or stacked, with a divider that can be moved.
///
/// Drag the divider, press the arrows while it has the focus, or press Alt and an arrow in a pane.
/// For more panes, put one split view in another.
///
/// ```swift
/// SplitView(position: .first(24)) {
///   Text("Plan.swift")
/// } second: {
///   Text("2 lines added")
/// }
/// .minimumSizes(first: 12, second: 30)
/// ```
public struct SplitView<First: View, Second: View>: CanvasView {
  private let axis: Axis
  private let initialPosition: SplitPosition
  private var position: Binding<SplitPosition>?
  private let spacing: Space
  private let first: First
  private let second: Second
  private var minimums: (first: Int, second: Int)

  /// Creates a split view that keeps its own position.
  ///
  /// - Parameters:
  ///   - axis: Horizontal for panes side by side, and vertical for one above the other.
  ///   - position: Where the divider starts.
  ///   - spacing: The room on each side of the divider.
  ///   - first: The leading or upper pane.
  ///   - second: The trailing or lower pane.
  public init(
    _ axis: Axis = .horizontal, position: SplitPosition = .fraction(0.5), spacing: Space = .sm,
    @ViewBuilder first: () -> First, @ViewBuilder second: () -> Second
  ) {
    self.axis = axis
    initialPosition = position
    self.spacing = spacing
    self.first = first()
    self.second = second()
    minimums = axis == .horizontal ? (8, 8) : (1, 1)
  }

  /// Creates a split view whose position the app keeps. It is written only when the user moves the
  /// divider, so a window that shrinks and grows again has its old layout back.
  public init(
    _ axis: Axis = .horizontal, position: Binding<SplitPosition>, spacing: Space = .sm,
    @ViewBuilder first: () -> First, @ViewBuilder second: () -> Second
  ) {
    self.init(axis, spacing: spacing, first: first, second: second)
    self.position = position
  }

  /// Sets the fewest columns or rows of each pane, which are 8 columns or 1 row by default. With too
  /// little room for both, the panes shrink in proportion to these.
  public func minimumSizes(first: Int? = nil, second: Int? = nil) -> SplitView {
    func valid(_ cells: Int) -> Int { min(max(cells, 0), Size.unbounded) }
    return with { $0.minimums = (valid(first ?? minimums.first), valid(second ?? minimums.second)) }
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let layout = layout(in: limit, context: context)
    let sizes = zip(panes(in: context), layout.panes).map { $0.size(fitting: $1.size) }
    // Side by side, any other width would move the divider and wrap the text differently.
    guard axis == .vertical else {
      let width = limit.width < Size.unbounded ? limit.width : layout.length(holding: sizes)
      return Size(width: width, height: max(sizes[0].height, sizes[1].height))
    }
    return Size(width: max(sizes[0].width, sizes[1].width), height: layout.length(holding: sizes))
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let layout = layout(in: canvas.size, context: context)
    let divider = SplitDivider(layout: layout, position: binding(in: context))
    let inner = canvas.listen(keys: divider.paneKeys(in: context.environment))
    for (pane, place) in zip(panes(in: context), layout.panes) {
      pane.draw(on: inner[place], alignment: .topLeading)
    }
    // The divider comes last, so that Tab goes straight from one pane to the other.
    divider.draw(on: inner[layout.handle], in: context)
  }

  private func panes(in context: ViewContext) -> [Subview] {
    [context.subview(first, id: "first"), context.subview(second, id: "second")]
  }

  private func binding(in context: ViewContext) -> Binding<SplitPosition> {
    position ?? context.state(initialPosition).binding
  }

  private func layout(in size: Size, context: ViewContext) -> SplitLayout {
    let environment = context.environment
    return SplitLayout(
      axis: axis, size: size, position: binding(in: context).wrappedValue, minimums: minimums,
      margin: axis == .horizontal ? environment.columns(spacing) : environment.rows(spacing))
  }
}
