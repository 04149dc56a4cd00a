import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct EditorPropertyTests {
  static let samples = [EditorFixtures.base16, EditorFixtures.base24, EditorFixtures.vscode]

  @Test(arguments: samples)
  func refusesEveryCut(text: String) {
    let accepted = (0..<text.count - 1).filter {
      EditorFixtures.refusal(String(text.prefix($0))) == nil
    }
    #expect(accepted == [])
  }

  @Test(arguments: samples + Base16Tests.spellings)
  func survivesDamage(text: String) {
    var random = SeededGenerator(seed: 16)
    let marks = Array("\"'\\:#{}[],&*!|>-\n\t 0f".utf8) + [0, 0xc2, 0xff]
    for _ in 0..<60 {
      var bytes = Array(text.utf8)
      for _ in 0..<2 {
        bytes[.random(in: bytes.indices, using: &random)] = marks.randomElement(using: &random) ?? 0
      }
      guard let imported = try? ThemeImporter().importTheme(from: bytes, name: "a") else {
        continue
      }
      #expect(EditorFixtures.keepsPromise(imported.theme))
    }
  }

  @Test func passesWheneverItsTextDoes() throws {
    var random = SeededGenerator(seed: 24)
    let keys = [
      "sideBar.background", "editorWidget.background", "editor.selectionBackground", "focusBorder",
      "button.background", "button.foreground", "textLink.foreground", "descriptionForeground",
      "diffEditor.insertedTextBackground", "charts.blue", "charts.red",
    ]
    func color() -> Color { Color(rgb: .random(in: 0...0xffffff, using: &random)) }
    for _ in 0..<60 {
      let ground = color()
      var text = color()
      for _ in 0..<200 where text.contrast(with: ground) < 4.5 { text = color() }
      let others = keys.map {
        #""\#($0)":"\#(color())\#(Bool.random(using: &random) ? "20" : "")""#
      }
      let vscode = """
        {"tokenColors":[{"scope":"comment","settings":{"foreground":"\(color())"}}],
        "colors":{"editor.background":"\(ground)","editor.foreground":"\(text)",
        \(others.joined(separator: ","))}}
        """
      let base16 = EditorFixtures.lines { key, _ in
        "\(key): \(key == "base00" ? ground : key == "base05" ? text : color())\n"
      }
      for file in [vscode, base16] {
        #expect(EditorFixtures.keepsPromise(try EditorFixtures.imported(file).theme), "\(file)")
      }
    }
  }
}
