import TestSupport
import Testing
import TintproofTesting
import TintproofViews

/// Counts the engine's work, so that no change makes a frame's cost explode unnoticed.
@MainActor
struct WorkBoundTests {
  final class Counter {
    var value = 0
  }

  /// Wraps like text, and counts how often it is measured.
  struct Paragraph: CanvasView {
    let cells: Int
    let measurements: Counter

    func size(fitting limit: Size, in context: ViewContext) -> Size {
      measurements.value += 1
      let width = max(min(cells, limit.width), 1)
      return Size(width: width, height: (cells + width - 1) / width)
    }

    func draw(on canvas: Canvas, in context: ViewContext) {}
  }

  /// The most measurements of any leaf in rows and columns that alternate `depth` times.
  func mostMeasurements(depth: Int, size: Size, seed: UInt64) -> Int {
    var random = SeededGenerator(seed: seed)
    var counters: [Counter] = []
    func leaf() -> Paragraph {
      counters.append(Counter())
      return Paragraph(
        cells: Int.random(in: 1...40, using: &random), measurements: counters[counters.count - 1])
    }
    var view = AnyView(leaf())
    for level in 0..<depth {
      let children = [AnyView(leaf()), view].shuffled(using: &random)
      let content = ForEach(0..<2) { children[$0] }
      view = level.isMultiple(of: 2) ? AnyView(HStack { content }) : AnyView(VStack { content })
    }
    _ = view.rendered(size: size)
    return counters.map(\.value).max() ?? 0
  }

  @Test(arguments: [4, 16, 32])
  func aViewThatFitsIsMeasuredOnceAtAnyDepth(depth: Int) {
    for seed: UInt64 in 0..<5 {
      #expect(mostMeasurements(depth: depth, size: Size(width: 1000, height: 100), seed: seed) == 1)
    }
  }

  /// Without a cache of every measurement, the count doubles with each level.
  @Test(arguments: [4, 8, 16])
  func inTooLittleRoomMeasurementsGrowNoFasterThanTheSquareOfTheDepth(depth: Int) {
    for seed: UInt64 in 0..<20 {
      let size = Size(width: 20 + 10 * Int(seed), height: 4 + 2 * Int(seed))
      #expect(mostMeasurements(depth: depth, size: size, seed: seed) <= 2 * depth * depth)
    }
  }

  func passes(of view: some View, after keys: [Key] = []) -> [Int] {
    let passes = Counter()
    let counted = view.drawing { canvas, content, _ in
      passes.value += 1
      content.draw(on: canvas)
    }
    let screen = TestScreen(counted, size: Size(width: 30, height: 6))
    return [passes.value]
      + keys.map { key in
        passes.value = 0
        screen.press(key)
        return passes.value
      }
  }

  @Test func aFrameTakesOnePassUnlessTheFocusOrAScrollOffsetMoves() {
    #expect(passes(of: Text("a")) == [1])
    // The first frame has to find the first control before it can draw the focus on it.
    #expect(passes(of: Tally(), after: [.enter]) == [2, 1])
    let list = ScrollView { ForEach(0..<20) { Stop(name: "\($0)") } }
    #expect(passes(of: list, after: [.tab, .shift(.tab), .shift(.tab)]) == [2, 1, 1, 2])
  }

  @Test(arguments: 0..<40)
  func aRandomScreenSettlesInThreePasses(seed: UInt64) {
    var tree = RandomTree(seed: seed)
    let views = (0..<4).map { _ in tree.view(depth: 3) }
    let view = ScrollView { ForEach(views.indices) { views[$0] } }
    #expect(passes(of: view, after: [.tab, .pageDown, .tab, .shift(.tab)]).allSatisfy { $0 <= 3 })
  }

  struct Restless: View {
    @State private var count = 0

    var body: some View { Text("\(count)").onChange(of: count, initial: true) { count = $0 + 1 } }
  }

  @Test func viewsThatKeepChangingStopAtTheLimit() {
    #expect(passes(of: Restless()) == [ViewHost.passLimit])
  }
}
