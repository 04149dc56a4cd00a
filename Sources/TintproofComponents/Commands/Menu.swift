import Tintproof
import TintproofViews

/// A button that opens a list of commands. Typing jumps to the command that starts with those
/// letters.
///
/// ```swift
/// Menu("Actions", commands: [
///   Command("Rename", icon: .edit, shortcut: "r") { print("renaming") },
///   .separator,
///   Command("Delete") { print("gone") }.destructive(),
/// ])
/// ```
public struct Menu: View {
  private let title: String
  private let variant: Button.Variant
  private let icon: Icon?
  private let commands: [Command]

  @State private var isOpen: Bool = false

  /// Creates a menu.
  public init(
    _ title: String, variant: Button.Variant = .secondary, icon: Icon? = nil, commands: [Command]
  ) {
    self.title = title
    self.variant = variant
    self.icon = icon
    self.commands = commands
  }

  public var body: some View {
    let button = Button(title, variant: variant, icon: icon, trailingIcon: .expanded) {
      isOpen = true
    }
    Presentation(base: button, isPresented: $isOpen, style: .popup(fillsAnchor: true)) {
      Panel(content: CommandList(label: title, commands: commands) { isOpen = false })
    }
  }
}

/// The drop-down list of a ``Menu`` or a ``Picker``.
struct CommandList: CanvasView {
  let label: String
  let commands: [Command]
  /// The row to highlight at first. By default it is the first enabled one.
  var initial: Int?
  var maximumRows: Int = Size.unbounded
  let close: @MainActor () -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    guard !commands.isEmpty else {
      return Size(width: context.environment.localized(.noChoices).cellWidth + 2, height: 1)
    }
    let hasIcons = hasIcons
    let widest = commands.lazy.map { CommandRow(command: $0, hasIcons: hasIcons).width }.max() ?? 0
    // Add one column of padding and one for the scroll bar.
    return Size(width: Rows.gutter + widest + 2, height: min(commands.count, maximumRows))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let hasIcons = hasIcons
    let highlight = context.state(initial ?? 0)
    // If the highlighted command is removed or disabled, its neighbour takes over.
    let selected =
      commands.indices.dropFirst(highlight.value).first { commands[$0].isEnabled }
      ?? commands.lastIndex(where: \.isEnabled)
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
      // `Rows` binds j and k to movement. In a menu they are type-ahead letters.
      KeyBinding(["j"]) { type("j") }, KeyBinding(["k"]) { type("k") },
    ]
    let rows = Rows(
      count: commands.count, selected: selected, isSelectable: { commands[$0].isEnabled },
      select: { highlight.value = $0 }, activate: run, activatesOnFirstClick: true,
      sharesFocus: true)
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

/// Finds a row by the first letters of its title, as they are typed.
struct TypeAhead {
  private var typed: [Unicode.Scalar] = []
  private var lastTime: Duration = .zero

  /// Whether a letter typed now continues the prefix. A pause of one second starts a new prefix.
  func isActive(at time: Duration) -> Bool { !typed.isEmpty && time - lastTime < .seconds(1) }

  /// Adds a letter, and returns the row to go to. Repeating one letter cycles through the rows that
  /// start with it.
  mutating func find(
    _ character: Character, at time: Duration, in titles: [String], from current: Int?
  ) -> Int? {
    let letter = character.folded
    typed = (isActive(at: time) ? typed : []) + [letter]
    lastTime = time
    func first(startingWith prefix: [Unicode.Scalar], from start: Int) -> Int? {
      titles.indices.lazy.map { ($0 + start) % titles.count }
        .first { titles[$0].lazy.map(\.folded).starts(with: prefix) }
    }
    if typed.count > 1, let row = first(startingWith: typed, from: current ?? 0) { return row }
    guard typed.allSatisfy({ $0 == letter }) else { return nil }
    return first(startingWith: [letter], from: (current ?? -1) + 1)
  }
}
