/// Shares a length between views.
enum Allocation {
  struct Claim {
    let sizing: Sizing
    /// The length of the content. For a flexible view, what it should get if there is enough.
    let ideal: Int
  }

  static func share(_ room: Int, between claims: [Claim]) -> [Int] {
    var lengths: [Int] = claims.map { claim in
      switch claim.sizing.kind {
      case .flexible(_, let minimum): minimum
      case .fraction: claim.sizing.length(in: room) ?? 0
      case .fixed, .content, .stretch: claim.ideal
      }
    }
    let spare = room - lengths.reduce(0, +)
    if spare < 0 { shrink(&lengths, by: -spare, claims: claims) }
    if spare > 0 { grow(&lengths, by: spare, claims: claims) }
    return lengths
  }

  /// The longest give way first, so that a short label outlives the paragraph beside it.
  private static func shrink(_ lengths: inout [Int], by excess: Int, claims: [Claim]) {
    let yielding = claims.indices.filter { claims[$0].sizing != .fixed }
      .sorted { (lengths[$0], $1) < (lengths[$1], $0) }
    var room = max(yielding.reduce(0) { $0 + lengths[$1] } - excess, 0)
    for (done, index) in yielding.enumerated() {
      lengths[index] = min(lengths[index], room / (yielding.count - done))
      room -= lengths[index]
    }
  }

  private static func grow(_ lengths: inout [Int], by spare: Int, claims: [Claim]) {
    var growing: [(index: Int, weight: Int)] = claims.indices.compactMap {
      if case .flexible(let weight, _) = claims[$0].sizing.kind { ($0, weight) } else { nil }
    }
    let isWeighted = growing.contains { $0.weight > 0 }
    growing = isWeighted ? growing.filter { $0.weight > 0 } : growing.map { ($0.index, 1) }
    var room = growing.reduce(spare) { $0 + lengths[$1.index] }
    if growing.reduce(0, { $0 + max(lengths[$1.index], claims[$1.index].ideal) }) <= room {
      for (index, _) in growing { lengths[index] = max(lengths[index], claims[index].ideal) }
    }
    // Those that need most for their weight go first, and the rest share what they leave.
    growing.sort {
      (lengths[$1.index] * $0.weight, $1.index) < (lengths[$0.index] * $1.weight, $0.index)
    }
    var weights = growing.reduce(0) { $0 + $1.weight }
    for (index, weight) in growing {
      lengths[index] = max(lengths[index], (room * weight + weights / 2) / weights)
      room -= lengths[index]
      weights -= weight
    }
  }
}
