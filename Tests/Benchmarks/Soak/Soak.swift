import TestSupport
import TintproofCatalog
import TintproofTesting
import TintproofUI

/// The catalog under random use.
@MainActor
final class Soak {
  private static let restingSize: Size = Size(width: 100, height: 30)
  private static let keys: [Key] =
    [
      .tab, .tab, .tab, .shift(.tab), .enter, .space, .escape, .escape, .backspace, .delete,
      .up, .down, .down, .left, .right, .home, .end, .pageUp, .pageDown,
    ] + "tTaAdvpPibB/:?jk1é漢".map { Key($0) }

  private let store: ThemeStore = ThemeStore()
  private let screen: TestScreen
  private var size: Size = restingSize
  private var random: SeededGenerator

  init(seed: UInt64) {
    random = SeededGenerator(seed: seed)
    screen = TestScreen(Catalog(store: store), size: size, store: store)
  }

  /// One key, click, resize, change of theme or pause.
  func step() {
    switch pick(0..<100) {
    case 0..<70:
      screen.press(Self.keys[pick(Self.keys.indices)])
    case 70..<88:
      screen.click(at: Point(x: pick(0..<size.width), y: pick(0..<size.height)))
    case 88..<92:
      // One in five is too small for the catalog.
      let isTiny = pick(0..<5) == 0
      size = Size(width: pick(isTiny ? 1..<56 : 56..<160), height: pick(isTiny ? 1..<12 : 12..<50))
      screen.resize(to: size)
      _ = screen.frame
    case 92..<97:
      store.preview(Theme.builtIn[pick(Theme.builtIn.indices)])
    default:
      screen.advance(by: .milliseconds(pick(1..<200)))
    }
  }

  /// Goes back to the first page as a person would, and compares every cell, with its style, to
  /// those of a new catalog on the same store.
  func differencesFromAFreshCatalog() -> [String] {
    returnToTheStart()
    let fresh = TestScreen(Catalog(store: store), size: size, store: store).frame
    let soaked = screen.frame
    return (0..<size.height).filter { y in
      soaked.lines[y] != fresh.lines[y]
        || (0..<size.width).contains {
          soaked.style(at: Point(x: $0, y: y)) != fresh.style(at: Point(x: $0, y: y))
        }
    }.map { "row \($0)\n  soaked: \(soaked.lines[$0])\n  fresh:  \(fresh.lines[$0])" }
  }

  private func returnToTheStart() {
    size = Self.restingSize
    screen.resize(to: size)
    screen.press(.escape, .escape, .escape, .escape)
    for command in ["Stop comparing", "Typography", "Overview"] {
      screen.press(.control("p"))
      screen.type(command + "\n")
    }
    screen.press(.escape, .home)
    var header: String { screen.frame.lines[0] }
    for _ in 0..<4 where !header.contains("24-bit") { screen.press("d") }
    for vision in ColorVision.allCases where header.contains(vision.rawValue) { screen.press("v") }
    // Long enough for any toast to go.
    screen.advance(by: .seconds(60))
  }

  private func pick(_ range: Range<Int>) -> Int { .random(in: range, using: &random) }
}
