/// A view for each element of a collection.
///
/// Every element is built in every frame. For long data use `List` or `Table`, which build only
/// the rows in sight.
public struct ForEach<Data: Sequence, ID: Hashable, Content: View>: View {
  public typealias Body = Never

  private let data: Data
  private let id: KeyPath<Data.Element, ID>
  private let content: (Data.Element) -> Content

  /// Creates views whose state and focus follow each element's `id`.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.data = data
    self.id = id
    self.content = content
  }

  /// Creates views for elements that identify themselves.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  /// Creates a view for each number of a range.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data, id: \.self, content: content)
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    for element in data {
      content(element)._resolve(in: scope.child(element[keyPath: id].hashValue), into: &subviews)
    }
  }
}
