import Testing
import TintproofTesting
import TintproofUI

extension TestScreen {
  /// The lists that are open, from the first to the last submenu.
  var menus: [DrawnControl] { controls.filter { $0.role == .menu } }

  /// The highlighted command of each open list.
  var menuPath: [String] { menus.map(\.value) }

  /// The first cell of the topmost `word`. The screen must have no wide characters.
  func cell(of word: String) throws -> Point {
    let cells = frame.lines.enumerated().compactMap { y, line in
      line.firstRange(of: word).map { Point(x: line[..<$0.lowerBound].count, y: y) }
    }
    return try #require(cells.first, "no \(word) in\n\(text)")
  }
}
