import Foundation
import TintproofViews

/// Real views that hand the terminal over, set the title and follow the window's focus.
struct HandOffProbe: View {
  @Environment(\.app) private var app: AppActions
  @State private var text: String = "draft"
  @State private var note: String = "ready"
  @State private var title: String?
  @State private var followsFocus: Bool = false

  /// The arguments after the one that chooses this probe.
  private let command: [String] = Array(CommandLine.arguments.dropFirst(2))

  var body: some View {
    VStack {
      Text(note)
      Text(text)
      if let title { Text("titled").windowTitle(title) }
      if followsFocus { Text("watching").onWindowFocusChange { note = $0 ? "GAINED" : "lost" } }
    }
    .onKey("r") { report { try await app.handOff(to: TerminalProgram(command)) } }
    .onKey("f") { report { try await app.handOff(to: .editor(file: command[0])) } }
    .onKey("l") { report { try await app.handOff(to: .pager(file: command[0])) } }
    .onKey("s") { report { try await app.handOff(to: .shell) } }
    .onKey("c") { report { try await app.handOff { readLine() ?? "" } } }
    .onKey("e") { report(edit) }
    .onKey("b") { report(runWhileBusy) }
    .onKey("t") { title = title == nil ? "a\u{7}\u{1b}[2J\u{9c}\nb" : nil }
    .onKey("w") { followsFocus.toggle() }
    .onKey("!") { fatalError("the probe trapped") }
    .onKey("q") { app.quit() }
    .onEvent { event in
      if event != .key(.control("c")), event != .key(.control("z")) { text = "caught" }
      return false
    }
  }

  private func report(_ work: @escaping @MainActor () async throws -> some Any) {
    Task {
      do { note = "result:\(try await work())" } catch { note = "error:\(error)" }
    }
  }

  private func edit() async throws -> String {
    text = try await app.edit(text, fileExtension: "md")
    return text.debugDescription
  }

  /// While the command runs, a task prints in both ways, changes the view, asks to quit and makes a file.
  private func runWhileBusy() async throws -> Int {
    Task {
      print("stray line")
      app.print(Text("printed view"))
      note = "changed"
      app.quit()
      _ = FileManager.default.createFile(atPath: command[command.count - 1], contents: nil)
    }
    return try await app.handOff(to: TerminalProgram(command))
  }
}
