import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct TerminalReaderTests {
  private func imported(_ text: String, with importer: ThemeImporter = ThemeImporter())
    throws(ImportError) -> ImportedTheme
  {
    try importer.importTheme(from: Array(text.utf8), name: "sample")
  }

  private static func preset(_ body: String) -> String {
    "<?xml version=\"1.0\"?><!-- <dict> --><plist><dict><key>Ansi 1 Color</key>\(body)</dict></plist>"
  }

  private static func swatch(space: String) -> String {
    preset(
      """
      <dict><key>Color Space</key><string>\(space)</string>
      <key>Red Component</key><integer>1</integer><key>Green Component</key><real>0</real>
      <key>Blue Component</key><string>0</string></dict>
      """)
  }

  /// The format, a file, and its red.
  private static let samples: [(String, String, String)] = [
    ("kitty", "color1 #111111\r\ncolor1\t#c01\r\n", "#cc0011"),
    ("kitty", "background black\ncolor1 #aa\n  \\1122", "#aa1122"),
    ("kitty", "color1 rgb:f/80/0000", "#ff8000"),
    ("kitty", "\u{feff}color1 Indian Red3", "#cd5555"),
    ("kitty", "background #000000", "#cc0403"),
    ("ghostty", "palette = 0x1=aa1122\npalette = 200=#000000", "#aa1122"),
    ("ghostty", "palette=\"1=maroon\"", "#b03060"),
    ("ghostty", "background = 000\npalette = 1=#aa1122\npalette =", "#cc6666"),
    ("alacritty", "colors.normal.red = '0xAA1122' # red", "#aa1122"),
    ("alacritty", "[colors]\nnormal = { \"red\" = \"\\u0023aa1122\" }", "#aa1122"),
    (
      "alacritty", "a = '''\nred = 1'''\nb = [{c = 1},\n]\n[colors . normal]\nred='#aa1122'",
      "#aa1122"
    ),
    ("xresources", "#define a #111111\n#define a1 b\n#define b #aa1122\n*color1: a1", "#aa1122"),
    ("xresources", "URxvt*color1: #aa1122\n*.color1: blue\nrofi.background: x", "#aa1122"),
    ("xresources", "#ifndef A\n*color1: #f00\n#else\n*color1: blue\n#endif", "#f00000"),
    ("xresources", "XTerm.vt100.color1: \\\n gray50\n/*\n*color1: blue\n*/", "#7f7f7f"),
    ("windows-terminal", "{\"schemes\": [{\"red\": \"#a12\",}]}", "#aa1122"),
    ("iterm2", swatch(space: "sRGB"), "#ff0000"),
    ("iterm2", swatch(space: "P3"), "#ff0000"),
  ]

  @Test(arguments: samples)
  func readsWhatTheFormatAllows(format: String, text: String, red: String) throws {
    let result = try imported(text)
    #expect(result.format.name == format)
    #expect(result.theme.ansi[result.theme.appearances[0]]?[1].description == red)
    #expect(result.notes.contains { $0.contains("defaults stand in for") })
  }

  private static let faults: [(String, String)] = [
    ("", "is empty"), ("Dear reader,\nbackground is all", "no colours in a format"),
    ("background #000000\ncolor1 #aa1", "sample:2:8: error: color1"),
    ("palette = 0=#000000\npalette = 1", "cut short"),
    ("theme = nord", "import its own file"),
    ("[colors.normal]\nred = '#aa", "cut short"),
    ("[colors.normal]\nred = #aa1122", "in quotes"),
    ("[colors.normal]\nred = '#aa1122'\nred = '#aa1122'", "written twice"),
    ("[colors.normal]\na = " + String(repeating: "[", count: 999), "64 levels"),
    ("colors:\n  primary:\n    background: '#000000'", "alacritty migrate"),
    ("#define a a a\n*color1: a", "refers to itself"),
    ("#ifdef A\n*color1: red", "no #endif"),
    ("{\"light\": {\"primary\": \"red\"}}", "Tintproof theme already"),
    (#"{"version": 1, "spacing": {"md": {"value": 2}}}"#, "Tintproof theme already"),
    (#"{"id": "a", "palette": {"base05": "red"}}"#, "Tintproof theme already"),
    (preset("<dict/>"), "is not a colour"),
    (preset(String(repeating: "<array><!-- </array> -->", count: 999)), "64 levels"),
    (String(swatch(space: "P3").dropLast(20)), "cut short"),
  ]

  @Test(arguments: faults)
  func anErrorIsNamed(text: String, cause: String) {
    let error = #expect(throws: ImportError.self) { try imported(text) }
    #expect(error?.description.contains(cause) == true)
  }

  /// Each array holds the next one twice; the last holds the first, or nothing.
  @Test(arguments: [(true, "64 levels"), (false, "expands past")])
  func aBinaryListCannotLoopOrDouble(loops: Bool, cause: String) {
    let objects: [[UInt8]] =
      (1...40).map { [0xa2, $0, $0] } + [loops ? [0xa2, 0, 0] : [0xa0, 0, 0]]
    var bytes = Array("bplist00".utf8) + objects.joined()
    let table = UInt8(bytes.count)
    bytes += objects.indices.map { UInt8(8 + $0 * 3) } + [0, 0, 0, 0, 0, 0, 1, 1]
    for number in [41, 0, table] { bytes += [0, 0, 0, 0, 0, 0, 0, number] }
    let error = #expect(throws: ImportError.self) {
      try ThemeImporter().importTheme(from: bytes, name: "sample")
    }
    #expect(error?.description.contains(cause) == true)
  }

  @Test func damagedFilesGiveAWholeSchemeOrNameTheFile() throws {
    var random = SeededGenerator(seed: 6)
    for (_, text, _) in Self.samples {
      for _ in 0..<8 {
        var bytes = Array(text.utf8)
        bytes[Int.random(in: bytes.indices, using: &random)] = .random(in: 0...255, using: &random)
        bytes.removeLast(Int.random(in: 0..<4, using: &random))
        do {
          let theme = try ThemeImporter().importTheme(from: bytes, name: "sample").theme
          #expect(theme.ansi[theme.appearances[0]]?.count == 16)
        } catch {
          #expect(error.description.contains("sample"))
        }
      }
    }
  }

  @Test func includesStayInTheFolderAndEnd() throws {
    let folder = try TemporaryFolder()
    try folder.write("outside.conf", "color1 #222222")
    try folder.write("kitty/theme.conf", "color1 #aa1122")
    let path = try folder.write("kitty/kitty.conf", "include theme.conf\ninclude ../outside.conf")
    let result = try ThemeImporter().importTheme(at: [path])
    #expect(result.theme.ansi.dark?[1] == "#aa1122" && result.notes[0].contains("outside.conf"))
    try folder.write("kitty/theme.conf", "include kitty.conf")
    #expect(throws: ImportError.self) { try ThemeImporter().importTheme(at: [path]) }
  }

  @Test func twoFilesMakeLightAndDark() throws {
    let folder = try TemporaryFolder()
    let dark = try folder.write("Moss Dark", "background #101510\nforeground #e0e8e0")
    let light = try folder.write("Moss Light", "*background: #f8fff8\n*foreground: #102010")
    let theme = try ThemeImporter().importTheme(at: [dark, light]).theme
    #expect(theme.id == "moss" && theme.appearances == [.light, .dark])
    #expect(theme.light[.background] == "#f8fff8" && theme.dark[.text] == "#e0e8e0")
    #expect(throws: ImportError.self) { try ThemeImporter().importTheme(at: [dark, dark]) }
  }
}
