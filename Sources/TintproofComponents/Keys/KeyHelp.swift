import Tintproof
import TintproofViews

extension View {
  /// Makes `?` open a dialog that lists the key bindings that were active when it opened.
  public func keyHelp() -> some View { KeyHelp(content: self) }
}

private struct KeyHelp<Content: View>: View {
  let base: Content

  @State private var listed: [KeyBinding]?
  @Environment(\.self) private var environment: EnvironmentValues

  init(content: Content) {
    base = content
  }

  var body: some View {
    let isOpen = Binding(get: { listed != nil }, set: { if !$0 { listed = nil } })
    return base.dialog(environment.localized(.keys), isPresented: isOpen, width: 68) {
      KeyList(listed ?? [])
      KeyHints([KeyBinding([.escape], environment.localized(.close))])
        .onKey("?", "q", .enter) { listed = nil }
    }
    .drawing { canvas, content, context in
      let open = KeyBinding(["?"], environment.localized(.help)) { listed = context.activeKeys }
      content.draw(on: canvas.listen(keys: [open]))
    }
  }
}

/// A table of key bindings, in as many columns as fit.
public struct KeyList: View {
  private let bindings: [KeyBinding]

  @Environment(\.self) private var environment: EnvironmentValues

  /// Lists the bindings that have a label.
  public init(_ bindings: [KeyBinding]) {
    self.bindings = bindings
  }

  public var body: some View {
    let entries = bindings.receivable(in: environment).compactMap { binding in
      binding.label.map { (keys: binding.keyNames, label: $0) }
    }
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
