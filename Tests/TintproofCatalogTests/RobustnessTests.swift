import TestSupport
import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

/// Every example of every page, which between them use every view, at random sizes and under
/// random input.
@MainActor
struct RobustnessTests {
  static let keys: [Key] = [
    .tab, .tab, .tab, .shift(.tab), .enter, .space, .escape, .up, .down, .left, .right, .home, .end,
    .pageUp, .pageDown, .backspace, .delete, .shift(.left), .shift(.up), .control("k"),
    .control("w"), .control("y"), .control("t"), .alt("a"), .alt("b"), "a", "7", "-", "j", "漢", "👍🏽",
  ]

  @Test(arguments: 0..<4 as Range<UInt64>)
  func noViewTrapsOrLeavesItsBounds(seed: UInt64) async {
    var random = SeededGenerator(seed: seed)
    for page in CatalogPage.all {
      for view in page.examples.isEmpty ? [AnyView(page.view)] : page.examples.map(AnyView.init) {
        exercise(view, of: page, using: &random)
      }
      await Task.yield()
    }
  }

  func exercise(_ view: AnyView, of page: CatalogPage, using random: inout SeededGenerator) {
    let store = ThemeStore()
    store.preview(Theme.builtIn.randomElement(using: &random)!)
    let options = ViewOptions(
      depth: ColorDepth.allCases.randomElement(using: &random),
      locale: ["en", "ar", "hi"].randomElement(using: &random),
      density: Density.allCases.randomElement(using: &random),
      glyphSet: GlyphSet.allCases.randomElement(using: &random))
    let framed = view.frame(width: .fill, height: .fill).padding(Insets(columns: 1, rows: 1))
    let screen = TestScreen(framed, size: .zero, store: store, options: options)
    for limit in [3, 9, 70] {
      let size = Size(
        width: .random(in: 0...limit, using: &random),
        height: .random(in: 0...limit, using: &random))
      screen.resize(to: size)
      // Dialogs and menus may cover the whole screen, so the margin is checked before any input.
      let still = framed.rendered(size: size, store: store, options: options).lines
      let margin =
        (still.first ?? "") + (still.last ?? "")
        + still.map { "\($0.prefix(1))\($0.suffix(1))" }.joined()
      #expect(margin.allSatisfy { $0 == " " }, "\(page.id) at \(size)")
      for _ in 0..<6 { screen.send(Self.event(in: size, using: &random)) }
      #expect(screen.frame.lines.allSatisfy { $0.cellWidth == size.width }, "\(page.id) at \(size)")
    }
  }

  static func event(in size: Size, using random: inout SeededGenerator) -> Event {
    let point = Point(
      x: .random(in: -1...size.width, using: &random),
      y: .random(in: -1...size.height, using: &random))
    let actions: [Mouse.Action] = [.press, .press, .drag, .release, .scrollUp, .scrollDown]
    return switch Int.random(in: 0..<10, using: &random) {
    case 0: .paste("12\n\u{1b}[2J 🇯🇵")
    case 1, 2: .mouse(Mouse(actions.randomElement(using: &random)!, at: point))
    default: .key(keys.randomElement(using: &random)!)
    }
  }
}
