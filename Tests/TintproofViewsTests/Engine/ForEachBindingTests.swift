import Observation
import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct ForEachBindingTests {
  struct Item: Identifiable, Equatable {
    let id: String
    var count = 0
  }

  @Observable final class Model {
    var items = [Item(id: "a"), Item(id: "b"), Item(id: "c")]
    @ObservationIgnored var kept: [String: Binding<Item>] = [:]
  }

  struct Rows: View {
    @Bindable var model: Model

    var body: some View {
      ForEach($model.items) { $item in
        Stop(name: "\(item.id)\(item.count)") { item.count += 1 }
          .onAppear { model.kept[item.id] = $item }
          .onKey("x") { [id = item.id] in model.items.removeAll { $0.id == id } }
      }
    }
  }

  @Test func eachRowEditsItsOwnElement() {
    let screen = TestScreen(Rows(model: Model()))
    screen.press(.tab, .enter, .enter, .tab, .enter)
    #expect(screen.words == ["a0", "b2", "c1*"])
    screen.press("x")
    #expect(screen.words == ["a0", "b2*"])
  }

  @Test func aRowCanRemoveItselfFromStateAndStillReadItsElement() {
    struct Removable: View {
      @State private var items = [Item(id: "a"), Item(id: "b")]
      @State private var note = ""

      var body: some View {
        ForEach($items) { $item in
          Stop(name: item.id) {
            items.removeAll { $0.id == item.id }
            note += "-\(item.id)"
          }
        }
        Text(note)
      }
    }
    let screen = TestScreen(Removable())
    screen.press(.tab, .enter, .enter)
    #expect(screen.words == ["-b-a"])
  }

  @Test func aKeptBindingFollowsItsElementAndOutlivesIt() throws {
    let model = Model()
    _ = Rows(model: model).lines(5, 3)
    let (first, last) = (try #require(model.kept["a"]), try #require(model.kept["c"]))
    model.items.removeFirst()
    last.wrappedValue.count = 7
    first.wrappedValue.count = 9
    #expect(model.items == [Item(id: "b"), Item(id: "c", count: 7)])
    model.items = []
    #expect(first.wrappedValue == Item(id: "a"))
    #expect(last.wrappedValue == Item(id: "c", count: 7))
  }

  @Test func repeatedAndEditedIdsReachTheRightElementOfASlice() {
    struct Words: View {
      @State private var words = ["skipped", "a", "a"].dropFirst()

      var body: some View {
        ForEach($words, id: \.self) { $word in
          Stop(name: word) {
            word += "b"
            word += "c"
          }
        }
      }
    }
    let screen = TestScreen(Words())
    screen.press(.tab, .enter)
    #expect(screen.words == ["a", "abc*"])
  }

  @Test func aLazyStackBuildsOnlyTheRowsNearTheScreen() {
    var built: Set<Int> = []
    let list = ScrollView {
      LazyVStack {
        ForEach(.constant(Array(0..<10_000)), id: \.self) { $row in
          let _ = built.insert(row)
          Text("\(row)")
        }
      }
    }
    #expect(list.lines(8, 5)[4].hasPrefix("4"))
    #expect(built.count < 100)
  }
}
