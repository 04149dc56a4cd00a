/// Named values that go with a message, in order. Write it as a dictionary.
public struct LogMetadata: ExpressibleByDictionaryLiteral, Sendable {
  private(set) var entries: [(key: String, value: LogValue)] = []

  /// Creates metadata. Of two values for one key, the later is kept.
  public init(dictionaryLiteral elements: (String, LogValue)...) {
    let hasRepeat = elements.indices.contains { index in
      (0..<index).contains { elements[$0].0 == elements[index].0 }
    }
    guard hasRepeat else {
      entries = elements
      return
    }
    for (key, value) in elements { self[key] = value }
  }

  /// The value of a key. Setting nil removes it.
  public subscript(key: String) -> LogValue? {
    get { entries.first { $0.key == key }?.value }
    set {
      switch (entries.firstIndex { $0.key == key }, newValue) {
      case (let index?, let value?): entries[index].value = value
      case (let index?, nil): entries.remove(at: index)
      case (nil, let value?): entries.append((key, value))
      case (nil, nil): break
      }
    }
  }

  /// These values and `other`'s, which win.
  func merging(_ other: LogMetadata) -> LogMetadata {
    guard !entries.isEmpty else { return other }
    return other.entries.reduce(into: self) { $0[$1.key] = $1.value }
  }
}
