/// The old and new path in the header of a file, without quotes, dates or the prefixes `a/`
/// and `b/`.
struct PatchPaths {
  typealias Bytes = PatchScanner.Bytes

  let old: String
  let new: String

  /// Reads one path that has no prefix.
  init(both name: Bytes) {
    old = String(decoding: Self.unquoted(name), as: UTF8.self)
    new = old
  }

  /// Reads what follows `diff --git`. Spaces in a path are not quoted there, but the two paths are
  /// the same unless a later header names them, so the space between them is the middle one.
  init(gitHeader names: Bytes) {
    let spaces = names.indices.filter { names[$0] == UInt8(ascii: " ") }
    guard !spaces.isEmpty else {
      self.init(both: names)
      return
    }
    let prefixed = spaces.filter {
      (names[$0...].after(" b/") ?? names[$0...].after(" \"b/")) != nil
    }
    let split = prefixed.count == 1 ? prefixed[0] : spaces[spaces.count / 2]
    self.init(old: Self.unquoted(names[..<split]), new: Self.unquoted(names[(split + 1)...]))
  }

  /// Reads what follows `---` and `+++`.
  init(oldLabel: Bytes, newLabel: Bytes) {
    self.init(old: Self.path(inLabel: oldLabel), new: Self.path(inLabel: newLabel))
  }

  /// Reads `Binary files OLD and NEW differ`.
  init?(binaryNotice line: Bytes) {
    let suffix = " differ".utf8
    guard let rest = line.after("Binary files "), rest.suffix(suffix.count).elementsEqual(suffix)
    else { return nil }
    let names = rest.dropLast(suffix.count)
    let splits = names.indices.filter { names[$0...].after(" and ") != nil }
    guard !splits.isEmpty else { return nil }
    let split = splits[splits.count / 2]
    self.init(oldLabel: names[..<split], newLabel: names[split...].after(" and ") ?? [])
  }

  private init(old: Bytes, new: Bytes) {
    var old = old
    var new = new
    if Self.isNullDevice(old) {
      new = new.after("b/") ?? new
      old = new
    } else if Self.isNullDevice(new) {
      old = old.after("a/") ?? old
      new = old
    } else if old != new, let oldRest = Self.belowTop(old), let newRest = Self.belowTop(new),
      oldRest == newRest || (old.after("a/") != nil && new.after("b/") != nil)
    {
      old = oldRest
      new = newRest
    }
    self.old = String(decoding: old, as: UTF8.self)
    self.new = String(decoding: new, as: UTF8.self)
  }

  /// Whether a label stands for no file. `diff -N` dates such a file at the start of 1970, in
  /// local time.
  static func isAbsent(label: Bytes) -> Bool {
    let date = label.drop { $0 != UInt8(ascii: "\t") }
    return isNullDevice(path(inLabel: label))
      || (date.after("\t1970-01-01") ?? date.after("\t1969-12-31")) != nil
  }

  private static func isNullDevice(_ path: Bytes) -> Bool { path.elementsEqual("/dev/null".utf8) }

  private static func belowTop(_ path: Bytes) -> Bytes? {
    path.firstIndex(of: UInt8(ascii: "/")).map { path[($0 + 1)...] }
  }

  private static func path(inLabel label: Bytes) -> Bytes {
    unquoted(label.prefix { $0 != UInt8(ascii: "\t") })
  }

  /// Undoes the quoting of a C string, which git and diff use for a path with unusual bytes.
  private static func unquoted(_ name: Bytes) -> Bytes {
    guard var rest = name.after("\""), rest.popLast() == UInt8(ascii: "\"") else { return name }
    var path: Bytes = []
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "\\") else {
        path.append(byte)
        continue
      }
      if let octal = UInt8(String(decoding: rest.prefix(3), as: UTF8.self), radix: 8) {
        path.append(octal)
        rest = rest.dropFirst(3)
      } else if let letter = rest.popFirst() {
        // These letters stand for the bytes 7 to 13, in order.
        path.append(Array("abtnvfr".utf8).firstIndex(of: letter).map { UInt8($0 + 7) } ?? letter)
      }
    }
    return path
  }
}
