/// Rules out lines by their bytes, which is far quicker than reading them as JSON.
struct LineSieve {
  private let needles: [Needle]
  /// The line must have one of these, unless there are none.
  private let levels: [Needle]

  init(_ query: LogQuery) {
    // A search for `key=value` spans two strings of the line.
    let parts = query.text.split(separator: "=").map(String.init)
    needles = (parts + [query.category, query.correlationID].compactMap(\.self))
      .filter { $0.utf8.allSatisfy { $0 < 0x80 } }.map(Needle.init)
    levels =
      query.level <= .info
      ? [] : LogLevel.allCases.filter { $0 >= query.level }.map { Needle($0.rawValue) }
  }

  func mayMatch(_ line: Bytes) -> Bool {
    let hasAll = needles.allSatisfy { $0.occurs(in: line) }
    if hasAll, levels.isEmpty || levels.contains(where: { $0.occurs(in: line) }) { return true }
    // An escape can spell anything.
    return line.firstIndex(ofByte: UInt8(ascii: "\\")) != nil
  }
}
