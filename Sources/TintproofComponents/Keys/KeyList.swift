import Tintproof
import TintproofViews

/// A table of key bindings, in as many columns as fit.
public struct KeyList: View {
  private let entries: [(keys: String, label: String)]

  /// Lists the bindings that have a label.
  public init(_ bindings: [KeyBinding]) {
    entries = bindings.compactMap { binding in binding.label.map { (binding.keyNames, $0) } }
  }

  public var body: some View {
    let keyWidth = entries.map(\.keys.cellWidth).max() ?? 0
    let labelWidth = entries.map(\.label.cellWidth).max() ?? 0
    Grid(minimumColumnWidth: keyWidth + labelWidth + 2, rowSpacing: Space.none) {
      ForEach(0..<entries.count) { index in
        HStack(spacing: .md) {
          Text(entries[index].keys).bold().frame(width: .cells(keyWidth))
          Text(entries[index].label).foreground(.muted)
        }
      }
    }
  }
}
