import Tintproof
import TintproofViews

extension View {
  /// Shows a search over `commands` while `isPresented` is true.
  ///
  /// A few letters of a title find it, in any case and with any gaps: `rb` finds `Roll back`. Words
  /// may come in any order, and may also be from a command's group or subtitle. The commands are
  /// only built while the palette is open. Those of a submenu are listed under its title, as in
  /// `Move to: Staging`.
  ///
  /// ```swift
  /// @State var isOpen = false
  /// Text("Deploys")
  ///   .onKey(.control("p"), label: "commands") { isOpen = true }
  ///   .commandPalette(isPresented: $isOpen, commands: [Command("Roll back") { print("undone") }])
  /// ```
  public func commandPalette(
    isPresented: Binding<Bool>, commands: @autoclosure @escaping @MainActor () -> [Command]
  ) -> some View {
    Presentation(base: self, isPresented: isPresented, style: .palette(width: 64)) {
      CommandPalette(commands: commands().flatMap(\.flattened), isPresented: isPresented)
    }
  }
}

private struct CommandPalette: View {
  let commands: [Command]
  let isPresented: Binding<Bool>

  @State private var query: String = ""
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    Panel(
      title: environment.localized(.paletteTitle),
      content: VStack {
        TextField("", text: $query, placeholder: environment.localized(.palettePrompt))
          .asPanelSearchField()
        Divider()
        CommandResults(commands: commands, query: query, isPresented: isPresented)
      })
  }
}

extension Phrase {
  fileprivate static let paletteTitle: Phrase = Phrase(
    "Commands", es: "Comandos", de: "Befehle", ar: "الأوامر", hi: "कमांड")
  fileprivate static let palettePrompt: Phrase = Phrase(
    "Type to search", es: "Escribe para buscar", de: "Zum Suchen tippen", ar: "اكتب للبحث",
    hi: "खोजने के लिए लिखें")
}

/// The list in a command palette. It handles the keys that the search field does not use.
private struct CommandResults: CanvasView {
  let commands: [Command]
  let query: String
  let isPresented: Binding<Bool>

  /// The highlighted row. It is reset when the query changes.
  private struct Highlight {
    var query: String = ""
    var row: Int = 0
  }

  private static let maximumRows: Int = 12
  private static let emptyRows: Int = 3

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let count = lines(in: context).count
    return Size(
      width: limit.width, height: count == 0 ? Self.emptyRows : min(count, Self.maximumRows))
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let lines = lines(in: context)
    let environment = context.environment
    func choice(at row: Int) -> Command? {
      guard lines.indices.contains(row), case .command(let index, _) = lines[row] else {
        return nil
      }
      return commands[index].isEnabled ? commands[index] : nil
    }
    func run(_ row: Int) {
      isPresented.wrappedValue = false
      choice(at: row)?.action()
    }
    let highlight = context.state(Highlight())
    if highlight.value.query != query { highlight.value = Highlight(query: query) }
    let selected =
      lines.indices.dropFirst(highlight.value.row).first { choice(at: $0) != nil }
      ?? lines.indices.last { choice(at: $0) != nil }
    let rows = Rows(
      count: lines.count, selected: selected, isSelectable: { choice(at: $0) != nil },
      select: { highlight.value.row = $0 }, activate: run, activatesOnFirstClick: true,
      sharesFocus: true)
    let keys = [
      KeyBinding([.enter], environment.localized(.choose)) { selected.map(run) },
      KeyBinding([.control("p")]) { rows.move(by: -1) },
      KeyBinding([.control("n")]) { rows.move(by: 1) },
    ]
    let control = Control(.results, label: "", value: selected.flatMap(choice)?.title ?? "")
    let hasIcons = commands.contains { $0.shownIcon != nil }
    rows.draw(on: canvas, in: context, as: control, keys: keys) { row, line in
      draw(lines[row], on: line, isSelected: row == selected, hasIcons: hasIcons, in: environment)
    }
    guard lines.isEmpty else { return }
    canvas[row: canvas.size.height / 2]
      .draw(environment.localized(.noCommands), alignment: .center, ink: .muted)
  }

  private func draw(
    _ line: CommandSearch.Entry, on canvas: Canvas, isSelected: Bool, hasIcons: Bool,
    in environment: EnvironmentValues
  ) {
    switch line {
    case .heading(let name):
      let style = environment.theme.typography.heading3
      canvas.inset(by: Insets(leading: environment.metrics.rowGutter))
        .draw(style.apply(to: name), alignment: .leading, ink: .muted, attributes: style.attributes)
    case .command(let index, let matched):
      var command = commands[index]
      // Search results have no group headings, so the subtitle shows the group.
      if !query.allSatisfy(\.isWhitespace) {
        command.subtitle = [command.group, command.subtitle].filter { !$0.isEmpty }
          .joined(separator: " \(canvas.glyph(of: .separator)) ")
      }
      CommandRow(command: command, hasIcons: hasIcons, matched: matched)
        .draw(on: canvas, isSelected: isSelected, in: environment)
    }
  }

  private func lines(in context: ViewContext) -> [CommandSearch.Entry] {
    let search = context.state(CommandSearch())
    search.value.update(query: query, commands: commands)
    return search.value.lines
  }
}

extension Control.Role {
  /// The results of a search. The focus stays in the search field.
  public static let results: Control.Role = Control.Role("results", takesFocus: false)
}

extension Phrase {
  fileprivate static let noCommands: Phrase = Phrase(
    "No command matches", es: "Ningún comando coincide", de: "Kein passender Befehl",
    ar: "لا يوجد أمر مطابق", hi: "कोई कमांड मेल नहीं खाती")
}
