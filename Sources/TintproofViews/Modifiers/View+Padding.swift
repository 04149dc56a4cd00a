import Tintproof

/// Some of the edges of a view.
public struct Edges: OptionSet, Sendable {
  /// One bit for each edge.
  public let rawValue: UInt8

  /// Creates edges from their bits.
  public init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  /// The top edge.
  public static let top: Edges = Edges(rawValue: 1)
  /// The edge where lines start.
  public static let leading: Edges = Edges(rawValue: 2)
  /// The bottom edge.
  public static let bottom: Edges = Edges(rawValue: 4)
  /// The edge where lines end.
  public static let trailing: Edges = Edges(rawValue: 8)
  /// Both sides.
  public static let horizontal: Edges = [.leading, .trailing]
  /// The top and the bottom.
  public static let vertical: Edges = [.top, .bottom]
  /// All four edges.
  public static let all: Edges = [.horizontal, .vertical]
}

extension View {
  /// Leaves a step of the spacing scale free on every edge.
  public func padding(_ space: Space = .md) -> some View { padding(.all, space) }

  /// Leaves a step of the spacing scale free on some edges.
  public func padding(_ edges: Edges, _ space: Space = .md) -> some View {
    padded(edges, by: .step(space))
  }

  /// Leaves a number of cells free on every edge, whatever the theme and the density.
  @_disfavoredOverload
  public func padding(_ cells: Int) -> some View { padded(.all, by: .cells(cells)) }

  /// Leaves a number of cells free on some edges, whatever the theme and the density.
  @_disfavoredOverload
  public func padding(_ edges: Edges, _ cells: Int) -> some View {
    padded(edges, by: .cells(cells))
  }

  /// Leaves an exact number of cells free, to line up with something that is not on the scale.
  public func padding(_ insets: Insets) -> some View { padded { _ in insets } }

  private func padded(_ edges: Edges, by gap: Gap) -> AnyView {
    padded { environment in
      let columns = gap.length(along: .horizontal, in: environment)
      let rows = gap.length(along: .vertical, in: environment)
      return Insets(
        top: edges.contains(.top) ? rows : 0, leading: edges.contains(.leading) ? columns : 0,
        bottom: edges.contains(.bottom) ? rows : 0,
        trailing: edges.contains(.trailing) ? columns : 0)
    }
  }

  private func padded(by insets: @escaping (EnvironmentValues) -> Insets) -> AnyView {
    modified(by: Padding(insets: insets))
  }
}

private struct Padding: Modifier {
  let insets: (EnvironmentValues) -> Insets

  func size(of content: Subview, fitting limit: Size, in context: ViewContext) -> Size {
    let insets = insets(context.environment)
    return content.size(fitting: limit.inset(by: insets)).outset(by: insets)
  }

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    content.draw(on: canvas.inset(by: insets(context.environment)))
  }
}
