import Observation
import TestSupport
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct IdentityTests {
  @Observable
  final class Model {
    var ids: [Int] = []
    var locale = "en"
    var isHidden = false
  }

  /// Reads `model` in a body, so that a change draws a frame.
  struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
  }

  @Test func copiesOfOneValueHaveTheirOwnState() {
    let tally = Tally()
    let screen = TestScreen(
      HStack {
        tally
        tally
        ForEach(0..<2) { _ in tally }
      })
    screen.press(.enter, .tab, .tab, .enter, .enter)
    #expect(screen.words == ["1", "0", "2*", "0"])
  }

  struct LocaleReader: CanvasView {
    let report: (String) -> Void
    @Environment(\.locale) private var locale

    func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 2, height: 1) }

    func draw(on canvas: Canvas, in context: ViewContext) {
      canvas.addControl(
        Control(.button, label: ""), keys: [KeyBinding([.enter]) { report(locale) }])
      canvas.draw(locale)
    }
  }

  @Test func copiesOfOneValueHaveTheirOwnEnvironment() {
    var reported: [String] = []
    let reader = LocaleReader { reported.append($0) }
    let screen = TestScreen(
      HStack {
        reader.environment(\.locale, "de")
        reader.environment(\.locale, "es")
      })
    screen.press(.enter, .tab, .enter)
    #expect(screen.words == ["de", "es"])
    #expect(reported == ["de", "es"])
  }

  @Test func theOriginalValueReadsTheStateOfItsPlacement() {
    let tally = Tally()
    TestScreen(tally).press(.enter, .enter)
    #expect(tally.count == 2)
  }

  struct Capturing: View {
    let keep: (@escaping () -> String) -> Void
    @Environment(\.locale) private var locale

    var body: some View { Text("").onAppear { keep { locale } } }
  }

  @Test func aClosureFromAnEarlierFrameReadsTheCurrentEnvironment() {
    let model = Model()
    var read: () -> String = { "" }
    let screen = TestScreen(Live { Capturing { read = $0 }.environment(\.locale, model.locale) })
    model.locale = "hi"
    _ = screen.frame
    #expect(read() == "hi")
  }

  @Test func aCanvasViewKeepsSeveralValuesOfOneType() {
    let screen = TestScreen(
      Block(" ").drawing { canvas, _, context in
        let values = [context.state(0), context.state(10, id: "a"), context.state(20, id: "b")]
        canvas.listen(keys: [KeyBinding(["x"]) { context.state(0, id: "a").value += 1 }])
        canvas.draw(values.map { "\($0.value)" }.joined(separator: " "))
      })
    screen.press("x")
    #expect(screen.words == ["0", "11", "20"])
  }

  @Test func elementsWithOneIDAreEachReachedAndEachKeepState() {
    let screen = TestScreen(HStack { ForEach(["a", "a", "b"], id: \.self) { Tally(name: $0) } })
    screen.press(.tab, .enter, .tab)
    #expect(screen.words == ["a0", "a1", "b0*"])
  }

  struct PoorlyHashed: Hashable {
    let number: Int

    func hash(into hasher: inout Hasher) {}
  }

  @Test func idsWithTheSameHashKeepTheirOwnState() {
    let model = Model()
    model.ids = [1, 2]
    let screen = TestScreen(
      Live {
        ForEach(model.ids.map(PoorlyHashed.init), id: \.self) { Tally(name: "\($0.number):") }
        Tally(name: "id:").id(PoorlyHashed(number: model.ids[0]))
      })
    screen.press(.enter, .shift(.tab), .enter)
    #expect(screen.controls.map(\.label) == ["1:1", "2:0", "id:1"])
    model.ids = [2]
    #expect(screen.controls.map(\.label) == ["2:0", "id:0"])
  }

  @MainActor
  @propertyWrapper
  struct Doubled {
    var padding: UInt8 = 0
    @State private var half = 0

    var wrappedValue: Int {
      get { 2 * half }
      nonmutating set { half = newValue / 2 }
    }
  }

  struct Wrapped: View {
    @Doubled private var count

    var body: some View { Stop(name: "\(count)") { count += 2 } }
  }

  @Test func stateInsideAnAppsOwnWrapperIsKept() {
    let screen = TestScreen(Live { Wrapped() })
    screen.press(.enter, .enter)
    #expect(screen.words == ["4*"])
  }

  @Test func notANumberIsOneChange() {
    var changes = 0
    let screen = TestScreen(Text("").onChange(of: Double.nan, initial: true) { _ in changes += 1 })
    screen.advance(by: .seconds(1))
    #expect(changes == 1)
  }

  @Test func aTimerFollowsANewInterval() {
    let model = Model()
    var ticks = 0
    let screen = TestScreen(
      Live { Text("").onTimer(every: .seconds(model.isHidden ? 1 : 3600)) { ticks += 1 } })
    model.isHidden = true
    screen.advance(by: .seconds(3))
    #expect(ticks == 3)
  }

  @Test func tabGetsPastAControlThatIsDrawnTwice() {
    let twice = Stop(name: "a").frame(height: 2).drawing { canvas, content, _ in
      for row in 0..<2 { content.draw(on: canvas[row: row]) }
    }
    let screen = TestScreen(
      VStack {
        twice
        Stop(name: "b")
      })
    screen.press(.tab)
    #expect(screen.focused?.label == "b")
  }

  /// Each shows one tally for each id, in order.
  static let layouts: [@MainActor ([Int]) -> AnyView] = [
    { ids in AnyView(VStack { tallies(ids) }) },
    { ids in AnyView(HStack { tallies(ids).padding(.leading).onKey("z") {} }) },
    { ids in AnyView(Flow { Group { tallies(ids) }.onAppear {}.background(.raised) }) },
    { ids in AnyView(Grid(minimumColumnWidth: 12) { tallies(ids).frame(width: 10) }) },
    { ids in
      let blanks = ForEach(ids, id: \.self) { _ in Block(" ").frame(width: 6, height: 1) }
      return AnyView(HStack { blanks.overlay { Tally(name: "?:") } })
    },
  ]

  static func tallies(_ ids: [Int]) -> some View {
    ForEach(ids, id: \.self) { Tally(name: "\($0):") }
  }

  @Test(arguments: 0..<5, 0..<4)
  func stateFollowsIDsThroughInsertsMovesAndRemovals(layout: Int, seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let model = Model()
    let screen = TestScreen(
      Live { Self.layouts[layout](model.ids) }, size: Size(width: 120, height: 12))
    var counts: [Int: Int] = [:]
    for _ in 0..<80 {
      let id = Int.random(in: 0..<8, using: &random)
      let index = model.ids.firstIndex(of: id)
      switch (index, Int.random(in: 0..<4, using: &random)) {
      case (let index?, 0):
        counts[model.ids.remove(at: index)] = nil
      case (let index?, 1), (let index?, 2):
        screen.click(at: screen.controls[index].frame.origin)
        screen.press(.enter)
        counts[id, default: 0] += 1
      default:
        model.ids.removeAll { $0 == id }
        model.ids.insert(id, at: Int.random(in: 0...model.ids.count, using: &random))
      }
      let shown = screen.controls.map { Int($0.label.drop { $0 != ":" }.dropFirst()) }
      try #require(shown == model.ids.map { counts[$0] ?? 0 })
    }
  }

  @Test func aHiddenViewKeepsItsPlaceStateAndFocusAndTakesNoInput() {
    let model = Model()
    let screen = TestScreen(
      Live {
        VStack {
          HStack {
            Tally(name: "a")
            Tally(name: "b")
          }
          .hidden(model.isHidden)
          Tally(name: "c")
        }
      })
    screen.press(.tab, .enter)
    model.isHidden = true
    screen.press(.enter)
    #expect(screen.text.hasPrefix("\nc1*"))
    model.isHidden = false
    #expect(screen.words == ["a0", "b1*", "c1"])
  }

  @Test func aHiddenViewsPopupIsHiddenAndGetsItsFocusBack() {
    let model = Model()
    let dialog = Stop(name: "page").drawing { canvas, content, context in
      content.draw(on: canvas)
      canvas.drawAbove(trapsFocus: true) { above, _ in
        above.draw("title", at: Point(x: 0, y: 1))
        context.subview(ForEach(["x", "y"], id: \.self) { Stop(name: $0) })
          .draw(on: above.inset(by: Insets(top: 2)))
      }
    }
    let screen = TestScreen(Live { dialog.hidden(model.isHidden) })
    screen.press(.tab)
    model.isHidden = true
    #expect(screen.words.isEmpty && screen.controls.isEmpty)
    model.isHidden = false
    #expect(screen.words == ["page", "title", "x", "y*"])
  }
}
