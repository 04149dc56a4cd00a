import Testing
import TintproofUI

@MainActor
struct PlainInputTests {
  /// What a terminal would show, with the answers echoed.
  private func transcript(_ view: some View, _ answers: [String]) async throws -> String {
    var shown = ""
    var answers = answers.makeIterator()
    let console = PlainConsole { isSecret in
      let answer = answers.next()
      shown += (isSecret ? "" : answer ?? "") + "\n"
      return answer
    } write: {
      shown += $0
    }
    try await view.runPlain(on: console, options: ViewOptions(locale: "en"))
    return shown
  }

  private func ask(_ answers: [String], @ViewBuilder fields: () -> some View) async throws -> String
  {
    try await transcript(Form(onSubmit: {}, content: fields), answers)
  }

  @Test func aToggleAndEachKindOfTextFieldAreAsked() async throws {
    let isOn = Box(false)
    let texts = TextField.Kind.allCases.map { _ in Box("") }
    let shown = try await ask(["yes", "a b", "a b", "a@b", "1x", "12", "hunter2", "logs"]) {
      Toggle("Alerts", isOn: isOn.binding)
      ForEach(0..<texts.count) {
        TextField("Field", text: texts[$0].binding, kind: TextField.Kind.allCases[$0])
      }
    }
    #expect(isOn.value && texts.map(\.value) == ["a b", "a@b", "12", "hunter2", "logs"])
    #expect(shown.contains("Leave out “x”.") && !shown.contains("hunter2"))
  }

  // MARK: Long lists

  private static let hosts: [String] = (1...3_000).map { "web-\($0)" }

  @Test func aFieldOfTheAppsOwnIsAsked() async throws {
    struct Rating: Field {
      let index: Binding<Int>
      var options = FieldOptions()

      var body: some View {
        let value = FieldValue.choice(["Poor", "Good"], selected: index.wrappedValue) {
          index.wrappedValue = $0
        }
        FieldContainer("Rating", value: value, options: options) { Button($0.markedLabel) {} }
      }
    }
    let index = Box(0)
    let shown = try await ask(["good"]) { Rating(index: index.binding) }
    #expect(index.value == 1 && shown.contains("  2. Good\nRating [Poor]: good\n"))
  }

  @Test func aLongListIsSearchedAndNotReadOut() async throws {
    let host: Box<String?> = Box(nil)
    let shown = try await ask(["db", "-29", "WEB 999", "2999"]) {
      Picker("Host", selection: host.binding, options: Self.hosts).filterable()
    }
    // 29, 290 to 299 and 2900 to 2999 match.
    let first = ([29] + (290...298)).map { "  \($0). web-\($0)\n" }.joined()
    let expected = """
      Host
      Options: 3000. Type part of a name to search, or ? to list them all.
      Host: db
      Error: No option matches “db”.
      Host: -29
      \(first)And 101 more. Type more of the name.
      Host: WEB 999
        999. web-999
        1999. web-1999
        2999. web-2999
      Host: 2999

      """
    #expect(shown.hasSuffix(expected))
    #expect(host.value == "web-2999")
  }

  @Test func aLongListOfNumbersTakesTitles() async throws {
    let minute: Box<Int?> = Box(nil)
    let shown = try await ask(["?", "5"]) {
      Picker("Minute", selection: minute.binding, options: 0..<60)
    }
    #expect(minute.value == 5)
    #expect(shown.contains("?\n  0\n  1\n") && shown.contains("  59\n"))
  }

  @Test func aLongMultiSelectSearchesForThePartThatNamesNothing() async throws {
    let chosen: Box<Set<String>> = Box([])
    let shown = try await ask(["web-7, b-3000", "web-7, 3000"]) {
      MultiSelect("Hosts", selection: chosen.binding, options: Self.hosts)
    }
    #expect(shown.contains("b-3000\n  3000. web-3000\nHosts: "))
    #expect(chosen.value == ["web-7", "web-3000"])
  }

  // MARK: Files

  private nonisolated static func entries(of folder: String) throws -> [FileEntry] {
    switch folder {
    case "/": [FileEntry("themes", kind: .folder), FileEntry("logs", kind: .folder)]
    case "/themes": [FileEntry("dusk.json"), FileEntry("notes.txt")]
    case "/logs": (1...50).map { FileEntry("day-\($0).json") }
    default: throw FileSourceError.notFound
    }
  }

  @Test(arguments: [FileSource.immediate(entries: entries), FileSource(entries: entries)])
  func aFilePickerIsAskedFolderByFolder(source: FileSource) async throws {
    var chosen: [String] = []
    let picker = FilePicker("Theme", source: source) { chosen.append($0) }
    let shown = try await transcript(
      picker.allowedExtensions(["json"]), ["themes", "dawn.json", "notes.txt", "2"])
    let expected = """

      Theme
      /
        1. logs/
        2. themes/
      Theme: themes

      Theme
      /themes
        1. ../
        2. dusk.json
      Theme: dawn.json
      Error: “dawn.json” is not in this folder.
      Theme: notes.txt
      Error: Choose a file that ends in .json.
      Theme: 2

      """
    #expect(shown.hasSuffix(expected))
    #expect(chosen == ["/themes/dusk.json"])
  }

  @Test(
    arguments: [
      (FilePicker.Target.file, ["/logs/day-3.json"], ["/logs/day-3.json"]),
      (.file, [".", "logs", "y-50", "..", "1", "day-50.json"], ["/logs/day-50.json"]),
      (.folder, ["themes", "1"], ["/themes"]), (.file, [""], []),
    ] as [(FilePicker.Target, [String], [String])])
  func aFilePickerTakesItsTurnInAForm(
    target: FilePicker.Target, answers: [String], expected: [String]
  ) async throws {
    var chosen: [String] = []
    let before = Box("")
    let after = Box("")
    _ = try await ask(["a"] + answers + ["b"]) {
      TextField("Before", text: before.binding)
      FilePicker(choosing: target, source: .immediate(entries: Self.entries)) { chosen.append($0) }
      TextField("After", text: after.binding)
    }
    #expect(chosen == expected && before.value == "a" && after.value == "b")
  }

  // MARK: Messages

  @Test func anEditorIsAskedUntilTheInputEnds() async throws {
    var sent: [String] = []
    let history: Box<[String]> = Box([])
    let editor = PromptEditor(text: Box("").binding) { sent.append($0) }
      .history(history.binding)
      .completions { $0 == "/r" ? [.init("/review", detail: "Read the diff")] : [] }
    let shown = try await transcript(editor, ["", "-", "do /r\t", "one\\", " two "])
    #expect(sent == ["-", "one\n two"] && history.value == sent)
    #expect(shown.contains("Message: do /r\t\n  /review: Read the diff\nMessage: one"))
  }

  @Test func anEmptyLineSendsTheDraft() async throws {
    var sent: [String] = []
    let editor = PromptEditor("Ask", text: Box("again").binding) { sent.append($0) }
    let shown = try await transcript(editor, [""])
    #expect(sent == ["again"] && shown.hasSuffix("Ask [again]: \nAsk: \n"))
  }

  @Test func aFullScreenChatSaysEachReplyEvenIfItIsTheSame() async throws {
    let replies = Box(0)
    let draft = Box("")
    let chat = WidthReader { _ in
      VStack {
        ForEach(0..<replies.value, id: \.self) { _ in Text("Done.") }
        PromptEditor(text: draft.binding) { _ in replies.value += 1 }
      }
    }
    let shown = try await transcript(chat, ["a", "b"])
    #expect(shown.hasSuffix("Message: a\nDone.\nMessage: b\nDone.\nMessage: \n"))
  }
}
