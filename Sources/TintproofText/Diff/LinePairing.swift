/// Finds which added line is the new form of which removed line.
package enum LinePairing {
  /// The most removed lines, and the most added ones, to pair at once. The cost is their product.
  package static let batchSize: Int = 64

  /// Below this, two lines have little more in common than any two lines of code.
  fileprivate static let minimumSimilarity: Double = 0.35

  /// The pairs of indexes into `lines` that are most alike in total, and do not cross.
  package static func pairs(removed: Range<Int>, added: Range<Int>, in lines: [Patch.Line])
    -> [(removed: Int, added: Int)]
  {
    if removed.isEmpty || added.isEmpty { return [] }
    if removed.count == 1, added.count == 1 { return [(removed.lowerBound, added.lowerBound)] }
    let old = removed.map { Fingerprint(lines[$0].text) }
    let new = added.map { Fingerprint(lines[$0].text) }

    // The best total for the lines from each old index and each new index on.
    let stride = new.count + 1
    var totals = [Double](repeating: 0, count: (old.count + 1) * stride)
    for x in old.indices.reversed() {
      for y in new.indices.reversed() {
        let cell = x * stride + y
        let similarity = old[x].similarity(to: new[y])
        let paired = similarity < minimumSimilarity ? 0 : similarity + totals[cell + stride + 1]
        totals[cell] = max(paired, totals[cell + stride], totals[cell + 1])
      }
    }

    var pairs: [(removed: Int, added: Int)] = []
    var x = 0
    var y = 0
    while x < old.count, y < new.count {
      let cell = x * stride + y
      let similarity = old[x].similarity(to: new[y])
      if similarity >= minimumSimilarity, totals[cell] == similarity + totals[cell + stride + 1] {
        pairs.append((removed.lowerBound + x, added.lowerBound + y))
        x += 1
        y += 1
      } else if totals[cell] == totals[cell + stride] {
        x += 1
      } else {
        y += 1
      }
    }
    return pairs
  }
}

/// The pairs of neighbouring bytes in a line, hashed into 512 bits. Spaces do not count.
private struct Fingerprint {
  /// A longer line would set most of the bits, and look like every other.
  private static let maximumLength: Int = 160

  private var bits: SIMD8<UInt64> = .zero
  private var count: Int = 0

  init(_ text: String) {
    var previous: UInt32 = 0
    for byte in text.utf8.prefix(Self.maximumLength) where byte > UInt8(ascii: " ") {
      // Fibonacci hashing: the top nine bits of the product.
      let bit = Int(((previous << 8 | UInt32(byte)) &* 2_654_435_769) >> 23)
      bits[bit / 64] |= 1 << UInt64(bit % 64)
      previous = UInt32(byte)
    }
    count = Int(bits.nonzeroBitCount.wrappedSum())
  }

  /// The Dice coefficient, from 0 to 1. Two empty lines are only just alike, so that they do not
  /// part lines that have words in common.
  func similarity(to other: Fingerprint) -> Double {
    guard count + other.count > 0 else { return LinePairing.minimumSimilarity }
    let shared = (bits & other.bits).nonzeroBitCount.wrappedSum()
    return Double(2 * shared) / Double(count + other.count)
  }
}
