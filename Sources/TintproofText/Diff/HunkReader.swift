/// Reads one hunk, and checks its lines against the counts in its header.
struct HunkReader {
  private typealias Bytes = PatchScanner.Bytes

  /// Keeps the sum of a start and a count far from overflow.
  private static let maximumNumber: Int = Int(Int32.max) / 2

  private(set) var scanner: PatchScanner
  private let headerNumber: Int
  private let decoration: PatchScanner.Decoration
  private let heading: String
  /// The line numbers still to come in each old file. Only a merge has more than one.
  private var parents: [Range<Int>]
  /// The line numbers still to come in the new file.
  private var result: Range<Int>
  private var lines: [Patch.Line] = []

  /// Reads the header at `scanner`: `@@ -1,3 +1,4 @@`, with one more `@` and range for each further
  /// parent of a merge.
  init(at scanner: PatchScanner) throws(PatchError) {
    let line = scanner.line ?? []
    let fence = line.prefix { $0 == UInt8(ascii: "@") }
    let fields = line.split(separator: UInt8(ascii: " "), maxSplits: fence.count + 2)
    guard fields.count >= fence.count + 2, fields[fence.count + 1] == fence,
      let result = Self.range(fields[fence.count].after("+"))
    else { throw .badHunkHeader(line: scanner.number) }
    parents = fields[1..<fence.count].compactMap { Self.range($0.after("-")) }
    guard parents.count == fence.count - 1 else { throw .badHunkHeader(line: scanner.number) }
    self.result = result
    self.scanner = scanner
    heading = String(decoding: fields.dropFirst(fence.count + 2).first ?? [], as: UTF8.self)
    headerNumber = scanner.number
    decoration = scanner.decoration
    self.scanner.advance()
  }

  mutating func read() throws(PatchError) -> Patch.Hunk {
    let oldLines = parents[0]
    let newLines = result
    while !result.isEmpty || parents.contains(where: { !$0.isEmpty }) {
      guard let line = scanner.line(without: decoration) else {
        throw cutOff(at: scanner.number - 1)
      }
      lines.append(try take(line))
      scanner.advance()
      // The words after the backslash are in the language of whoever made the patch.
      if scanner.line(without: decoration)?.first == UInt8(ascii: "\\") {
        lines[lines.count - 1].removeLineFeed()
        scanner.advance()
      }
    }
    if isAtSurplusLine { throw .overlongHunk(line: scanner.number, header: headerNumber) }
    return Patch.Hunk(oldLines: oldLines, newLines: newLines, heading: heading, lines: lines)
  }

  /// Makes a line of `bytes`, and counts it in each file that has it.
  private mutating func take(_ bytes: Bytes) throws(PatchError) -> Patch.Line {
    // Editors and mail programs strip the space from an unchanged line that is empty.
    let isStripped = parents.count <= 2 && (bytes.isEmpty || bytes == [UInt8(ascii: "\r")])
    let signs = isStripped ? Bytes(repeating: .space, count: parents.count) : signs(of: bytes)
    guard let signs else {
      let isHeader = (bytes.after("@@") ?? bytes.after("diff ")) != nil
      throw isHeader
        ? cutOff(at: scanner.number) : .missingSign(line: scanner.number, header: headerNumber)
    }
    var line = Patch.Line(bytes: isStripped ? bytes : bytes.dropFirst(signs.count))
    line.kind = signs.contains(.minus) ? .removed : signs.contains(.plus) ? .added : .context
    if signs.count > 1 { line.mergeSigns = String(decoding: signs, as: UTF8.self) }
    for (index, sign) in signs.enumerated() where sign == (line.kind == .removed ? .minus : .space)
    {
      guard let number = parents[index].popFirst() else { throw overlong }
      if index == 0 { line.oldNumber = number }
    }
    if line.kind != .removed {
      guard let number = result.popFirst() else { throw overlong }
      line.newNumber = number
    }
    return line
  }

  private func signs(of bytes: Bytes) -> Bytes? {
    let signs = bytes.prefix(parents.count).prefix { $0 == .space || $0 == .plus || $0 == .minus }
    return signs.count == parents.count ? signs : nil
  }

  /// Whether the line after the hunk looks like more of it.
  private var isAtSurplusLine: Bool {
    guard let line = scanner.line, signs(of: line) != nil else { return false }
    if line.after("--- ") != nil, scanner.nextLine?.after("+++ ") != nil { return false }
    // An email's signature starts with two dashes.
    let rest = line.after("---") ?? line.after("--") ?? line
    return !rest.allSatisfy { $0 == .space }
  }

  private var overlong: PatchError { .overlongHunk(line: scanner.number, header: headerNumber) }

  private func cutOff(at line: Int) -> PatchError {
    let missing = parents.reduce(result.count) { max($0, $1.count) }
    return .cutOffHunk(line: line, header: headerNumber, missing: missing)
  }

  /// Reads `START,COUNT`, or `START` for one line.
  private static func range(_ field: Bytes?) -> Range<Int>? {
    guard let field else { return nil }
    let parts = field.split(
      separator: UInt8(ascii: ","), maxSplits: 1, omittingEmptySubsequences: false)
    let numbers = parts.compactMap { Int(String(decoding: $0, as: UTF8.self)) }
    guard numbers.count == parts.count, numbers.allSatisfy((0...maximumNumber).contains) else {
      return nil
    }
    let count = numbers.count == 2 ? numbers[1] : 1
    // An empty range is written with the number of the line before it.
    let start = count == 0 ? numbers[0] + 1 : numbers[0]
    return start..<start + count
  }
}

extension UInt8 {
  fileprivate static var space: UInt8 { UInt8(ascii: " ") }
  fileprivate static var plus: UInt8 { UInt8(ascii: "+") }
  fileprivate static var minus: UInt8 { UInt8(ascii: "-") }
}
