/// A view for each element of a collection.
///
/// Every element is built in every frame. For long data use `List` or `Table`, which build only
/// the rows in sight.
public struct ForEach<Data: Sequence, ID: Hashable, Content: View>: View {
  public typealias Body = Never

  private let data: Data
  /// Not a key path, since generic code would build one afresh in each frame.
  private let id: (Data.Element) -> ID
  private let content: (Data.Element) -> Content

  /// Creates views whose state and focus follow each element's `id`.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    (self.data, self.id, self.content) = (data, { $0[keyPath: id] }, content)
  }

  /// Creates views for elements that identify themselves.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    (self.data, id, self.content) = (data, { $0.id }, content)
  }

  /// Creates a view for each number of a range.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    (self.data, id, self.content) = (data, { $0 }, content)
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    for element in data {
      content(element)._resolve(in: scope.child(id(element).hashValue), into: &subviews)
    }
  }
}
