/// One line of a program's output, without its escapes.
package struct ANSILine: Equatable, Sendable {
  /// A part of the line in one style. It starts where the run before it ends.
  package struct Run: Equatable, Sendable {
    /// An offset in UTF-8.
    package fileprivate(set) var end: Int
    package let style: ANSIStyle
  }

  /// Valid UTF-8, whose only control character is the tab.
  package private(set) var bytes: [UInt8] = []
  /// They cover all of the bytes, and neighbours differ in style.
  package private(set) var runs: [Run] = []

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// The text and style of each run.
  package var spans: [(text: String, style: ANSIStyle)] {
    var start = 0
    return runs.map { run in
      defer { start = run.end }
      return (String(decoding: bytes[start..<run.end], as: UTF8.self), run.style)
    }
  }

  mutating func append(_ scalar: Unicode.Scalar, style: ANSIStyle) {
    if scalar.isASCII { bytes.append(UInt8(scalar.value)) } else { bytes += scalar.utf8 }
    if runs.last?.style == style {
      runs[runs.count - 1].end = bytes.count
    } else {
      runs.append(Run(end: bytes.count, style: style))
    }
  }
}
