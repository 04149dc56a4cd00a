import TintproofJSON
import TintproofViews

/// A saved screen or recording, whose kind is told from its content.
package enum Capture {
  /// In bytes.
  package static let sizeLimit: Int = 32 << 20
  /// In seconds. A screen that is replaced sooner is half drawn, or a step of an animation.
  package static let pause: Double = 0.1

  /// How gzip, zstd, zip, PNG, GIF, JPEG and ELF files begin.
  private static let binarySignatures: [[UInt8]] = [
    [0x1f, 0x8b], [0x28, 0xb5, 0x2f, 0xfd], [0x50, 0x4b, 3, 4], [0x89, 0x50, 0x4e, 0x47],
    Array("GIF89a".utf8), [0xff, 0xd8, 0xff], [0x7f, 0x45, 0x4c, 0x46],
  ]
  private static let byteOrderMarks: [[UInt8]] = [
    [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff],
  ]

  /// Plays a capture to its end.
  ///
  /// - Parameter size: The terminal's size, if the capture's own is missing or wrong.
  package static func census(of file: [UInt8], size: Size? = nil) throws(CaptureError) -> Census {
    if binarySignatures.contains(where: file.starts) {
      throw CaptureError(
        "it is a picture, an archive or a program, not a terminal's output",
        help: "save a screen with \"tmux capture-pane -ep\"")
    }
    let bytes =
      byteOrderMarks.contains(where: file.starts) ? SourceText(decoding: file).bytes : file
    var screen =
      if let cast = try Asciicast(bytes) {
        try cast.play(size: size)
      } else {
        try RawOutput(bytes).play(size: size)
      }
    screen.look()
    return screen.census
  }

  static func size(columns: Double?, rows: Double?) throws(CaptureError) -> Size? {
    guard let columns, let rows, columns >= 1, rows >= 1 else { return nil }
    let limit = Frame.sizeLimit
    guard columns <= Double(limit.width), rows <= Double(limit.height) else {
      throw CaptureError(
        "its screen is larger than the limit of \(limit.width)x\(limit.height) cells",
        help: "record it in a smaller window")
    }
    return Size(width: Int(columns), height: Int(rows))
  }
}
