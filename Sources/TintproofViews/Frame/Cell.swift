/// One character cell. It is eight plain bytes, so that frames fill and compare quickly.
package struct Cell: Equatable, BitwiseCopyable, Sendable {
  package var glyph: Glyph
  /// An index into the frame's styles.
  package var style: UInt32

  package init(glyph: Glyph, style: UInt32) {
    self.glyph = glyph
    self.style = style
  }
}

/// What a cell shows: one scalar, or the index of a longer cluster in its frame.
///
/// A glyph is never a control character. A wide one is always followed by a ``continuation``.
package struct Glyph: Hashable, BitwiseCopyable, Sendable {
  package let bits: UInt32

  private static var wideBit: UInt32 { 1 << 30 }
  private static var clusterBit: UInt32 { 1 << 31 }

  package static var space: Glyph { Glyph(ascii: 0x20) }
  /// The right half of a wide glyph.
  package static var continuation: Glyph { Glyph(ascii: 0) }

  package init(ascii: UInt8) {
    bits = UInt32(ascii)
  }

  package init(scalar: Unicode.Scalar, isWide: Bool) {
    bits = scalar.value | (isWide ? Self.wideBit : 0)
  }

  package init(clusterIndex: Int, isWide: Bool) {
    bits = UInt32(clusterIndex) | Self.clusterBit | (isWide ? Self.wideBit : 0)
  }

  package var isWide: Bool { bits & Self.wideBit != 0 }

  package var scalar: Unicode.Scalar? {
    bits & Self.clusterBit == 0 ? Unicode.Scalar(bits & ~Self.wideBit) : nil
  }

  package var clusterIndex: Int? {
    bits & Self.clusterBit == 0 ? nil : Int(bits & ~(Self.wideBit | Self.clusterBit))
  }

  /// The character, given the clusters of its frame. A continuation has none.
  package func character(in clusters: [Character]) -> Character? {
    if let clusterIndex { return clusters[clusterIndex] }
    return self == .continuation ? nil : scalar.map(Character.init)
  }
}
