import Tintproof

/// An iTerm2 colour preset, as an XML property list. iTerm2 names a preset after its file.
enum ITermWriter {
  private static let opening: [String] = [
    #"<?xml version="1.0" encoding="UTF-8"?>"#,
    #"<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "#
      + #""http://www.apple.com/DTDs/PropertyList-1.0.dtd">"#,
    #"<plist version="1.0">"#,
    "<dict>",
  ]

  static func text(of side: TerminalSide) -> String {
    let named: [(String, Color)] = [
      ("Background", side.background), ("Bold", side.foreground), ("Cursor", side.cursor),
      ("Cursor Text", side.background), ("Foreground", side.foreground), ("Link", side.link),
      ("Selected Text", side.selectedText), ("Selection", side.selection),
    ]
    let colors = side.ansi.enumerated().map { ("Ansi \($0)", $1) } + named
    return String(lines: opening + colors.map(entry) + ["</dict>", "</plist>"])
  }

  private static func entry(_ name: String, _ color: Color) -> String {
    """
    \t<key>\(name) Color</key>
    \t<dict>
    \t\t<key>Alpha Component</key>
    \t\t<real>1</real>
    \t\t<key>Blue Component</key>
    \t\t<real>\(Double(color.blue) / 255)</real>
    \t\t<key>Color Space</key>
    \t\t<string>sRGB</string>
    \t\t<key>Green Component</key>
    \t\t<real>\(Double(color.green) / 255)</real>
    \t\t<key>Red Component</key>
    \t\t<real>\(Double(color.red) / 255)</real>
    \t</dict>
    """
  }
}
