import Tintproof
import TintproofViews

extension View {
  /// Shows a search over `commands` while `isPresented` is true.
  ///
  /// A few letters of a title find it, in any case and with any gaps: `rb` finds `Roll back`. Words
  /// may come in any order, and may also be from a command's group or subtitle. The commands are
  /// only built while the palette is open.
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
      CommandPalette(commands: commands().filter { !$0.isSeparator }, isPresented: isPresented)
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
        // The compact style has no box of its own to put in the panel's.
        TextField("", text: $query, placeholder: environment.localized(.palettePrompt))
          .environment(\.density, .compact)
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
