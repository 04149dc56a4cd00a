/// An uncompressed ZIP archive, smaller than 4 GiB.
struct ZipArchive {
  private static let crcTable: [UInt32] = (0..<256).map { byte in
    (0..<8).reduce(UInt32(byte)) { crc, _ in crc >> 1 ^ (crc & 1 == 1 ? 0xedb8_8320 : 0) }
  }

  private let time: LogTime
  private var files: [UInt8] = []
  private var directory: [UInt8] = []
  private var count: UInt16 = 0

  init(time: LogTime) {
    self.time = time
  }

  mutating func add(_ name: String, _ contents: [UInt8]) {
    let header = header(name: name, contents: contents)
    directory.append(littleEndian: UInt32(0x0201_4b50))
    directory.append(littleEndian: UInt16(0x030a))  // made on Unix, so that the mode counts
    directory += header
    directory += [UInt8](repeating: 0, count: 6)  // comment length, disk, internal attributes
    directory.append(littleEndian: UInt32(0o100600) << 16)
    directory.append(littleEndian: UInt32(files.count))
    directory += name.utf8
    files.append(littleEndian: UInt32(0x0403_4b50))
    files += header + name.utf8 + contents
    count += 1
  }

  var bytes: [UInt8] {
    var bytes = files + directory
    bytes.append(littleEndian: UInt32(0x0605_4b50))
    bytes.append(littleEndian: 0, 0, count, count)  // disk numbers, entries here and in all
    bytes.append(littleEndian: UInt32(directory.count), UInt32(files.count))
    bytes.append(littleEndian: UInt16(0))  // comment length
    return bytes
  }

  /// The fields that a local file header and its central directory entry have in common.
  private func header(name: String, contents: [UInt8]) -> [UInt8] {
    let crc = ~contents.reduce(UInt32.max) { (crc: UInt32, byte: UInt8) -> UInt32 in
      let index = Int(UInt8(truncatingIfNeeded: crc) ^ byte)
      return Self.crcTable[index] ^ crc >> 8
    }
    let parts = time.localParts
    let clock = parts.tm_hour << 11 | parts.tm_min << 5 | parts.tm_sec / 2
    let date = min(max(parts.tm_year - 80, 0), 127) << 9 | (parts.tm_mon + 1) << 5 | parts.tm_mday
    var bytes: [UInt8] = []
    bytes.append(littleEndian: 10, 0, 0, UInt16(clock), UInt16(date))  // version 1.0, flags, stored
    bytes.append(littleEndian: crc, UInt32(contents.count), UInt32(contents.count))
    bytes.append(littleEndian: UInt16(name.utf8.count), 0)  // no extra field
    return bytes
  }
}

extension [UInt8] {
  fileprivate mutating func append<Number: FixedWidthInteger>(littleEndian numbers: Number...) {
    for number in numbers { Swift.withUnsafeBytes(of: number.littleEndian) { self += $0 } }
  }
}
