import TintproofText

/// What a diff shows from top to bottom, whatever its width.
struct DiffOutline {
  enum Item {
    case blank
    /// A line from between the files, such as one of a commit's message.
    case text(String)
    case header(file: Int)
    /// Says why a file has no lines.
    case note(file: Int)
    /// Stands for the unchanged lines above a hunk.
    case gap(hunk: Int)
    case line(hunk: Int, index: Int)
    /// A row of the side-by-side form.
    case pair(hunk: Int, old: Int?, new: Int?)
  }

  private(set) var items: [Item] = []
  /// The index of each file's header.
  private(set) var files: [Int] = []
  /// The index of each hunk's first item.
  private(set) var hunks: [Int] = []
  /// The columns of the widest line that has a row to itself.
  private(set) var widestWhole: Int = 0
  /// The columns of the widest line in a split row.
  private(set) var widestSplit: Int = 0

  init(_ patch: Patch, hunks measured: [MeasuredHunk], isSideBySide: Bool) {
    for (index, file) in patch.files.enumerated() {
      add(text: file.leadingText)
      separate()
      files.append(items.count)
      items.append(.header(file: index))
      if file.hunks.isEmpty, file.isBinary || file.status == .added || file.status == .deleted {
        items.append(.note(file: index))
      }
      // One side of a new or deleted file would be empty, and a merge has more than two.
      let isMerge = file.hunks.first?.lines.first?.mergeSigns.isEmpty == false
      let isSplit = isSideBySide && file.status != .added && file.status != .deleted && !isMerge
      for position in file.hunks.indices {
        add(measured[hunks.count], isFirst: position == 0, isSplit: isSplit)
      }
    }
    add(text: patch.trailingText)
  }

  private mutating func separate() {
    if !items.isEmpty { items.append(.blank) }
  }

  private mutating func add(text: [String]) {
    guard !text.isEmpty else { return }
    separate()
    items += text.map(Item.text)
    widestWhole = text.reduce(widestWhole) { max($0, MeasuredLine($1).width) }
  }

  private mutating func add(_ hunk: MeasuredHunk, isFirst: Bool, isSplit: Bool) {
    let number = hunks.count
    hunks.append(items.count)
    if !isFirst || !hunk.hunk.heading.isEmpty { items.append(.gap(hunk: number)) }
    let widest = hunk.widths.max() ?? 0
    if isSplit {
      widestSplit = max(widestSplit, widest)
      addPairs(of: hunk, number: number)
    } else {
      widestWhole = max(widestWhole, widest)
      for index in hunk.lines.indices { items.append(.line(hunk: number, index: index)) }
    }
  }

  /// Puts each changed line level with its partner. The lines between partners share their rows.
  private mutating func addPairs(of hunk: MeasuredHunk, number: Int) {
    var old = 0
    var new = 0
    func addRows(toOld oldEnd: Int, new newEnd: Int) {
      while old < oldEnd || new < newEnd {
        items.append(
          .pair(hunk: number, old: old < oldEnd ? old : nil, new: new < newEnd ? new : nil))
        old = min(old + 1, oldEnd)
        new = min(new + 1, newEnd)
      }
    }
    for change in hunk.changes {
      addRows(toOld: change.removed.lowerBound, new: change.removed.lowerBound)
      new = change.added.lowerBound
      for pair in (0..<change.batchCount).flatMap({ hunk.pairs(in: change.batch($0)) }) {
        addRows(toOld: pair.removed, new: pair.added)
      }
      addRows(toOld: change.removed.upperBound, new: change.added.upperBound)
      old = new
    }
    addRows(toOld: hunk.lines.count, new: hunk.lines.count)
  }
}
