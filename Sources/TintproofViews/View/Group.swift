/// Several views as one value. The container around it lays them out one by one.
public struct Group<Content: View>: View {
  /// The views.
  public let body: Content

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    body = content()
  }
}
