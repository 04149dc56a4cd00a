/// A run of `*`, `_` or `~`, which may open and close emphasis.
struct DelimiterRun {
  let mark: Unicode.Scalar
  /// How many of the marks are not yet used, and so are text.
  private(set) var unused: Int
  /// What the run opens, innermost first.
  private(set) var opened: [MarkdownInline.Kind] = []
  private(set) var closedCount: Int = 0
  private let length: Int
  private let canOpen: Bool
  private let canClose: Bool

  /// Takes the run that is next in `text`.
  init(taking text: inout MarkdownScanner) {
    let mark: Unicode.Scalar = text.next
    let before: Unicode.Scalar = text.character(before: text.position)
    self.mark = mark
    self.length = text.skip { $0 == mark }
    self.unused = length
    let after: Unicode.Scalar = text.character(at: text.position)
    let isLeftFlanking: Bool = Self.flanks(after, otherSide: before)
    let isRightFlanking: Bool = Self.flanks(before, otherSide: after)
    if mark == "_" {
      canOpen = isLeftFlanking && (!isRightFlanking || before.isUnicodeMark)
      canClose = isRightFlanking && (!isLeftFlanking || after.isUnicodeMark)
    } else {
      canOpen = isLeftFlanking && (mark == "*" || length <= 2)
      canClose = isRightFlanking && (mark == "*" || length <= 2)
    }
  }

  /// Pairs up the runs from `start` on. If the text is unfinished, what is still open at the end
  /// is opened too.
  static func pair(_ runs: inout [DelimiterRun], from start: Int, isUnfinished: Bool) {
    var openers: [Int] = []
    // A failed search is not repeated for a closer of the same class, which keeps this linear.
    var floors: [Int: Int] = [:]
    for closer in start..<runs.count {
      while runs[closer].canClose, runs[closer].unused > 0 {
        let floor: Int = floors[runs[closer].closerClass] ?? start
        guard let slot = openers.lastIndex(where: { $0 < floor || runs[$0].opens(runs[closer]) }),
          openers[slot] >= floor
        else {
          floors[runs[closer].closerClass] = closer
          break
        }
        let opener: Int = openers[slot]
        runs[closer].unused -= runs[opener].open(limit: runs[closer].unused)
        runs[closer].closedCount += 1
        openers.removeLast(openers.count - slot - (runs[opener].unused > 0 ? 1 : 0))
      }
      if runs[closer].canOpen, runs[closer].unused > 0 { openers.append(closer) }
    }
    guard isUnfinished else { return }
    for opener in openers where runs[opener].isLikelyToBeClosed {
      while runs[opener].unused > 0 { _ = runs[opener].open(limit: 2) }
    }
  }

  /// Closers of one class accept the same openers.
  private var closerClass: Int { Int(mark.value) * 6 + length % 3 * 2 + (canOpen ? 1 : 0) }

  /// The single marks in `2*3` and `~5 minutes` usually stay text.
  private var isLikelyToBeClosed: Bool { length > 1 || (mark != "~" && !canClose) }

  private func opens(_ closer: DelimiterRun) -> Bool {
    guard mark == closer.mark else { return false }
    if mark == "~" { return length == closer.length }
    // The specification's rule of three, which makes `*a**b*` one emphasis.
    return !(canClose || closer.canOpen) || (length + closer.length) % 3 != 0 || length % 3 == 0
  }

  /// Returns how many marks it used.
  private mutating func open(limit: Int) -> Int {
    let count: Int = min(unused, limit, 2)
    opened.append(mark == "~" ? .strikethrough : count == 2 ? .strong : .emphasis)
    unused -= count
    return count
  }

  private static func flanks(_ side: Unicode.Scalar, otherSide: Unicode.Scalar) -> Bool {
    !side.isUnicodeSpacing
      && (!side.isUnicodeMark || otherSide.isUnicodeSpacing || otherSide.isUnicodeMark)
  }
}
