import Testing
import TintproofViews

@MainActor
struct CellCountTests {
  @ViewBuilder private var letters: some View {
    Text("a")
    Text("b")
  }

  @Test(arguments: Density.allCases)
  func paddingAndSpacingAreExactAtEveryDensity(density: Density) {
    var options = ViewOptions()
    options.density = density
    let two = 2
    #expect(
      Block("#").padding(1).frame(width: 4, height: 3).trimmedLines(9, 3, options) == [
        "", " ##", "",
      ])
    #expect(Text("a").padding(.leading, two).trimmedLines(9, 1, options) == ["  a"])
    #expect(HStack(spacing: two) { letters }.trimmedLines(9, 1, options) == ["a  b"])
    #expect(VStack(spacing: 1) { letters }.trimmedLines(9, 3, options) == ["a", "", "b"])
    #expect(LazyVStack(spacing: 1) { letters }.trimmedLines(9, 3, options) == ["a", "", "b"])
    #expect(Flow(spacing: 3) { letters }.trimmedLines(9, 1, options) == ["a   b"])
    #expect(Flow(spacing: two) { letters }.trimmedLines(3, 3, options) == ["a", "", "b"])
    #expect(
      Grid(columns: [nil, nil], spacing: 3) { letters }.trimmedLines(9, 1, options) == ["a   b"])
    #expect(
      Grid(minimumColumnWidth: 9, spacing: 0, rowSpacing: 1) { letters }.trimmedLines(9, 3, options)
        == ["a", "", "b"])
  }

  @Test func aFrameTakesVariablesBesideLengths() {
    let (two, three) = (2, 3)
    #expect(Block("#").frame(width: three, height: two).trimmedLines(4, 3) == ["###", "###", ""])
    #expect(Block("#").frame(width: three, height: 1).trimmedLines(4, 2) == ["###", ""])
    #expect(Block("#").frame(width: two + 1).trimmedLines(4) == ["###"])
    #expect(Block("#").frame(width: two, height: .fill).trimmedLines(4, 2) == ["##", "##"])
    #expect(Block("#").frame(width: .fill, height: two).trimmedLines(4, 3) == ["####", "####", ""])
  }

  @Test func aNegativeCountIsZeroAndAHugeOneLeavesNoRoom() {
    #expect(HStack(spacing: Int.min) { letters }.padding(-1).trimmedLines(4) == ["ab"])
    #expect(Text("a").padding(Int.max).padding(Int.max).trimmedLines(4) == [""])
    #expect(!HStack(spacing: Int.max) { letters }.trimmedLines(4)[0].contains("b"))
    #expect(
      !Grid(columns: [nil, nil], spacing: Int.max) { letters }.trimmedLines(4)[0].contains("b"))
  }
}
