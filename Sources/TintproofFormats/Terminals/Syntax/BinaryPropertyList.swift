import TintproofJSON

/// Validates a binary property list before decoding, because the decoder follows references without
/// a limit.
///
/// The layout is that of Core Foundation's CFBinaryPList.c: objects, their offsets and a trailer.
struct BinaryPropertyList {
  /// The most objects to visit, counting an object once for each reference. A preset has about a
  /// thousand.
  private static let visitLimit: Int = 200_000
  private static let headerSize: Int = 8
  private static let trailerSize: Int = 32

  private let source: ImportSource
  private var offsetSize: Int = 0
  private var referenceSize: Int = 0
  private var objectCount: Int = 0
  private var tableStart: Int = 0
  private var visits: Int = 0

  private var damagedError: ImportError {
    ImportError(
      "\(source.path) is a binary property list that is cut short or damaged",
      help: "export it from iTerm2 again", code: .syntax)
  }

  static func checkedBytes(of source: ImportSource) throws(ImportError) -> [UInt8] {
    var list = BinaryPropertyList(source: source)
    try list.visit(list.readTrailer(), depth: 0)
    return source.bytes
  }

  /// - Returns: The index of the root object.
  private mutating func readTrailer() throws(ImportError) -> Int {
    let start = source.bytes.count - Self.trailerSize
    guard start > Self.headerSize else { throw damagedError }
    offsetSize = try number(at: start + 6, size: 1)
    referenceSize = try number(at: start + 7, size: 1)
    objectCount = try number(at: start + 8, size: 8)
    tableStart = try number(at: start + 24, size: 8)
    guard (1...8).contains(offsetSize), (1...8).contains(referenceSize),
      tableStart + objectCount * offsetSize == start
    else { throw damagedError }
    return try number(at: start + 16, size: 8)
  }

  private mutating func visit(_ object: Int, depth: Int) throws(ImportError) {
    visits += 1
    guard depth < JSONDocument.depthLimit else { throw .tooDeep(at: nil) }
    guard visits <= Self.visitLimit else {
      throw ImportError(
        "\(source.path) expands past the limit of \(Self.visitLimit) values", code: .limit)
    }
    guard object < objectCount else { throw damagedError }
    let start = try number(at: tableStart + object * offsetSize, size: offsetSize)
    guard start >= Self.headerSize else { throw damagedError }
    let marker = try number(at: start, size: 1)
    var body = start + 1
    var count = marker & 15
    if marker >= 0x40, count == 15 {
      let size = try number(at: body, size: 1)
      guard (0x10...0x13).contains(size) else { throw damagedError }
      count = try number(at: body + 1, size: 1 << (size & 3))
      body += 1 + 1 << (size & 3)
    }
    let (length, references) =
      switch marker {
      case 0x08, 0x09: (0, 0)  // Booleans
      case 0x10...0x14, 0x22, 0x23, 0x33: (1 << count, 0)  // Numbers and dates
      case 0x40...0x5f: (count, 0)  // Data and ASCII
      case 0x60...0x6f: (count * 2, 0)  // UTF-16
      case 0xa0...0xaf: (0, count)  // Arrays
      case 0xd0...0xdf: (0, count * 2)  // Dictionaries
      default: throw damagedError
      }
    guard body + length + references * referenceSize <= tableStart else { throw damagedError }
    // Count a long string as many visits, because it is decoded again for each reference.
    visits += length / 256
    for index in 0..<references {
      try visit(number(at: body + index * referenceSize, size: referenceSize), depth: depth + 1)
    }
  }

  /// Reads a big-endian number. It rejects values over 32 bits, which no valid file needs, so that
  /// later sums cannot overflow.
  private func number(at start: Int, size: Int) throws(ImportError) -> Int {
    guard start + size <= source.bytes.count else { throw damagedError }
    let value = source.bytes[start..<start + size].reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
    guard value <= UInt32.max else { throw damagedError }
    return Int(value)
  }
}
