extension RandomAccessCollection where Index == Int {
  /// The first index at which `isPast` holds, or the end, found by binary search. It must be false
  /// for every element before that index, and true for every one after it.
  func partitionPoint(where isPast: (Element) -> Bool) -> Int {
    var low = startIndex
    var high = endIndex
    while low < high {
      let middle = (low + high) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
