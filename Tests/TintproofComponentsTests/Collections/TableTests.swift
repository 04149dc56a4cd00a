import TestSupport
import Testing
import TintproofTesting
import TintproofUI

private struct Job: Identifiable {
  let id: String
  let load: Double
}

@MainActor
struct TableTests {
  private let jobs: Box<SortedRows<Job>> = Box(
    SortedRows([
      Job(id: "web", load: 2), Job(id: "Mail", load: .nan), Job(id: "api", load: 2),
      Job(id: "db", load: 1),
    ]))

  private struct Jobs: View {
    let jobs: Box<SortedRows<Job>>
    let selection: Binding<String?>

    var body: some View {
      Table(jobs.value, selection: selection, order: jobs.binding.order) {
        TableColumn("Name", value: \.id, width: 6)
        TableColumn("Load", width: 6) { "\($0.load)" }.sortable(by: \.load)
      }
    }
  }

  @Test func sortingIsStableAndKeepsTheSelection() {
    let selection = Box<String?>("db")
    let screen = TestScreen(Jobs(jobs: jobs, selection: selection.binding))
    screen.press("s")
    #expect(jobs.value.map(\.id) == ["api", "db", "Mail", "web"])
    screen.click(at: Point(x: 10, y: 0))
    #expect(jobs.value.map(\.id) == ["db", "web", "api", "Mail"] && screen.text.contains("Load ↑"))
    screen.press("S")
    #expect(jobs.value.map(\.id) == ["web", "api", "db", "Mail"] && screen.text.contains("Load ↓"))
    #expect(screen.focused?.value == "db, 1.0")
    screen.press(.up)
    #expect(selection.value == "api")
  }

  @Test func changedRowsAreSortedAgain() {
    jobs.value.order = TableOrder(\.load)
    jobs.value.unsorted[0] = Job(id: "web", load: 0)
    #expect(jobs.value.map(\.id) == ["web", "db", "api", "Mail"])
    #expect(["b", "C", "a"].sorted(using: TableOrder(\.self)) == ["a", "b", "C"])
  }

  @Test func rowsAreTickedByKeyAndClick() {
    let ticked = Box<Set<Int>>([])
    let screen = TestScreen(
      Table(0..<5, id: \.self, selection: ticked.binding) { TableColumn("Shard") { "\($0)" } })
    screen.press(.space, .down, .down, .shift(.down))
    #expect(ticked.value == [0, 2, 3])
    screen.click(at: Point(x: 3, y: 2))
    #expect(ticked.value == [2, 3])
    screen.press(.control("a"))
    #expect(ticked.value.count == 5)
    screen.press(.control("a"))
    #expect(ticked.value.isEmpty)
  }

  @Test(arguments: [("en", Key.right), ("ar", Key.left)])
  func columnsThatDoNotFitScroll(locale: String, onward: Key) {
    let table = Table(0..<1, id: \.self) {
      for name in ["one", "two", "six"] { TableColumn<Int>(name, width: 8) { _ in "" } }
    }
    let screen = TestScreen(
      table, size: Size(width: 21, height: 3), options: ViewOptions(locale: locale))
    #expect(screen.text.contains(locale == "en" ? "›" : "‹") && !screen.text.contains("six"))
    screen.press(onward, onward)
    #expect(!screen.text.contains("one") && screen.text.contains("two"))
    #expect(screen.text.contains("six"))
  }

  @Test(arguments: [19_999, -1])
  func aFrameReadsOnlyTheRowsInSight(selected: Int) {
    var reads = 0
    let rows = (0..<20_000).lazy.map { (row: Int) in
      reads += 1
      return row
    }
    let screen = TestScreen(
      Table(rows, id: \.self, selection: .constant(selected)) { TableColumn("Row") { "\($0)" } })
    _ = screen.text
    reads = 0
    screen.resize(to: Size(width: 40, height: 12))
    _ = screen.text
    #expect((10..<200).contains(reads))
  }

  @Test func aSelectedRowThatComesBackIsFound() {
    let screen = TestScreen(Jobs(jobs: jobs, selection: .constant("cron")))
    #expect(screen.focused?.value == "")
    jobs.value.unsorted[2] = Job(id: "cron", load: 5)
    #expect(screen.focused?.value == "cron, 5.0")
  }

  @Test func anEmptyTableSaysSo() {
    let screen = TestScreen(Jobs(jobs: Box(SortedRows()), selection: .constant("db")))
    screen.press(.down, .end, .enter, "s")
    #expect(screen.text.contains("No rows"))
  }

  @Test func theLastColumnCanAlwaysBeReached() {
    var random = SeededGenerator(seed: 7)
    let lengths: [Length] = [1, 9, 30, .fill, .fraction(0.7), .flexible(weight: 3, minimum: 14)]
    for _ in 0..<60 {
      let widths = (0..<4).compactMap { _ in lengths.randomElement(using: &random) }
      let table = Table(0..<1, id: \.self) {
        for (index, width) in widths.enumerated() {
          TableColumn<Int>("", width: width) { _ in "\(index)" }
        }
      }
      let screen = TestScreen(
        table, size: Size(width: .random(in: 4...70, using: &random), height: 3))
      screen.press(.right, .right, .right)
      #expect(screen.text.contains("3"), "\(widths)")
    }
  }
}
