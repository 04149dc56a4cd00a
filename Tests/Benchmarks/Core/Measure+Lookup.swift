import AllocationCounter
import Foundation
import Tintproof

extension Measure {
  /// What it costs another module to read a typed token.
  static let tokenLookup: Measure = Measure(name: "token-lookup") {
    let color = LookupCost { themes, index in Int(themes[index].light[.primary].red) }
    let spacing = LookupCost { themes, index in themes[index].spacing.lg }
    // This one builds a list of every path, which shows that allocations are seen at all.
    let control = LookupCost(rounds: 1) { themes, index in themes[index].tokenPaths.count }
    return Outcome(
      figures: [
        "theme.light[.primary]: \(color)", "theme.spacing.lg: \(spacing)",
        "theme.tokenPaths, as a control: \(control)",
      ], holds: color.allocations == 0 && spacing.allocations == 0 && control.allocations > 0)
  }
}

private struct LookupCost: CustomStringConvertible {
  /// Many themes, and a sum that is kept, so that the optimiser must make every lookup.
  private static let themes: [Theme] = (0..<20).flatMap { _ in Theme.builtIn }

  private(set) var allocations: Int = 0
  private var lookups: Int = 0
  private var sum: Int = 0
  /// From the quickest round, which is the one that other programs disturbed least.
  private var nanoseconds: Double = .infinity

  /// The closure picks its own theme, since handing it one would time a copy of the whole theme.
  @inline(__always)
  init(rounds: Int = 100, _ lookup: ([Theme], Int) -> Int) {
    let themes = Self.themes
    let passes = rounds * 10
    for _ in 0..<rounds {
      start_counting_allocations()
      let start = ContinuousClock.now
      for _ in 0..<passes {
        for index in themes.indices { sum = sum &* 3 &+ lookup(themes, index) }
      }
      let time = ContinuousClock.now - start
      allocations += stop_counting_allocations()
      lookups += passes * themes.count
      nanoseconds = min(nanoseconds, time / .nanoseconds(passes * themes.count))
    }
  }

  var description: String {
    String(format: "%.1f ns", nanoseconds)
      + ", \(allocations) allocations in \(lookups) lookups (checksum \(sum & 0xffff))"
  }
}
