import Observation
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct StateTests {
  @Observable
  final class Model {
    var names = ["a", "b"]
    var ticks = 0
  }

  struct Counter: View {
    let name: String
    @State private var count = 0

    var body: some View { Stop(name: "\(name)\(count)") { count += 1 } }
  }

  struct Counters: View {
    let model: Model

    var body: some View { HStack { ForEach(model.names, id: \.self) { Counter(name: $0) } } }
  }

  @Test func stateFollowsIdentityAndGoesWithItsView() {
    let model = Model()
    let screen = TestScreen(Counters(model: model))
    screen.press(.enter, .enter)
    model.names = ["b", "a"]
    #expect(screen.text.hasPrefix("b0  a2*"))
    model.names = ["b"]
    #expect(screen.text.hasPrefix("b0*"))
    model.names = ["b", "a"]
    #expect(screen.text.hasPrefix("b0* a0"))
  }

  @Test func aChangedModelAsksForOneFrame() async {
    let model = Model()
    let screen = ViewHost(Counters(model: model), size: Size(width: 20, height: 1))
    await confirmation(expectedCount: 1) { invalidated in
      screen.onInvalidate = { invalidated() }
      for _ in 0..<3 { _ = screen.frame() }
      model.ticks = 1
      model.names = ["c"]
      model.names = ["d"]
    }
    #expect(screen.frame().lines[0].hasPrefix("d0"))
    #expect(screen.nextDeadline == nil)
  }

  @Test func timersRunOnTheInjectedClock() {
    let model = Model()
    let screen = TestScreen(Text("t").onTimer(every: .seconds(2)) { model.ticks += 1 })
    screen.advance(by: .seconds(7))
    #expect(model.ticks == 3)
  }

  struct Loader: View {
    let model: Model

    var body: some View {
      if !model.names.isEmpty {
        Text("loading").task {
          model.ticks = 1
          try? await Task.sleep(for: .seconds(3600))
          model.ticks = 2
        }
      }
    }
  }

  @Test func aTaskIsCancelledWhenItsViewGoes() async throws {
    let model = Model()
    let screen = TestScreen(Loader(model: model))
    try await screen.wait { model.ticks == 1 }
    model.names = []
    try await screen.wait { model.ticks == 2 }
    #expect(!screen.text.contains("loading"))
  }
}
