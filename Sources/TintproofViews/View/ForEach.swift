/// A view for each element of a collection.
///
/// Every element is built in every frame. For long data put it in a ``LazyVStack``, or use `List`
/// or `Table`, which build only the visible rows.
///
/// Elements that share an id are told apart by their order. Modifiers apply as on a ``Group``.
public struct ForEach<Data: Sequence, ID: Hashable, Content: View>: View {
  public typealias Body = Never

  private let data: Data
  /// A closure, because generic code would allocate a new key path in each frame.
  private let id: (Data.Element) -> ID
  private let content: (Data.Element) -> Content
  private var makeArray: (Data) -> [Data.Element] = { Array($0) }

  /// Creates views whose state and focus follow each element's `id`.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.data = data
    self.id = { $0[keyPath: id] }
    self.content = content
  }

  /// Creates views for elements that identify themselves.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.data = data
    self.id = { $0.id }
    self.content = content
  }

  /// Creates a view for each number of a range.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.data = data
    self.id = { $0 }
    self.content = content
    // The same as the default, but compiled for a range, which generic code steps through slowly.
    makeArray = { Array($0) }
  }

  init(
    _ data: Data, identify: @escaping (Data.Element) -> ID,
    content: @escaping (Data.Element) -> Content
  ) {
    self.data = data
    self.id = identify
    self.content = content
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    let viewport = scope.environment.viewport
    if scope.arrangement.isLazy, let viewport = viewport?.vertical, let rows = lazyRows(in: scope) {
      return subviews.append(Subview(node: LazyRowsNode(rows, viewport: viewport, scope: scope)))
    }
    let elements = makeArray(data)
    var taken: Set<ViewID> = Set(minimumCapacity: elements.count)
    // Each repeat of an id gets a scope that follows from that of the repeat before it.
    var repeats: [ID: _Scope] = [:]
    let start = subviews.count
    for element in elements {
      let id = id(element)
      var own = scope.child(for: id)
      if !taken.insert(own.id).inserted {
        own = (repeats[id] ?? own).child(ReservedPosition.repeatedID)
        repeats[id] = own
      }
      let first = subviews.count
      content(element).resolveAsElements(in: own, into: &subviews)
      viewport?.mark(&subviews, from: first, ifSought: id)
    }
    guard !subviews[start...].contains(where: \.node.takesPlace) else { return }
    // This tells a modifier that there are no elements to wrap, so that it draws no empty box.
    let placeholder = Node.placeholder(in: scope)
    placeholder.elementID = scope.id
    subviews.append(Subview(node: placeholder))
  }

  /// The elements by index, or `nil` if there are none.
  private func lazyRows(in scope: _Scope) -> LazyRows<ID>? {
    guard let elements = data as? any RandomAccessCollection<Data.Element> else {
      return lazyRows(of: Array(data), in: scope)
    }
    return lazyRows(of: elements, in: scope)
  }

  private func lazyRows(of elements: some RandomAccessCollection<Data.Element>, in scope: _Scope)
    -> LazyRows<ID>?
  {
    guard !elements.isEmpty else { return nil }
    func element(_ offset: Int) -> Data.Element {
      elements[elements.index(elements.startIndex, offsetBy: offset)]
    }
    return LazyRows(
      count: elements.count, in: scope, id: { id(element($0)) },
      content: { Subview(content(element($0)), in: $1) })
  }
}

/// Several views as one value. The container around it lays them out one by one.
///
/// A modifier that draws or changes size, such as `padding`, applies to each view. In a column it
/// applies to all of them as one block instead, so `.border()` draws one box. A modifier that draws
/// nothing, such as `task` or `onKey`, acts once for the whole group.
public struct Group<Content: View>: View {
  /// The views.
  public let body: Content

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    body = content()
  }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    body.resolveAsElements(in: scope, into: &subviews)
  }
}

extension View {
  fileprivate func resolveAsElements(in scope: _Scope, into subviews: inout [Subview]) {
    var scope = scope
    scope.stacksLists = false
    let start = subviews.count
    _resolve(in: scope, into: &subviews)
    for subview in subviews[start...] where subview.node.takesPlace && subview.node.elementID == nil
    {
      subview.node.elementID = subview.node.scope.id
    }
  }
}
