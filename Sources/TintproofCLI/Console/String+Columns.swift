import Tintproof
import TintproofViews

extension String {
  /// The cells that the text takes once its control characters are visible.
  var columns: Int { withVisibleControls.cellWidth }

  func padded(to width: Int) -> String {
    self + .spaces(width - columns)
  }

  func wrapped(to width: Int) -> [String] {
    split(separator: " ").reduce(into: []) { lines, word in
      if let last = lines.last, last.columns + 1 + String(word).columns <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
  }

  static func spaces(_ count: Int) -> String {
    String(repeating: " ", count: Swift.max(0, count))
  }

  /// A number with its noun, such as `1 error` or `2 errors`.
  static func count(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }
}
