import Testing
import TintproofUI

@MainActor
struct LiveRegionTests {
  @Observable final class Model {
    var count: Int = 2
    var isOpen: Bool = false
    var text: String = ""
    var choice: String = "red"
    var toasts: [Toast] = []
  }

  struct Rows: View {
    let model: Model

    var body: some View { ForEach(0..<model.count) { Text("row \($0)") } }
  }

  let model: Model = Model()

  func binding<Value>(_ path: ReferenceWritableKeyPath<Model, Value>) -> Binding<Value> {
    Binding(get: { model[keyPath: path] }, set: { model[keyPath: path] = $0 })
  }

  @Test func theHeightFollowsTheContent() {
    let screen = InlineScreen(Rows(model: model))
    for count in [2, 12, 1, 0] {
      model.count = count
      #expect(screen.lines == (0..<count).map { "row \($0)" })
      #expect(screen.frame.size == Size(width: 40, height: count))
    }
  }

  @Test func greedyViewsTakeOnlyTheirContent() {
    let view = VStack {
      Text("top").frame(height: .fill)
      Spacer()
      ScrollView { Rows(model: model) }
      ScrollView { Text("limited") }.frame(maxHeight: 6)
      Text("end")
    }
    #expect(InlineScreen(view).lines == ["top", "row 0", "row 1", "limited", "end"])
  }

  @Test func aMinimumIsMetAndAFractionIsOfTheWindow() {
    let view = VStack {
      Text("a").frame(height: .flexible(minimum: 2))
      Text("b").frame(height: .fraction(0.25))
      Text("c")
    }
    #expect(InlineScreen(view).lines == ["a", "", "b", "", "", "c"])
  }

  @Test func aLongListScrollsBetweenItsNeighbours() {
    let view = VStack {
      Text("title")
      List(0..<200, id: \.self) { Text("item \($0)") }
      Spacer()
      Text("hints")
    }
    let screen = InlineScreen(view)
    screen.press(.end)
    let lines = screen.lines
    #expect(lines.count == 12 && lines.first == "title" && lines.last == "hints")
    #expect(lines[10].contains("item 199"))
  }

  @Test func tallContentShowsItsNewestRowsAndTheCut() {
    model.count = 30
    // A spacer must not make the rows look as if they could shrink.
    let view = VStack {
      Rows(model: model)
      Spacer()
    }
    let screen = InlineScreen(view, height: 4)
    #expect(screen.lines == ["▲ 27 more", "row 27", "row 28", "row 29"])
    model.count = 31
    #expect(screen.lines == ["▲ 28 more", "row 28", "row 29", "row 30"])
  }

  @Test func pageKeysReachTheRowsThatAreCut() {
    model.count = 30
    let screen = InlineScreen(Rows(model: model), height: 5)
    screen.press(.pageUp)
    #expect(screen.lines == ["▲ 24 more", "row 24", "row 25", "row 26", "▼ 3 more"])
    model.count = 31
    #expect(screen.lines[1] == "row 24")
    screen.press(.pageDown, .pageDown)
    model.count = 32
    #expect(screen.lines.last == "row 31")
  }

  @Test(arguments: [1, 2, 3, 4, 7]) func theFocusIsAlwaysVisible(height: Int) {
    let view = VStack {
      ForEach(0..<9) { Checkbox("box \($0).", isOn: .constant(false)) }
      ForEach(0..<8) { Text("note \($0)") }
    }
    let screen = InlineScreen(view, height: height)
    for step in 0..<11 {
      let frame = screen.frame
      let lines = frame.trimmedLines
      let row = lines.firstIndex { $0.contains("box \(step % 9).") }
      #expect(lines.count == height && row != nil && row == frame.cursor?.position.y)
      screen.press(.tab)
    }
  }

  @Test func aWindowWithNoRoomIsSurvived() {
    for (width, height) in [(0, 0), (0, 5), (1, 1), (5, 0), (-1, -1)] {
      let view = Rows(model: model).dialog("Sure?", isPresented: .constant(true)) { Text("Yes") }
      #expect(InlineScreen(view, width: width, height: height).frame.size.height <= max(height, 0))
    }
  }

  @Test func aPickerGrowsTheRegionWhileItIsOpen() {
    let picker = Picker("Colour", selection: binding(\.choice), options: ["red", "green", "blue"])
    let screen = InlineScreen(picker, height: 30)
    let closed = screen.lines
    screen.press(.enter)
    let open = screen.lines
    #expect(open.dropFirst(closed.count).contains { $0.contains("blue") })
    // Three options, a border and a shadow.
    #expect(open.count <= closed.count + 6)
    screen.press(.escape)
    #expect(screen.lines == closed)
  }

  @Test func aDialogFollowsTheContentAndCoversItOnlyInAFullWindow() {
    let view = Rows(model: model).dialog("Sure?", isPresented: binding(\.isOpen)) { Text("Really") }
    let screen = InlineScreen(view, height: 20)
    model.isOpen = true
    #expect(screen.lines.prefix(2) == ["row 0", "row 1"] && screen.lines[2].contains("Sure?"))
    #expect(screen.lines.count < 10)
    #expect(screen.frame.style(at: .zero)?.background == .terminalDefault)
    model.count = 50
    #expect(screen.lines.count == 20 && screen.lines.contains { $0.contains("Really") })
    model.count = 2
    screen.press(.escape)
    #expect(screen.lines == ["row 0", "row 1"])
  }

  @Test func toastsGrowTheRegionUntilTheyExpire() {
    let screen = InlineScreen(Rows(model: model).toasts(binding(\.toasts)), height: 30)
    model.toasts = [Toast("Saved"), Toast("Sent")]
    let lines = screen.lines
    #expect(lines.prefix(2) == ["row 0", "row 1"] && lines[3].contains("Sent"))
    #expect(lines.count <= 10 && lines.contains { $0.contains("Saved") })
    screen.host.time = .seconds(5)
    #expect(screen.lines == ["row 0", "row 1"])
  }
}
