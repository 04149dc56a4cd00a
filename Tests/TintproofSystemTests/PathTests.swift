import Testing
import TintproofSystem

@Suite struct PathTests {
  @Test(arguments: [
    ("a/b.c.json", ["a", "b.c.json", "b.c"]), ("b.json", [".", "b.json", "b"]),
    ("/.hidden", ["/", ".hidden", ".hidden"]), ("a/b//", ["a", "b", "b"]),
  ])
  func splits(path: String, parts: [String]) {
    #expect([Path.folder(of: path), Path.name(of: path), Path.stem(of: path)] == parts)
  }

  @Test(arguments: [("a", "b", "a/b"), ("a/", "b", "a/b"), (".", "b", "b"), ("a", "/b", "/b")])
  func joins(folder: String, path: String, joined: String) {
    #expect(Path.join(folder, path) == joined)
  }

  @Test(arguments: [("/x", "/x"), ("", "/h/.config"), ("relative", "/h/.config")])
  func findsTheConfigFolder(variable: String, folder: String) {
    #expect(ProcessEnvironment(["HOME": "/h", "XDG_CONFIG_HOME": variable]).configFolder == folder)
  }

  @Test func hasNoConfigFolderWithoutAHome() {
    #expect(ProcessEnvironment().configFolder == nil)
  }
}
