import Tintproof
import TintproofFormats

/// A theme in every format, with a README that says where each file goes.
///
/// The modes of a format go in separate folders and keep the same file name, because programs find
/// a theme by that name: delta's file names the one for bat, for example.
struct ExportFolder {
  private let theme: Theme
  private let appearance: Appearance?

  /// - Parameter appearance: The only mode to write, or nil for all of the theme's.
  init(_ theme: Theme, appearance: Appearance?) {
    var renamed = theme
    renamed.id = theme.fileStem
    self.theme = renamed
    self.appearance = appearance
  }

  var files: [FileBatch.Entry] {
    let exports = ExportFormat.all.flatMap { format in
      let choices: [Appearance?] = format.holdsBothSides ? [appearance] : modes
      return choices.map { mode in
        FileBatch.Entry(
          path: path(of: format, mode: mode?.rawValue ?? ""),
          text: theme.exported(as: format, appearance: mode))
      }
    }
    return [FileBatch.Entry(path: "README.md", text: readme)] + exports
  }

  private var modes: [Appearance] {
    appearance.map { [theme.appearance(for: $0)] } ?? theme.appearances
  }

  private func path(of format: ExportFormat, mode: String) -> String {
    let folder = format.holdsBothSides ? format.name : "\(format.name)/\(mode)"
    return "\(folder)/\(format.fileName(stem: theme.id))"
  }

  private var readme: String {
    let hasChoice = modes.count > 1
    let opening = [
      "# \(Self.escaped(theme.name.withVisibleControls))", "",
      "`\(Program.name) export --to all` wrote these files, and installed none of them.",
    ]
    let choice = ["`MODE` is `light` or `dark`. Take the same one for all of your programs."]
    let advice = [
      "",
      "Start with your terminal, because most tools draw on its background and in its 16 colours.",
      "Most also need 24-bit colour. If your terminal has it and `echo $COLORTERM` prints nothing, as",
      "in xterm or over SSH, add `export COLORTERM=truecolor` to your shell's profile.",
    ]
    let tables = ExportFormat.Group.all.flatMap { group in
      ["", "## \(group.title)", "", "| File | Where it goes |", "| --- | --- |"]
        + group.formats.map { format in
          let file = path(of: format, mode: hasChoice ? "MODE" : modes[0].rawValue)
          return "| `\(file)` | \(format.markdownDestination(of: theme)) |"
        }
    }
    return (opening + (hasChoice ? choice : []) + advice + tables).map { $0 + "\n" }.joined()
  }

  /// Keeps text from being read as Markdown or HTML.
  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { #"\`*_~[]<&|#"#.unicodeScalars.contains($0) ? "\\\($0)" : String($0) }
      .joined()
  }
}
