/// A property wrapper that needs to know where its view is in the tree.
@MainActor
protocol ConnectedProperty {
  var link: PropertyLink { get }
}

/// Reflection can read a property but not write it, so a wrapper keeps its connection in an object.
@MainActor
class PropertyLink {
  func connect(in scope: _Scope) {}
}

/// Where a type of view keeps its links. Reflection takes microseconds, so it is used once a type.
private enum LinkPlaces {
  /// In bytes from the start of the value.
  case offsets([Int])
  /// Somewhere that only reflection finds, as in a class.
  case elsewhere
}

@MainActor private var linkPlaces: [ObjectIdentifier: LinkPlaces] = [:]

/// Types that have no links, by address. Every view asks, and hashing would cost more than the rest
/// of building it.
@MainActor private var plainTypes: [ObjectIdentifier?] = Array(repeating: nil, count: 256)

extension View {
  func connectProperties(in scope: _Scope) {
    let type = ObjectIdentifier(Self.self)
    let slot = Int(bitPattern: type) >> 4 & (plainTypes.count - 1)
    guard plainTypes[slot] != type else { return }
    let links: [PropertyLink] =
      switch linkPlaces[type] ?? findLinkPlaces() {
      case .offsets(let offsets): links(at: offsets)
      case .elsewhere: reflectedLinks
      }
    if links.isEmpty { plainTypes[slot] = type }
    for position in links.indices { links[position].connect(in: scope.child(Int.min + position)) }
  }

  private var reflectedLinks: [PropertyLink] {
    Mirror(reflecting: self).children.compactMap { label, value in
      // The compiler names a wrapper's storage with an underscore, and a cast is slow.
      label?.utf8.first == UInt8(ascii: "_") ? (value as? any ConnectedProperty)?.link : nil
    }
  }

  private func links(at offsets: [Int]) -> [PropertyLink] {
    withUnsafeBytes(of: self) { bytes in
      offsets.map { bytes.load(fromByteOffset: $0, as: PropertyLink.self) }
    }
  }

  private func findLinkPlaces() -> LinkPlaces {
    let found = reflectedLinks.map(offset(of:))
    let places: LinkPlaces = found.contains(nil) ? .elsewhere : .offsets(found.compactMap { $0 })
    linkPlaces[ObjectIdentifier(Self.self)] = places
    return places
  }

  /// A structure holds each link's address in its own bytes. If just one word has that address, it
  /// can only be the wrapper's.
  private func offset(of link: PropertyLink) -> Int? {
    let word = MemoryLayout<ObjectIdentifier>.size
    let matches = withUnsafeBytes(of: self) { bytes in
      stride(from: 0, through: bytes.count - word, by: word).filter {
        bytes.loadUnaligned(fromByteOffset: $0, as: UInt.self)
          == UInt(bitPattern: ObjectIdentifier(link))
      }
    }
    return matches.count == 1 ? matches[0] : nil
  }
}
