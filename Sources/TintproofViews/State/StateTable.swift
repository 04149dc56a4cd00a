/// The objects that outlive a frame, one of each type for each view on the screen.
@MainActor
final class StateTable {
  private final class Entry {
    let object: AnyObject
    var isUsed: Bool = true

    init(_ object: AnyObject) {
      self.object = object
    }
  }

  private var entries: [ViewID: Entry] = [:]

  var isEmpty: Bool { entries.isEmpty }

  func object<Object: AnyObject>(for view: ViewID, orMake make: () -> Object) -> Object {
    let key = view.child(Int(bitPattern: ObjectIdentifier(Object.self)))
    if let entry = entries[key], let object = entry.object as? Object {
      entry.isUsed = true
      return object
    }
    let object = make()
    entries[key] = Entry(object)
    return object
  }

  /// Removes the objects that no view has asked for since the last call.
  func removeUnused() {
    if entries.values.contains(where: { !$0.isUsed }) { entries = entries.filter(\.value.isUsed) }
    for entry in entries.values { entry.isUsed = false }
  }

  func removeAll() {
    entries = [:]
  }
}
