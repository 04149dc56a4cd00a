import TestSupport
import Testing
import TintproofTesting
import TintproofUI

/// The promise, where the page is the terminal's own background.
@MainActor
struct OwnBackgroundTests {
  /// Each ink as a letter and each stroke as a mark.
  struct Specimen: CanvasView {
    static let inks: [Ink] =
      [
        .text, .muted, .link, .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxComment,
        .syntaxFunction, .syntaxType, .syntaxProperty, .syntaxOperator,
      ] + Tone.builtIn.map(Ink.tone)
    static let strokes: [Stroke] = [.strong, .focus] + (1...8).map(Stroke.chart)

    func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 20, height: 2) }

    func draw(on canvas: Canvas, in context: ViewContext) {
      for (x, ink) in Self.inks.enumerated() { canvas.draw("a", at: Point(x: x, y: 0), ink: ink) }
      for (x, stroke) in Self.strokes.enumerated() {
        canvas.draw(mark: "●", at: Point(x: x, y: 1), stroke: stroke)
      }
    }
  }

  static let views: [AnyView] = [
    AnyView(Banner("Release 4.2 is live", tone: .success)),
    AnyView(TextField("Branch", text: .constant("main"))),
    AnyView(Markdown("# Notes\n\nSee [this](https://example.com).\n\n```swift\nlet a = 1\n```")),
    AnyView(ANSIText("\u{1b}[30mblack \u{1b}[97mwhite \u{1b}[2;90mdim \u{1b}[0;44mon blue")),
    AnyView(List(0..<3, id: \.self) { Text("item \($0)") }),
    AnyView(
      Button("Deploy") {}.alert("Sure?", isPresented: .constant(true), message: "It is late")),
    AnyView(Specimen().theme(appearance: .dark)),
    AnyView(Specimen().background(.raised)),
  ]

  @Test(arguments: UInt64(0)..<48) func everyCellIsReadableOnAnyBackground(seed: UInt64) throws {
    var generator = SeededGenerator(seed: seed)
    let background =
      seed % 3 == 0
      ? Color(rgb: 0x010101 * .random(in: 0x50...0xa0, using: &generator))
      : Color(rgb: .random(in: 0...0xffffff, using: &generator))
    let store = ThemeStore()
    let ids = Theme.builtIn.map(\.id) + ["terminal"]
    try store.selectTheme(id: ids[Int.random(in: ids.indices, using: &generator)])
    if seed % 4 == 1 {
      var brand = Theme.standard
      brand.light[.primary] = Color(rgb: .random(in: 0...0xffffff, using: &generator))
      brand.dark[.primary] = brand.light[.primary]
      try store.apply(brand.repaired().theme)
    }
    store.setAppearance([.system, .light, .dark][Int.random(in: 0..<3, using: &generator)])
    let view = VStack {
      Specimen()
      Self.views[Int(seed / 2) % Self.views.count]
    }
    let depth: ColorDepth = seed % 2 == 0 ? .truecolor : .indexed
    let screen = InlineScreen(view, height: 24, background: background, depth: depth, store: store)
    // These are the pages that `printOnce` and `app.print` write.
    let printed = view.printedPages(on: screen.host.display, store: store, options: ViewOptions())
    let level = store.theme.level
    let takesText = max(background.contrast(with: .black), background.contrast(with: .white))
    for var frame in [screen.frame] + printed {
      #expect(frame.depth == depth)
      let isLeft = frame.style(at: .zero)?.background == .terminalDefault
      #expect(isLeft == (takesText >= level.textRatio))
      for index in frame.styles.indices where frame.styles[index].background == .terminalDefault {
        frame.styles[index].background = .rgb(background)
      }
      try frame.assertReadable(level: level)
    }
  }

  @Test func inksThatPassKeepTheirColour() {
    let theme = Theme.standard
    let frame = InlineScreen(Specimen(), background: theme.dark[.background]).frame
    for (x, ink) in Specimen.inks.enumerated() {
      #expect(frame.style(at: Point(x: x, y: 0))?.foreground == .rgb(theme.dark[ink.role]))
    }
  }

  @Test func aThemeForTheOtherModeKeepsTextStrongerThanMutedText() throws {
    let frame = InlineScreen(Specimen().theme(appearance: .dark), background: .white).frame
    let ratios = try (0...1).map {
      try #require(frame.style(at: Point(x: $0, y: 0))?.foreground.known).contrast(with: .white)
    }
    #expect(ratios[0] > ratios[1] + 3)
  }

  @Test func aFillKeepsItsCheckedPair() {
    let frame = InlineScreen(Text("a").background(.fill(.primary)), background: "#777777").frame
    let colors = Theme.standard[frame.appearance]
    #expect(frame.style(at: .zero)?.foreground == .rgb(colors[.onPrimary]))
    #expect(frame.style(at: .zero)?.background == .rgb(colors[.primary]))
  }

  @Test(arguments: 0..<8) func withNoAnswerItIsDrawnAsAtSixteenColours(index: Int) {
    let view = Self.views[index]
    let silent = InlineScreen(view, background: nil)
    let silentFrame = silent.frame
    // Blue is the one hue that needs a known, light background.
    let basic = InlineScreen(view, depth: .basic).frame
    #expect(silentFrame.text == basic.text && silentFrame.depth == .basic)
    for y in 0..<basic.size.height {
      for point in (0..<basic.size.width).map({ Point(x: $0, y: y) }) {
        var expected = basic.style(at: point)
        if expected?.foreground == .indexed(4) { expected?.foreground = .terminalDefault }
        #expect(silentFrame.style(at: point) == expected)
      }
    }
    let printed = view.printedPages(
      on: silent.host.display, store: ThemeStore(), options: ViewOptions())
    #expect(printed.map(\.depth) == [.basic])
  }
}
