import Testing
import TintproofDemo
import TintproofTesting
import TintproofUI

extension TestScreen {
  /// The sample app at one of its screens.
  static func demo(
    at target: Demo.Screen, width: Int = 120, height: Int = 36, reducesMotion: Bool = true
  ) -> TestScreen {
    let store = ThemeStore()
    return TestScreen(
      Demo(store: store, embeddedAt: target), size: Size(width: width, height: height),
      store: store, options: ViewOptions(reducesMotion: reducesMotion))
  }

  /// Where `words` first appear. Each character before them on their row must be one cell wide.
  func point(of words: String) throws -> Point {
    let rows = text.split(separator: "\n", omittingEmptySubsequences: false)
    let y = try #require(rows.firstIndex { $0.contains(words) }, "no “\(words)” in\n\(text)")
    let start = try #require(rows[y].firstRange(of: words)).lowerBound
    return Point(x: rows[y][..<start].count, y: y)
  }
}
