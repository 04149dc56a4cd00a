extension ForEach {
  /// Creates views that edit the elements of a collection, each through a binding.
  ///
  /// ```swift
  /// struct Checklist: View {
  ///   struct Step: Identifiable {
  ///     let id: String
  ///     var isDone = false
  ///   }
  ///
  ///   @State private var steps = [Step(id: "Build"), Step(id: "Deploy")]
  ///
  ///   var body: some View {
  ///     ForEach($steps) { $step in Checkbox(step.id, isOn: $step.isDone) }
  ///   }
  /// }
  /// ```
  ///
  /// A binding follows its element when that moves. Once the element is removed, the binding reads
  /// its last value and ignores what is written to it.
  ///
  /// While a model's collection is being changed in place, the binding also reads its last value.
  /// So a row can remove itself with `model.steps.removeAll { $0.id == step.id }`. On macOS, and
  /// after Swift 6.3, copy the id first: that line needs Observation to say when a write ends.
  public init<Elements: MutableCollection & RandomAccessCollection>(
    _ elements: Binding<Elements>,
    @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
  ) where Data == Range<Int>, Elements.Element: Identifiable, ID == Elements.Element.ID {
    self.init(elements, identify: { $0.id }, content: content)
  }

  /// Creates views that edit the elements of a collection, and follow each element's `id`.
  public init<Elements: MutableCollection & RandomAccessCollection>(
    _ elements: Binding<Elements>, id: KeyPath<Elements.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
  ) where Data == Range<Int> {
    self.init(elements, identify: { $0[keyPath: id] }, content: content)
  }

  private init<Elements: MutableCollection & RandomAccessCollection>(
    _ elements: Binding<Elements>, identify: @escaping (Elements.Element) -> ID,
    content: @escaping (Binding<Elements.Element>) -> Content
  ) where Data == Range<Int> {
    let monitor = WriteMonitor()
    let current = monitor.watch { elements.wrappedValue }
    self.init(
      0..<current.count, identify: { identify(current[current.index(at: $0)]) },
      content: { offset in
        let reference = ElementReference(
          to: current[current.index(at: offset)], at: offset, in: elements, monitor: monitor,
          identify: identify)
        return content(Binding(get: reference.read, set: reference.write))
      })
  }
}

/// Finds one element by its id each time, because a task or a dialog may keep a binding to it for
/// longer than its index is valid.
@MainActor
private final class ElementReference<
  Elements: MutableCollection & RandomAccessCollection, ID: Hashable
> {
  private let elements: Binding<Elements>
  private let monitor: WriteMonitor
  private let identify: (Elements.Element) -> ID
  private var lastValue: Elements.Element
  private var lastOffset: Int

  init(
    to element: Elements.Element, at offset: Int, in elements: Binding<Elements>,
    monitor: WriteMonitor, identify: @escaping (Elements.Element) -> ID
  ) {
    self.elements = elements
    self.monitor = monitor
    self.identify = identify
    lastValue = element
    lastOffset = offset
  }

  func read() -> Elements.Element {
    guard !monitor.isWriting else { return lastValue }
    let current = elements.wrappedValue
    if let index = find(in: current) { lastValue = current[index] }
    return lastValue
  }

  func write(_ element: Elements.Element) {
    guard let index = find(in: elements.wrappedValue) else { return }
    lastValue = element
    elements.wrappedValue[index] = element
  }

  private func find(in current: Elements) -> Elements.Index? {
    let id = identify(lastValue)
    if lastOffset < current.count, identify(current[current.index(at: lastOffset)]) == id {
      return current.index(at: lastOffset)
    }
    guard let index = current.firstIndex(where: { identify($0) == id }) else { return nil }
    lastOffset = current.distance(from: current.startIndex, to: index)
    return index
  }
}

extension RandomAccessCollection {
  fileprivate func index(at offset: Int) -> Index { index(startIndex, offsetBy: offset) }
}
