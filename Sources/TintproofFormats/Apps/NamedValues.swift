/// Values in the order that their names first appear. A later value replaces an earlier one.
struct NamedValues<Value> {
  private(set) var all: [Value] = []
  private var indexes: [String: Int] = [:]

  init(_ values: [Value], name: (Value) -> String) {
    for value in values {
      if let index = indexes[name(value)] {
        all[index] = value
      } else {
        indexes[name(value)] = all.count
        all.append(value)
      }
    }
  }

  subscript(name: String) -> Value? { indexes[name].map { all[$0] } }
}
