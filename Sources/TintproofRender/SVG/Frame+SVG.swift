import Tintproof
import TintproofViews

extension Frame {
  /// The screen as a picture that needs no other file.
  ///
  /// Lines, blocks and braille are drawn as shapes and all other text is pinned to the cell grid,
  /// so the picture has no gaps in any font. Colours that only a terminal knows are taken from a
  /// typical light or dark scheme.
  ///
  /// - Parameter title: What the picture shows, for screen readers and tooltips.
  public func svg(title: String) -> String { svg(title: title, id: "window") }

  /// - Parameter id: A plain name that sets the picture apart from others in the same document.
  func svg(title: String, id: String) -> String {
    let picture = Picture(self)
    let (width, height) = (picture.bounds.width, picture.bounds.height)
    // Pictures that share a page and this id also share the shape that it names.
    let clip = "\(id)-\(width)x\(height)"
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" \
      viewBox="0 0 \(width) \(height)" role="img">
      <title>\(title.xmlEscaped)</title>
      <clipPath id="\(clip)"><rect width="\(width)" height="\(height)" rx="10"/></clipPath>
      <g clip-path="url(#\(clip))">
      \(picture.elements.joined(separator: "\n"))
      </g>
      <rect x=".5" y=".5" width="\(width - 1)" height="\(height - 1)" rx="9.5" fill="none" \
      stroke="#808080" stroke-opacity=".3"/>
      </svg>

      """
  }
}

extension String {
  /// The text as XML or HTML content, but not as an attribute.
  /// What XML cannot hold, or a terminal would obey, becomes U+FFFD.
  var xmlEscaped: String {
    unicodeScalars.map { scalar -> String in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
      default: String(scalar)
      }
    }.joined()
  }
}
