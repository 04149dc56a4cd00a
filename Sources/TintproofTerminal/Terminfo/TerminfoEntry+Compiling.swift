internal import CNcurses

extension TerminfoEntry {
  /// The format of term(5), with 32-bit numbers.
  func compiled(name: String) -> [UInt8] {
    let flags = Self.names(tp_flag_names()).map { UInt8(self.flags.contains($0) ? 1 : 0) }
    let numbers = Self.names(tp_number_names()).map { self.numbers[$0] ?? -1 }
    var table: [UInt8] = []
    let offsets = Self.names(tp_string_names()).map { name in
      guard let string = strings[name] else { return -1 }
      defer { table += string.utf8 + [0] }
      return table.count
    }
    let magic = 0o1036
    var bytes: [UInt8] = []
    bytes.append(
      shorts: [magic, name.utf8.count + 1, flags.count, numbers.count, offsets.count, table.count])
    bytes += name.utf8 + [0] + flags
    bytes.padToEven()
    for number in numbers { bytes.append(shorts: [Int(number), Int(number >> 16)]) }
    bytes.append(shorts: offsets)
    bytes += table
    guard hasDirectColor else { return bytes }
    // The extended section: its five counts, one flag that is set, and that flag's name.
    bytes.padToEven()
    bytes.append(shorts: [1, 0, 0, 1, 4, 1, 0])
    return bytes + "RGB\0".utf8
  }

  private static func names(_ list: UnsafePointer<UnsafePointer<CChar>?>) -> [String] {
    var names: [String] = []
    while let name = list[names.count] { names.append(String(cString: name)) }
    return names
  }
}

extension [UInt8] {
  fileprivate mutating func append(shorts: [Int]) {
    for short in shorts {
      append(UInt8(truncatingIfNeeded: short))
      append(UInt8(truncatingIfNeeded: short >> 8))
    }
  }

  fileprivate mutating func padToEven() {
    if !count.isMultiple(of: 2) { append(0) }
  }
}
