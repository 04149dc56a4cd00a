import Tintproof
import TintproofViews

/// The open part of a ``Menu`` or a ``Picker``.
struct CommandList: CanvasView {
  let label: String
  let commands: [Command]
  /// The row to start on, in place of the first that can be chosen.
  var initial: Int?
  var maximumRows: Int = Size.unbounded
  let close: @MainActor () -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    guard !commands.isEmpty else {
      return Size(width: context.environment.localized(.noChoices).cellWidth + 2, height: 1)
    }
    let hasIcons = hasIcons
    let widest = commands.lazy.map { CommandRow(command: $0, hasIcons: hasIcons).width }.max() ?? 0
    // After the words come a cell of air and the place of a scroll bar.
    return Size(width: Rows.gutter + widest + 2, height: min(commands.count, maximumRows))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, hasIcons) = (context.environment, hasIcons)
    let highlight = context.state(initial ?? 0)
    let selected =
      commands.indices.contains(highlight.value) && commands[highlight.value].isEnabled
      ? highlight.value : commands.firstIndex(where: \.isEnabled)
    let typeAhead = context.state(TypeAhead())
    let type: @MainActor (Character) -> Void = { character in
      let titles = commands.map { $0.isEnabled ? $0.title : "" }
      if character == " " && !typeAhead.value.isActive(at: context.time) {
        selected.map(run)
      } else if let row = typeAhead.value.find(
        character, at: context.time, in: titles, from: selected)
      {
        highlight.value = row
      }
    }
    let keys = [
      KeyBinding([.enter], environment.localized(.choose)) { selected.map(run) },
      KeyBinding([.tab, .shift(.tab)], action: close),
      // Other rows move on these two letters.
      KeyBinding(["j"]) { type("j") }, KeyBinding(["k"]) { type("k") },
    ]
    let rows = Rows(
      count: commands.count, selected: selected, isSelectable: { commands[$0].isEnabled },
      select: { highlight.value = $0 }, activate: run, activatesAtOnce: true, sharesFocus: true)
    let control = Control(.menu, label: label, value: selected.map { commands[$0].title } ?? "")
    rows.draw(on: canvas.listenForTyping(type), in: context, as: control, keys: keys) {
      index, line in
      CommandRow(command: commands[index], hasIcons: hasIcons)
        .draw(on: line, isSelected: index == selected, in: environment)
    }
    if commands.isEmpty {
      canvas.draw(environment.localized(.noChoices), alignment: .center, ink: .muted)
    }
  }

  private var hasIcons: Bool { commands.contains { $0.shownIcon != nil } }

  private func run(_ index: Int) {
    close()
    commands[index].action()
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
