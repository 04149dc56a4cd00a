import Tintproof

/// The roles that a style comes from.
struct StyleOrigin: Equatable {
  var paint: Paint
  var ground: Ground
  var attributes: TextAttributes = []
  /// Indexes into the style sheets and the links of a ``DrawingPass``.
  var sheet: Int32 = 0
  var link: Int32?

  /// All of it in one number, which compares quickly. Only built-in inks and strokes without a link
  /// fit, and nearly every cell has one of those.
  @inline(__always)
  fileprivate var key: UInt64? {
    guard link == nil, let paint = paint.key, let ground = ground.key else { return nil }
    return UInt64(sheet) << 32 | UInt64(attributes.rawValue) << 24 | paint << 12 | ground
  }
}

/// The first origins that a pass has used, and the index of each one's style. Most screens have few,
/// and a search beats hashing them.
struct StyleCache {
  private static var capacity: Int { 128 }

  private var entries: [(key: UInt64?, index: UInt32)] = []
  private var origins: [StyleOrigin] = []
  private var lastHit: Int = 0

  @inline(__always)
  mutating func index(of origin: StyleOrigin) -> UInt32? {
    let key = origin.key
    // Start at the last hit: styles mostly repeat, or come again in the same order.
    for next in lastHit..<lastHit + entries.count {
      let slot = next < entries.count ? next : next - entries.count
      guard entries[slot].key == key, key != nil || origins[slot] == origin else { continue }
      lastHit = slot
      return entries[slot].index
    }
    return nil
  }

  mutating func insert(_ index: UInt32, for origin: StyleOrigin) {
    guard entries.count < Self.capacity else { return }
    entries.append((origin.key, index))
    origins.append(origin)
  }
}

extension Paint {
  @inline(__always)
  fileprivate var key: UInt64? {
    switch self {
    case .ink(let ink): ink.role.key(inCase: 0)
    case .stroke(let stroke): stroke.role.key(inCase: 1)
    default: nil
    }
  }
}

extension Ground {
  @inline(__always)
  fileprivate var key: UInt64? {
    switch self {
    case .surface(let surface): surface.role.key(inCase: 0)
    case .fill(let tone): tone.fill.key(inCase: 1)
    case .selection: role.key(inCase: 2)
    }
  }
}

extension ColorRole {
  /// The number of the enum case that holds the role, then the role's own. Both fit in 12 bits.
  @inline(__always)
  fileprivate func key(inCase number: UInt64) -> UInt64? {
    builtInNumber.map { number << 8 | UInt64($0) }
  }
}
