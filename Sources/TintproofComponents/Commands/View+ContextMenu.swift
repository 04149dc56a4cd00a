import Tintproof
import TintproofViews

extension View {
  /// Opens a menu at the pointer when the view is right-clicked. `key` or Shift-F10 opens it while
  /// the focus is inside the view.
  ///
  /// On a row of a ``List``, the keys open the menu of the selected row. On a whole list or
  /// ``Table``, a right click first selects the row under the pointer. The commands are only built
  /// while the menu is open.
  ///
  /// ```swift
  /// Text("report.pdf").contextMenu {
  ///   Button("Open") { print("opening") }
  ///   Menu("Share") {
  ///     Button("Copy link") { print("copied") }
  ///   }
  ///   Divider()
  ///   Command("Delete", shortcut: "del") { print("gone") }.destructive()
  /// }
  /// ```
  public func contextMenu(
    key: Key = "m", @CommandBuilder commands: @escaping @MainActor () -> [Command]
  ) -> some View {
    ContextMenu(base: self, key: key, commands: commands)
  }
}

private struct ContextMenu<Base: View>: View {
  let base: Base
  let key: Key
  let commands: @MainActor () -> [Command]

  /// The part of `base` that the menu is open beside.
  @State private var anchor: Rect?
  @Environment(\.self) private var environment: EnvironmentValues

  /// The height of a field with a border. A menu opens inside anything taller, at its top.
  private static var tallestAnchor: Int { 3 }

  var body: some View {
    let isOpen = Binding(get: { anchor != nil }, set: { if !$0 { anchor = nil } })
    let label = environment.localized(.contextMenu)
    let target = base.drawing { canvas, content, _ in
      content.draw(on: canvas.onContextMenu(key: key, label: label, open: open))
    }
    Presentation(
      base: target, isPresented: isOpen, style: .contextMenu(at: anchor ?? Rect(size: .zero))
    ) {
      let list = CommandList(label: label, commands: commands(), followsPointer: true) {
        anchor = nil
      }
      // Consume right clicks on the panel, because one outside it closes the menu.
      return Panel(content: list).onRightClick {}
    }
  }

  private func open(beside area: Rect) {
    let height = area.height > Self.tallestAnchor ? 1 : area.height
    anchor = Rect(x: area.x, y: area.y, width: area.width, height: height)
  }
}

extension Phrase {
  fileprivate static let contextMenu: Phrase = Phrase(
    "menu", es: "menú", de: "Menü", ar: "القائمة", hi: "मेन्यू")
}
