import Testing
import Tintproof
import TintproofFormats

struct FileNameTests {
  @Test(arguments: [
    ("acme-dark_2.1", "acme-dark_2.1"), ("配色", "配色"), ("My theme", "My-theme"), ("..", "theme"),
    ("../../etc/x", "etc-x"), ("-rf", "rf"), (".hidden.", "hidden"), ("a\\b:c\n$(d)", "a-b-c-d"),
    ("NUL.x", "theme-NUL.x"), ("", "theme"),
    (String(repeating: "配", count: 300), String(repeating: "配", count: 33)),
  ])
  func anIDBecomesASafeName(id: String, stem: String) {
    var theme = Theme.forest
    theme.id = id
    #expect(theme.fileStem == stem)
  }

  @Test func aModuleCanBeImportedByItsName() {
    let python = ExportFormat(name: "python", fileExtension: "py") { _ in "" }
    #expect(python.fileName(stem: "2-tone.b") == "theme_2_tone_b.py")
    #expect(ExportFormat.css.fileName(stem: "2-tone") == "2-tone.css")
  }
}
