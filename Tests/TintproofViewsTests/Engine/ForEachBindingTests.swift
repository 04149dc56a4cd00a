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

  struct Section: Identifiable {
    let id: Int
    var items = [Item(id: "a"), Item(id: "b")]
  }

  @Observable final class Book { var sections = [Section(id: 0), Section(id: 1)] }

  @Observable final class Shelf { var model = Model() }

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

  #if !canImport(Darwin) && compiler(<6.4)
    @Test func aRowCanReadItsElementWhileItRemovesItFromAModel() {
      struct Removable: View {
        @Bindable var model: Model

        var body: some View {
          ForEach($model.items) { $item in
            Stop(name: item.id) { model.items.removeAll { $0.id == item.id } }
          }
        }
      }
      let screen = TestScreen(Removable(model: Model()))
      screen.press(.tab, .enter)
      #expect(screen.words == ["a", "c*"])
      screen.press(.enter, .enter)
      #expect(screen.words.isEmpty)
    }

    @Test func anInnerRowCanReadBothElementsWhileTheModelChanges() {
      struct Nested: View {
        @Bindable var book: Book

        var body: some View {
          ForEach($book.sections) { $section in
            ForEach($section.items) { $item in
              Stop(name: item.id) {
                book.sections[section.id].items.removeAll { $0.id == item.id && section.id == 1 }
              }
            }
          }
        }
      }
      let screen = TestScreen(Nested(book: Book()))
      screen.press(.tab, .tab, .enter)
      #expect(screen.words == ["a", "b", "b*"])
    }
  #endif

  @Test func aBindingSeesAChangeToTheModelAsSoonAsItHasEnded() throws {
    let model = Model()
    _ = Rows(model: model).lines(5, 3)
    let first = try #require(model.kept["a"])
    model.items[0].count = 5
    first.wrappedValue.count += 1
    #expect(model.items[0].count == 6)
  }

  @Test func aBindingGoesOnReadingAfterAModelOnItsPathIsFreed() {
    let shelf = Shelf()
    var kept: Binding<Item>?
    _ = ForEach(Bindable(wrappedValue: shelf).model.items) { $item in
      Text(item.id).onAppear { kept = $item }
    }.lines(5, 3)
    shelf.model = Model()
    shelf.model.items[2].count = 4
    #expect(kept?.wrappedValue == Item(id: "c", count: 4))
  }

  @Test func watchingTheModelCausesNoFrames() {
    let screen = TestScreen(Rows(model: Model()))
    screen.press(.enter)
    #expect(screen.words == ["a1*", "b0", "c0"] && !screen.isAnimating)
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
