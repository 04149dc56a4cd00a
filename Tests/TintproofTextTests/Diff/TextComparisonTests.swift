import TestSupport
import Testing
import TintproofText

struct TextComparisonTests {
  private static func text(lines: Int, kinds: Int, using random: inout SeededGenerator) -> String {
    (0..<lines).map { _ in "\(Int.random(in: 0..<kinds, using: &random))\n" }.joined()
  }

  private static func numbered(_ numbers: some Sequence<Int>) -> String {
    numbers.map { "line \($0)\n" }.joined()
  }

  /// Applies `patch` to `old`, and checks each line that it says is there.
  private func apply(_ patch: Patch, to old: String) -> [UInt8] {
    var lines = old.utf8.split(separator: 0x0a, omittingEmptySubsequences: false).map(Array.init)
    for index in lines.indices.dropLast() { lines[index].append(0x0a) }
    for hunk in patch.files.flatMap(\.hunks).reversed() {
      func side(without kind: Patch.Line.Kind) -> [[UInt8]] {
        hunk.lines.filter { $0.kind != kind }.map { Array(($0.text + $0.ending.rawValue).utf8) }
      }
      let range = hunk.oldLines.lowerBound - 1..<hunk.oldLines.upperBound - 1
      #expect(Array(lines[range]) == side(without: .added))
      lines.replaceSubrange(range, with: side(without: .removed))
    }
    return Array(lines.joined())
  }

  @Test func applyingTheShortestDiffGivesTheNewText() {
    var random = SeededGenerator(seed: 1)
    for round in 0..<300 {
      let old = Self.text(lines: .random(in: 0...25, using: &random), kinds: 6, using: &random)
      let new = Self.text(lines: .random(in: 0...25, using: &random), kinds: 7, using: &random)
      let patch = Patch(old: old, new: new, context: round % 4)
      #expect(apply(patch, to: old) == Array(new.utf8))
      let shortest = new.split(separator: "\n").difference(from: old.split(separator: "\n"))
      #expect(patch.files.first?.addedCount ?? 0 == shortest.insertions.count)
    }
  }

  @Test(arguments: [
    ("a", "a\n"), ("a\r\n", "a\n"), ("", "a"), ("a\r", ""), ("\u{e9}\n", "e\u{301}\n"),
  ])
  func everyByteCounts(old: String, new: String) {
    #expect(apply(Patch(old: old, new: new, context: .max), to: old) == Array(new.utf8))
    #expect(Patch(old: new, new: new).files.isEmpty)
  }

  @Test func unrelatedTextsBeyondTheEditLimitStillApply() {
    var random = SeededGenerator(seed: 2)
    let old = Self.text(lines: 1200, kinds: 40, using: &random)
    let new = Self.text(lines: 1200, kinds: 40, using: &random)
    #expect(apply(Patch(old: old, new: new), to: old) == Array(new.utf8))
  }

  @Test func aLongMoveKeepsTheLinesThatStayed() {
    let old = Self.numbered(0..<2500)
    let new = Self.numbered(Array(1100..<2500) + Array(0..<1100))
    let patch = Patch(old: old, new: new)
    #expect(patch.files.first?.addedCount == 1100)
    #expect(apply(patch, to: old) == Array(new.utf8))
  }

  @Test(.enabled(if: Checkout.canRun("git")))
  func hunksAreCutWhereGitCutsThem() throws {
    let repository = try Repository()
    let old = Self.numbered(1...60)
    let new = Self.numbered(
      (1...60).filter { $0 != 30 }.map { [2, 9, 17].contains($0) ? -$0 : $0 })
    try repository.folder.write("old", old)
    try repository.folder.write("new", new + "end")
    let git = try Patch(repository.run("git diff --no-index old new || true"))
    let own = Patch(old: old, new: new + "end")
    #expect(own.files.first?.hunks.map(\.lines) == git.files.first?.hunks.map(\.lines))
    #expect(own.files.first?.hunks.count == 4)
  }
}
