/// A property wrapper that needs to know where its view is in the tree.
@MainActor
protocol ConnectedProperty {
  func connect(in scope: _Scope)
}

/// Reflection can read a property but not write it, so a wrapper keeps its connection here.
@MainActor
final class PropertyLink<Target> {
  var target: Target?
}

/// Where each type of view has connected properties. Reflection takes microseconds, so a type
/// that has none is looked at only once.
@MainActor private var connectedPositions: [ObjectIdentifier: [Int]] = [:]

/// Types that have none, by address. Every view asks, and hashing would cost more than the rest of
/// building it.
@MainActor private var plainTypes: [ObjectIdentifier?] = Array(repeating: nil, count: 256)

extension View {
  func connectProperties(in scope: _Scope) {
    let type = ObjectIdentifier(Self.self)
    let slot = Int(bitPattern: type) >> 4 & (plainTypes.count - 1)
    guard plainTypes[slot] != type else { return }
    let positions = connectedPositions[type] ?? findConnectedPositions()
    guard !positions.isEmpty else {
      plainTypes[slot] = type
      return
    }
    let properties = Mirror(reflecting: self).children
    for position in positions {
      let property = properties[properties.index(properties.startIndex, offsetBy: position)].value
      (property as? any ConnectedProperty)?.connect(in: scope.child(Int.min + position))
    }
  }

  private func findConnectedPositions() -> [Int] {
    var positions: [Int] = []
    for (position, property) in Mirror(reflecting: self).children.enumerated() {
      // The compiler names a wrapper's storage with an underscore, and a cast is slow.
      if property.label?.utf8.first == UInt8(ascii: "_"), property.value is any ConnectedProperty {
        positions.append(position)
      }
    }
    connectedPositions[ObjectIdentifier(Self.self)] = positions
    return positions
  }
}
