/// The entries of one folder, sorted and prepared for searching. It is made off the main actor, so
/// that a key has only the search left to do.
struct FolderListing: Sendable {
  /// Folders first, then by name, ignoring case and accents.
  let entries: [FileEntry]

  /// All the folded names, end to end. One buffer is much quicker to search than an array for each.
  private var letters: [Unicode.Scalar] = []
  /// Where each name starts in `letters`, and where the last one ends.
  private var bounds: [Int] = [0]

  init(_ unsorted: [FileEntry]) {
    let keys = unsorted.map { $0.name.map(\.folded) }
    let texts = keys.map { String(String.UnicodeScalarView($0)) }
    func sorted(where isIncluded: (FileEntry) -> Bool) -> [Int] {
      unsorted.indices.filter { isIncluded(unsorted[$0]) }.sorted {
        texts[$0] == texts[$1] ? unsorted[$0].name < unsorted[$1].name : texts[$0] < texts[$1]
      }
    }
    let order = sorted { $0.kind == .folder } + sorted { $0.kind != .folder }
    entries = order.map { unsorted[$0] }
    for index in order {
      letters += keys[index]
      bounds.append(letters.count)
    }
  }

  /// The indexes of the entries whose names contain `query`. A name that is exactly the query comes
  /// first, and then those that start with it. A query that starts with a dot finds hidden names.
  func matches(for query: String, includingHidden: Bool) -> [Int] {
    let wanted = query.map(\.folded)
    let includesHidden = includingHidden || wanted.first == "."
    var exact: [Int] = []
    var leading: [Int] = []
    var inner: [Int] = []
    for index in entries.indices where includesHidden || !isHidden(index) {
      guard let offset = offset(of: wanted, in: index) else { continue }
      if offset > 0 {
        inner.append(index)
      } else if bounds[index + 1] - bounds[index] == wanted.count, entries[index].name == query {
        exact.append(index)
      } else {
        leading.append(index)
      }
    }
    return exact + leading + inner
  }

  /// The characters of an entry's name that match `query`.
  func matchedCharacters(of index: Int, for query: String) -> [Int] {
    let wanted = query.map(\.folded)
    return offset(of: wanted, in: index).map { Array($0..<$0 + wanted.count) } ?? []
  }

  private func isHidden(_ index: Int) -> Bool {
    bounds[index] < bounds[index + 1] && letters[bounds[index]] == "."
  }

  private func offset(of wanted: [Unicode.Scalar], in index: Int) -> Int? {
    var start = bounds[index]
    let last = bounds[index + 1] - wanted.count
    while start <= last {
      var length = 0
      while length < wanted.count, letters[start + length] == wanted[length] { length += 1 }
      if length == wanted.count { return start - bounds[index] }
      start += 1
    }
    return nil
  }
}
