/// Divides a length between views.
enum Allocation {
  struct Request {
    let sizing: Sizing
    /// The length of the content. For a flexible view, what it should get if there is enough.
    let ideal: Int
  }

  static func share(_ room: Int, between requests: [Request]) -> [Int] {
    var lengths: [Int] = requests.map { request in
      switch request.sizing.kind {
      case .flexible(_, let minimum): minimum
      case .fraction: request.sizing.length(in: room) ?? 0
      case .fixed, .content, .stretch: request.ideal
      }
    }
    let spare = room - lengths.reduce(0, +)
    if spare < 0 { shrink(&lengths, by: -spare, requests: requests) }
    if spare > 0 { grow(&lengths, by: spare, requests: requests) }
    return lengths
  }

  /// Shrinks the longest first, so that a paragraph wraps before the label beside it is cut.
  private static func shrink(_ lengths: inout [Int], by excess: Int, requests: [Request]) {
    let shrinkable = requests.indices.filter { requests[$0].sizing != .fixed }
      .sorted { (lengths[$0], $1) < (lengths[$1], $0) }
    var room = max(shrinkable.reduce(0) { $0 + lengths[$1] } - excess, 0)
    for (done, index) in shrinkable.enumerated() {
      lengths[index] = min(lengths[index], room / (shrinkable.count - done))
      room -= lengths[index]
    }
  }

  private static func grow(_ lengths: inout [Int], by spare: Int, requests: [Request]) {
    var growing: [(index: Int, weight: Int)] = requests.indices.compactMap {
      if case .flexible(let weight, _) = requests[$0].sizing.kind { ($0, weight) } else { nil }
    }
    let isWeighted = growing.contains { $0.weight > 0 }
    growing = isWeighted ? growing.filter { $0.weight > 0 } : growing.map { ($0.index, 1) }
    var room = growing.reduce(spare) { $0 + lengths[$1.index] }
    if growing.reduce(0, { $0 + max(lengths[$1.index], requests[$1.index].ideal) }) <= room {
      for (index, _) in growing { lengths[index] = max(lengths[index], requests[index].ideal) }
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
