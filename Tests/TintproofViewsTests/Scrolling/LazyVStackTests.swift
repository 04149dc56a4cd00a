import TestSupport
import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct LazyVStackTests {
  /// The rows built and the ids read by each of a series of actions.
  func work(count: Int) -> [Int] {
    let model = ScrollModel(count: 0)
    model.ids = [count]
    let screen = TestScreen(height: 10) {
      ScrollView {
        Text("header")
        LazyVStack {
          ForEach(Counted(count: model.ids[0], model: model), id: \.self) {
            model.row($0, height: 1 + $0 % 4)
          }
        }
      }
      .followsEnd()
    }
    let actions: [() -> Void] = [
      {}, { model.ids[0] += 1 }, { screen.press(.up) }, { screen.wheel(.scrollUp) },
      { screen.press(.pageUp) }, { screen.press(.home) }, { screen.press(.pageDown) },
      { screen.press(.end) },
    ]
    defer { #expect(screen.column.last == "\(count).0") }
    return actions.map { action in
      action()
      _ = screen.frame
      defer { model.work = 0 }
      return model.work
    }
  }

  /// Numbers that count each time one is read.
  struct Counted: @MainActor RandomAccessCollection {
    let count: Int
    let model: ScrollModel

    var startIndex: Int { 0 }
    var endIndex: Int { count }

    @MainActor subscript(index: Int) -> Int {
      model.work += 1
      return index
    }
  }

  @Test func aMillionRowsCostWhatAThousandDo() {
    let small = work(count: 1000)
    #expect(work(count: 1_000_000) == small)
    #expect(small.allSatisfy { (1..<400).contains($0) })
  }

  @Test func rowsWithNoWidthLeftAreNotAllMeasured() {
    let model = ScrollModel(count: 0)
    let screen = TestScreen(height: 10) {
      ScrollView {
        LazyVStack {
          ForEach(Counted(count: 10_000, model: model), id: \.self) { Text("\($0)") }
        }
        .padding(Insets(leading: 500))
      }
    }
    _ = screen.frame
    #expect(model.work < 400)
  }

  @Test func appendingDoesNotCopyTheAppsArray() {
    let model = ScrollModel(count: 100)
    model.ids.reserveCapacity(200)
    let screen = TestScreen(height: 3) {
      ScrollView { LazyVStack { ForEach(model.ids, id: \.self) { Stop(name: "n\($0)") } } }
    }
    screen.press(.tab, .tab, .tab, .tab)
    // An array that is shared gives up its storage here, and one that is not keeps it.
    let storage = model.ids.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
    model.ids.append(100)
    #expect(model.ids.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) } == storage)
  }

  /// A `VStack` is the oracle: whatever the estimates are, the same lines must be in view.
  @Test(arguments: 0..<12)
  func showsWhatAVStackShows(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let model = ScrollModel(count: 40)
    for id in model.ids {
      model.heights[id] = [0, 1, 1, 1, 2, 3, 25].randomElement(using: &random)
    }
    @ViewBuilder func rows() -> some View {
      ForEach(model.ids.prefix(30), id: \.self) { if model.heights[$0] != 0 { model.row($0) } }
      Text("between")
      ForEach(model.ids.dropFirst(30), id: \.self) { if model.heights[$0] != 0 { model.row($0) } }
    }
    let screens = [false, true].map { isLazy in
      TestScreen(height: 5) {
        ScrollView {
          model.row(-1, height: 3)
          if isLazy {
            LazyVStack(spacing: seed % 2 == 0 ? .none : .md, content: rows)
          } else {
            VStack(spacing: seed % 2 == 0 ? .none : .md, content: rows)
          }
          model.row(-2, height: seed % 3 == 0 ? 8 : 1)
        }
      }
    }
    for _ in 0..<10 {
      let key = [Key.up, .down, .pageUp, .pageUp, .pageDown, .home, .end].shuffled(using: &random)[
        0]
      for _ in 0..<(key == .pageUp || key == .pageDown ? 8 : 1) {
        for screen in screens { screen.press(key) }
        #expect(screens[1].column == screens[0].column)
      }
    }
  }

  func list(_ model: ScrollModel, @ViewBuilder row: @escaping (Int) -> some View) -> TestScreen {
    TestScreen(height: 4) {
      ScrollView(position: model.binding) {
        LazyVStack { ForEach(model.ids, id: \.self, content: row) }
      }
    }
  }

  @Test func theRowsInViewStayStillWhenThoseAboveChange() {
    let model = ScrollModel(count: 200)
    let screen = list(model) { model.row($0) }
    model.position.scrollTo(id: 100, anchor: .top)
    let expected = ["100.0", "101.0", "102.0", "103.0"]
    #expect(screen.column == expected)
    model.heights[99] = 7
    #expect(screen.column == expected)
    model.ids.insert(contentsOf: -500..<0, at: 0)
    #expect(screen.column == expected)
    model.ids.removeFirst(598)
    #expect(screen.column == expected)
    model.ids = [1, 2]
    #expect(screen.column == ["1.0", "2.0", "", ""])
  }

  @Test func tabReachesRowsThatAreNotBuilt() {
    let model = ScrollModel(count: 2000)
    let screen = list(model) { id in
      if id % 100 == 99 { Stop(name: "n\(id)") } else { model.row(id, height: 1 + id % 3) }
    }
    for id in [99, 199, 299] {
      screen.press(.tab)
      #expect(screen.column.contains("n\(id)*"))
    }
    for id in [199, 99, 1999] {
      screen.press(.shift(.tab))
      #expect(screen.column.contains("n\(id)*"))
    }
  }

  @Test func theFocusStaysOnARowThatIsScrolledAway() {
    let model = ScrollModel(count: 2000)
    let screen = list(model) { Stop(name: "n\($0)") }
    for _ in 0..<6 { screen.press(.down) }
    screen.press(.end)
    #expect(screen.column.last == "n1999")
    #expect(screen.focused?.label == "n6")
    screen.press(.down)
    #expect(screen.column.contains("n7*"))
  }

  @Test func stateLastsAsLongAsItsElement() {
    let model = ScrollModel(count: 500)
    let screen = list(model) { Tally(name: "n\($0)=") }
    screen.press(.enter, .enter, .shift(.tab))
    #expect(screen.column.last == "n499=0*")
    screen.press(.home)
    #expect(screen.column.first == "n0=2")

    screen.press(.end)
    model.ids.removeFirst()
    _ = screen.frame
    model.ids.insert(0, at: 0)
    screen.press(.home)
    #expect(screen.column.first == "n0=0")
  }

  @Test func onlyRowsInViewAppear() {
    let model = ScrollModel(count: 100)
    var appeared: [Int] = []
    let screen = list(model) { id in model.row(id).onAppear { appeared.append(id) } }
    screen.press(.tab, .end, .home)
    #expect(appeared == [0, 1, 2, 3, 96, 97, 98, 99, 0, 1, 2, 3])
  }

  @Test func aFullHeightIsExact() {
    let model = ScrollModel(count: 0)
    let stack = LazyVStack { ForEach(0..<100) { model.row($0, height: $0 < 90 ? 1 : 11) } }
    #expect(stack.fittingHeight(width: 20) == 200)
    #expect(ScrollView { stack }.fittingHeight(width: 20) == 200)
  }

  @Test func takesAnySequenceAndRepeatedIDs() {
    let stack = LazyVStack(alignment: .trailing) {
      ForEach(Set([7]), id: \.self) { Text("\($0)") }
      ForEach(["a", "a"], id: \.self) { Tally(name: $0) }
    }
    let screen = TestScreen(width: 4, height: 3) { ScrollView { stack } }
    screen.press(.tab, .enter)
    #expect(screen.frame.lines == ["   7", " a0 ", " a1*"])
  }
}
