import Tintproof
import TintproofViews

/// The open list of a ``Menu``, a context menu or a ``Picker``, and any submenu that it has open.
struct CommandList: CanvasView {
  let label: String
  let commands: [Command]
  /// The row to highlight at first. By default it is the first enabled one.
  var initial: Int?
  var maximumRows: Int = Size.unbounded
  /// Whether the row under the pointer is highlighted, and opens its submenu.
  var followsPointer: Bool = false
  /// Set if this list is a submenu.
  var parent: Parent?
  /// Closes the whole menu.
  let close: @MainActor () -> Void

  /// The list that has opened a submenu.
  struct Parent {
    /// If so, the submenu takes the focus from it, so that keys always go to the last list.
    let hasFocus: Bool
    let closeSubmenu: @MainActor () -> Void
  }

  private struct Highlight: Equatable {
    var row: Int
    var showsSubmenu: Bool = false
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let environment = context.environment
    guard !commands.isEmpty else {
      return Size(width: environment.localized(.noChoices).cellWidth + 2, height: 1)
    }
    let hasIcons = hasIcons
    let widths = commands.map { CommandRow(command: $0, hasIcons: hasIcons).width(in: environment) }
    // Add one column of padding and one for the scroll bar.
    return Size(
      width: environment.metrics.rowGutter + (widths.max() ?? 0) + 2,
      height: min(commands.count, maximumRows))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let hasIcons = hasIcons
    let selected = selected(in: context)
    let showsSubmenu = showsSubmenu(in: context)
    if parent?.hasFocus == true { context.afterDrawing(context.focus) }
    let rows = Rows(
      count: commands.count, selected: selected, isSelectable: { commands[$0].isEnabled },
      select: { highlight(Highlight(row: $0), in: context) }, activate: { choose($0, in: context) },
      activatesOnFirstClick: true, sharesFocus: !showsSubmenu)
    let control = Control(.menu, label: label, value: selected.map { commands[$0].title } ?? "")
    let typeAhead = context.state(TypeAhead())
    let onType: @MainActor (Character) -> Void = { type($0, into: typeAhead, in: context) }
    // `Rows` binds j and k to movement. In a menu they are type-ahead letters.
    let letters = [KeyBinding(["j"]) { onType("j") }, KeyBinding(["k"]) { onType("k") }]
    let keys = keys(in: context) + letters
    rows.draw(on: canvas.listenForTyping(onType), in: context, as: control, keys: keys) {
      index, line in
      CommandRow(command: commands[index], hasIcons: hasIcons)
        .draw(on: line, isSelected: index == selected, in: environment)
      if followsPointer { line.onMouse([.move]) { _ in point(at: index, in: context) } }
      if showsSubmenu && index == selected {
        drawSubmenu(
          of: index, beside: canvas[row: canvas.convert(.zero, from: line).y], in: context)
      }
    }
    if commands.isEmpty {
      canvas.draw(environment.localized(.noChoices), alignment: .center, ink: .muted)
    }
  }

  private var hasIcons: Bool { commands.contains { $0.shownIcon != nil } }

  private func drawSubmenu(of index: Int, beside row: Canvas, in context: ViewContext) {
    let parent = Parent(hasFocus: context.isFocused) {
      highlight(Highlight(row: index), in: context)
    }
    let list = CommandList(
      label: commands[index].title, commands: commands[index].submenu ?? [], followsPointer: true,
      parent: parent, close: close)
    // It shares this list's layer, so that the mouse still reaches the lists before it.
    row.drawAbove(trapsFocus: false) { screen, anchor in
      let panel = context.subview(Panel(content: list), id: index)
      let size = PresentationStyle.submenu.size(of: panel, in: screen.size, anchor: anchor)
      let place = PresentationStyle.submenu.place(size, in: screen.bounds, anchor: anchor)
      screen.draw(panel: panel, at: place, in: context)
    }
  }

  // MARK: The highlight

  private func highlight(in context: ViewContext) -> Stored<Highlight> {
    context.state(Highlight(row: initial ?? 0))
  }

  /// If the highlighted command is removed or disabled, its neighbour takes over.
  private func selected(in context: ViewContext) -> Int? {
    commands.indices.dropFirst(highlight(in: context).value.row).first { commands[$0].isEnabled }
      ?? commands.lastIndex(where: \.isEnabled)
  }

  private func showsSubmenu(in context: ViewContext) -> Bool {
    guard let row = selected(in: context), commands[row].submenu != nil else { return false }
    return highlight(in: context).value == Highlight(row: row, showsSubmenu: true)
  }

  private func highlight(_ new: Highlight, in context: ViewContext) {
    let stored = highlight(in: context)
    // The focus comes back from a submenu that closes.
    if stored.value.showsSubmenu { context.focus() }
    stored.value = new
  }

  // MARK: Input

  private func keys(in context: ViewContext) -> [KeyBinding] {
    let environment = context.environment
    let isMirrored = environment.layoutDirection == .rightToLeft
    let selected = selected(in: context)
    var keys = [
      KeyBinding([.enter], environment.localized(.choose)) {
        if let selected { choose(selected, in: context) }
      },
      KeyBinding([.tab, .shift(.tab)], action: close),
    ]
    let forward: Key = isMirrored ? .left : .right
    let back: Key = isMirrored ? .right : .left
    if let selected, commands[selected].submenu != nil {
      keys.append(
        KeyBinding([forward], environment.localized(.open)) { choose(selected, in: context) })
    }
    if let parent {
      keys.append(
        KeyBinding([back, .escape], environment.localized(.close), action: parent.closeSubmenu))
      // Otherwise this arrow would move the focus to the list that is drawn on that side.
      keys.append(KeyBinding([forward]) {})
    }
    return keys
  }

  private func choose(_ row: Int, in context: ViewContext) {
    guard commands[row].submenu == nil else {
      return highlight(Highlight(row: row, showsSubmenu: true), in: context)
    }
    close()
    commands[row].action()
  }

  /// Returns whether the highlight has changed.
  private func point(at row: Int, in context: ViewContext) -> Bool {
    let new = Highlight(row: row, showsSubmenu: commands[row].submenu != nil)
    guard commands[row].isEnabled, new != highlight(in: context).value else { return false }
    highlight(new, in: context)
    return true
  }

  private func type(
    _ character: Character, into typeAhead: Stored<TypeAhead>, in context: ViewContext
  ) {
    let selected = selected(in: context)
    let titles = commands.map { $0.isEnabled ? $0.title : "" }
    if character == " " && !typeAhead.value.isActive(at: context.time) {
      if let selected { choose(selected, in: context) }
    } else if let row = typeAhead.value.find(
      character, at: context.time, in: titles, from: selected)
    {
      highlight(Highlight(row: row), in: context)
    }
  }
}

extension Canvas {
  fileprivate func listenForTyping(_ type: @escaping @MainActor (Character) -> Void) -> Canvas {
    listen { event in
      guard case .key(let key) = event, let character = key.character else { return false }
      type(character)
      return true
    }
  }
}

extension Control.Role {
  /// The open list of a menu or a picker.
  public static let menu: Control.Role = Control.Role("menu")
}

extension Phrase {
  fileprivate static let noChoices: Phrase = Phrase(
    "Nothing to choose", es: "Nada que elegir", de: "Keine Auswahl", ar: "لا خيارات",
    hi: "कोई विकल्प नहीं")
}
