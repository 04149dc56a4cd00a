import Foundation
import Synchronization
import Tintproof

/// How many colours were tried, and how many had each trait.
struct Tally<Trait: Hashable & Sendable>: Sendable {
  var total: Int = 0
  private var traits: [Trait: (count: Int, example: Color)] = [:]

  /// Runs `batches` pieces of work on all cores, and adds up what they count.
  static func gathered(batches: Int, _ work: @Sendable (Int, inout Tally) -> Void) -> Tally {
    let sum = Mutex(Tally())
    DispatchQueue.concurrentPerform(iterations: batches) { batch in
      var part = Tally()
      work(batch, &part)
      sum.withLock { sum in
        sum.total += part.total
        sum.traits.merge(part.traits) { ($0.count + $1.count, $0.example) }
      }
    }
    return sum.withLock { $0 }
  }

  mutating func record(_ trait: Trait, of color: Color, if isPresent: Bool) {
    if isPresent { traits[trait, default: (0, color)].count += 1 }
  }

  func has(_ trait: Trait) -> Bool { traits[trait] != nil }

  /// `12 (0.07%), such as #777777`
  func share(of trait: Trait) -> String {
    guard let (count, example) = traits[trait] else { return "0" }
    let percent = String(format: "%.2f", 100 * Double(count) / Double(total))
    return "\(count) (\(percent)%), such as \(example)"
  }
}
