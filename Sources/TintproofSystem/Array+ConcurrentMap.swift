import Dispatch

extension Array where Element: Sendable {
  /// Like `map`, on all cores. The results keep the order of the elements.
  package func concurrentMap<Result: Sendable>(_ transform: @Sendable (Element) -> Result)
    -> [Result]
  {
    [Result](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each index is written once, by one thread.
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) {
        slots.initializeElement(at: $0, to: transform(self[$0]))
      }
      initialized = count
    }
  }
}
