import TintproofViews

extension Collection<String> {
  /// As many titles as fit in `width`, and a count of the rest: `Frankfurt, Oregon +3`.
  func listed(in width: Int, separator: String = ", ", ellipsis: Character) -> String {
    guard var text = first else { return "" }
    func rest(after shown: Int) -> String { shown < count ? " +\(count - shown)" : "" }
    var shown = 1
    for title in dropFirst() {
      let longer = text + separator + title
      guard longer.cellWidth + rest(after: shown + 1).cellWidth <= width else { break }
      text = longer
      shown += 1
    }
    let more = rest(after: shown)
    return text.truncated(toWidth: width - more.cellWidth, ellipsis: ellipsis) + more
  }
}
