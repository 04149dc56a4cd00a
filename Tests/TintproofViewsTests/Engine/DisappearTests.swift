import Observation
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct DisappearTests {
  @Observable final class Log {
    var page = 1
    var isHidden = false
    var events: [String] = []
  }

  struct Pages: View {
    let log: Log

    var body: some View {
      let page = log.page
      Text(log.events.joined(separator: " "))
      Tally()
        .onAppear { log.events.append("+\(page)") }
        .onDisappear { log.events.append("-\(page)") }
        .id(page)
        .hidden(log.isHidden)
    }
  }

  @Test func runsOnceBeforeTheNextViewAppearsAndShowsInTheSameFrame() {
    let log = Log()
    let screen = TestScreen(Pages(log: log))
    screen.press(.enter, .enter)
    log.page = 2
    #expect(screen.words == ["+1", "-1", "+2", "0*"])
  }

  @Test func aHiddenViewHasNotDisappeared() {
    let log = Log()
    let screen = TestScreen(Pages(log: log))
    #expect(screen.words.first == "+1")
    log.isHidden = true
    #expect(screen.words == ["+1"])
  }

  @Test func runsForEveryViewInOrderWhenTheAppEnds() {
    var gone: [Int] = []
    _ = ForEach(0..<9) { row in Text("row").onDisappear { gone.append(row) } }.lines(5, 9)
    #expect(gone == Array(0..<9))
  }

  @Test func aLazyRowDisappearsWhenItIsScrolledAway() {
    var shown: Set<Int> = []
    let list = ScrollView {
      LazyVStack {
        ForEach(0..<1000) { row in
          Text("\(row)").onAppear { shown.insert(row) }.onDisappear { shown.remove(row) }
        }
      }
    }
    let screen = TestScreen(list, size: Size(width: 10, height: 5))
    screen.press(.end)
    #expect(screen.text.contains("999"))
    #expect(shown.contains(999) && !shown.contains(0))
  }
}
