import Tintproof

/// Views from top to bottom, of which only those near the visible part of a ``ScrollView`` are built.
///
/// ```swift
/// ScrollView {
///   Text("Requests").textStyle(.title)
///   LazyVStack {
///     ForEach(0..<1_000_000) { Text("GET /orders/\($0)") }
///   }
/// }
/// ```
///
/// Each element of a ``ForEach`` in it is a row, of any height. The height of the rows that have not
/// been built is estimated. A row keeps its ``State`` while it is out of view, but its tasks are
/// cancelled, and they start again when it comes back.
///
/// Outside a scroll view it builds every row, as a ``VStack`` does.
public struct LazyVStack<Content: View>: View {
  private let stack: Stack

  /// Creates a column of views, `spacing` apart.
  public init(
    alignment: HorizontalAlignment = .leading, spacing: Space = .none,
    @ViewBuilder content: () -> Content
  ) {
    stack = Stack(
      axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .top),
      spacing: .step(spacing), content: AnyView(content()), isLazy: true)
  }

  /// Creates a column of views, a number of rows apart.
  @_disfavoredOverload
  public init(
    alignment: HorizontalAlignment = .leading, spacing: Int, @ViewBuilder content: () -> Content
  ) {
    stack = Stack(
      axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .top),
      spacing: .cells(spacing), content: AnyView(content()), isLazy: true)
  }

  public typealias Body = Never

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    subviews.append(Subview(node: ViewNode(stack, scope: scope)))
  }
}
