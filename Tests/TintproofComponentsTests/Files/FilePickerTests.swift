import Synchronization
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FilePickerTests {
  /// A made-up disk that a test can change while the picker shows it.
  private final class Disk: Sendable {
    let folders: Mutex<[String: [FileEntry]]> = Mutex([
      "/": [FileEntry("home", kind: .folder), FileEntry("root", kind: .folder)],
      "/home": [
        FileEntry("notes.TXT", size: 2_140), FileEntry("src", kind: .folder), FileEntry(".env"),
        FileEntry("Banknotes.json", size: 999_700), FileEntry("old", kind: .brokenLink),
      ],
      "/home/src": [FileEntry("app", kind: .folder), FileEntry("main.swift", size: 940)],
      "/home/src/app": [],
    ])

    func entries(in folder: String) throws -> [FileEntry] {
      if folder == "/root" { throw FileSourceError.notPermitted }
      guard let entries = folders.withLock({ $0[folder] }) else {
        throw FileSourceError.notFound
      }
      return entries
    }
  }

  private let disk: Disk = Disk()
  private let chosen: Box<[String]> = Box([])

  private func picker(in folder: String = "~", choosing target: FilePicker.Target = .file)
    -> FilePicker
  {
    let source = FileSource.immediate(home: "/home") { [disk] in try disk.entries(in: $0) }
    return FilePicker(in: folder, choosing: target, source: source) { chosen.value.append($0) }
  }

  /// The lines under the text field, with runs of spaces made one.
  private func lines(_ screen: TestScreen) -> [String] {
    screen.frame.lines.dropFirst(3).map { $0.split(separator: " ").joined(separator: " ") }
      .filter { !$0.isEmpty }
  }

  @Test func foldersComeFirstAndHiddenFilesOnRequest() {
    let screen = TestScreen(picker())
    #expect(
      lines(screen) == [
        "~ 4 of 5", "../", "▸ src/", "Banknotes.json 1.0 MB", "notes.TXT 2.1 kB", "old broken link",
      ])
    screen.press(.alt("h"))
    #expect(lines(screen).contains(".env"))
    #expect(lines(TestScreen(picker().showsHiddenFiles())) == lines(screen))
  }

  @Test func goingBackHighlightsTheFolderThatWasLeft() {
    let screen = TestScreen(picker())
    screen.press(.enter, .right)
    #expect(lines(screen) == ["~/src/app", "▸ ../", "Nothing to choose here"])
    screen.press(.backspace, .left, .left)
    #expect(lines(screen) == ["/ 2 items", "▸ home/", "root/"])
  }

  @Test(arguments: [
    ("NOTE\n", "/home/notes.TXT"), ("json\n", "/home/Banknotes.json"), (".e\n", "/home/.env"),
    ("src/m\n", "/home/src/main.swift"), ("/home/src/app/../main\n", "/home/src/main.swift"),
    ("src/~/notes\n", "/home/notes.TXT"), ("s\n..\nnotes\n", "/home/notes.TXT"),
  ])
  func typingFindsAFile(typed: String, path: String) {
    TestScreen(picker()).type(typed)
    #expect(chosen.value == [path])
  }

  @Test func aPastedPathGoesStraightThere() {
    let screen = TestScreen(picker(in: "/"))
    screen.paste("~/src//./main.swift\n")
    screen.press(.enter)
    #expect(chosen.value == ["/home/src/main.swift"])
  }

  @Test func otherExtensionsAreNeitherListedNorTaken() {
    let screen = TestScreen(picker().allowedExtensions(["txt", ".md"]))
    #expect(lines(screen).dropFirst(2) == ["▸ src/", "notes.TXT 2.1 kB"])
    screen.type("Banknotes.json\n")
    #expect(chosen.value.isEmpty && screen.text.contains("Choose a file that ends in .txt, .md."))
  }

  @Test func aFolderIsChosenFromInsideIt() {
    let screen = TestScreen(picker(choosing: .folder))
    #expect(lines(screen) == ["~ 1 item", "▸ Choose this folder", "../", "src/"])
    screen.type("notes.TXT\n")
    #expect(screen.text.contains("It is a file, not a folder."))
    screen.press(.escape)
    screen.type("src\n\n")
    #expect(chosen.value == ["/home/src"])
  }

  @Test func anUnreadableFolderSaysWhyAndEnterGoesBack() {
    let screen = TestScreen(picker(in: "/root"))
    #expect(screen.text.contains("You do not have permission to read it."))
    screen.press(.enter)
    #expect(lines(screen) == ["/ 2 items", "home/", "▸ root/"])
  }

  @Test func goingBackSkipsFoldersThatHaveVanished() {
    let screen = TestScreen(picker(in: "src/app"))
    _ = screen.frame
    disk.folders.withLock { $0 = $0.filter { !$0.key.contains("src") } }
    screen.press(.control("r"))
    #expect(screen.text.contains("It does not exist, or it was moved."))
    screen.press(.left)
    #expect(lines(screen).first == "~ 4 of 5")
  }

  @Test func aFileThatHasVanishedIsNotChosen() {
    let screen = TestScreen(picker(in: "src"))
    screen.press(.down)
    disk.folders.withLock { $0["/home/src"] = [] }
    screen.press(.enter)
    #expect(chosen.value.isEmpty && screen.text.contains("“main.swift” is not in this folder."))
    #expect(!screen.text.contains("940 B"))
  }

  @Test func itLeavesTheKeysAloneUntilItIsClicked() throws {
    var submits = 0
    let screen = TestScreen(
      Form(onSubmit: { submits += 1 }) {
        Checkbox("Keep a copy", isOn: .constant(true))
        picker()
      })
    screen.press(.alt("h"), .pageDown, .backspace)
    #expect(!screen.text.contains(".env") && screen.text.contains("▎ src/"))
    let row = try #require(screen.frame.lines.firstIndex { $0.contains("notes.TXT") })
    screen.click(at: Point(x: 4, y: row))
    screen.press(.enter)
    #expect(chosen.value == ["/home/notes.TXT"] && submits == 0)
  }

  @Test func aSlowFolderShowsASpinnerAndTakesKeys() async throws {
    let source = FileSource(home: "/home") { [disk] folder in
      if folder == "/home/src" { try await Task.sleep(for: .seconds(600)) }
      return try disk.entries(in: folder)
    } kind: { _ in
      .file
    }
    let screen = TestScreen(FilePicker(in: "src", source: source) { chosen.value.append($0) })
    #expect(!screen.text.contains("Reading"))
    screen.advance(by: .seconds(1))
    #expect(screen.text.contains("Reading the folder"))
    screen.type("main.swift\n")
    try await screen.wait { chosen.value == ["/home/src/main.swift"] }
    screen.press(.escape, .left)
    try await screen.wait { screen.text.contains("▸ src/") }
  }

  @Test func aHugeFolderIsReadOnce() async throws {
    let reads = Mutex(0)
    let source = FileSource { _ in
      reads.withLock { $0 += 1 }
      return (0..<100_000).map { FileEntry("\($0)") }
    }
    let screen = TestScreen(FilePicker(source: source) { _ in })
    try await screen.wait { screen.text.contains("100000") }
    screen.press(.end)
    #expect(screen.text.contains("▸ 99999"))
    screen.paste("7351")
    #expect(lines(screen).prefix(3) == ["/ 20 of 100000", "▸ 7351", "73510"])
    #expect(reads.withLock { $0 } == 1)
  }

  @Test func anEmptyFolderThatCanBeChosenDoesNotSayOtherwise() {
    let screen = TestScreen(picker(in: "src/app", choosing: .folder))
    #expect(lines(screen) == ["~/src/app", "▸ Choose this folder", "../", "No folders inside"])
  }

  @Test func goingUpIsNotHintedAsGoingBack() {
    let screen = TestScreen(
      VStack {
        picker()
        KeyHints()
      })
    #expect(screen.text.contains("← go up"))
  }
}
