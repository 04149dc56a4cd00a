import Tintproof

extension ExportFormat {
  /// Formats that are listed together.
  package struct Group: Sendable {
    package let title: String
    package let formats: [ExportFormat]

    package static let all: [Group] = [
      Group(title: "Apps", formats: [.swift, .lipgloss, .ratatui, .textual, .typescript]),

      Group(title: "Editors", formats: [.neovim, .vim, .helix, .vscode, .tmTheme, .base16]),

      Group(title: "Tools", formats: [.btop, .delta, .fzf, .lazygit, .tmux]),

      Group(
        title: "Terminals",
        formats: [
          .alacritty, .foot, .ghostty, .iterm2, .kitty, .wezterm, .windowsTerminal, .xresources,
        ]),

      Group(title: "Web and design", formats: [.css, .dtcg]),
    ]
  }

  /// Custom properties for a web page.
  public static let css: ExportFormat = ExportFormat(
    "css", "css", holdsBothSides: true, destination: "Load it with a `<link>` element.",
    write: CSSWriter.text)
  /// Design tokens in the DTCG format, 2025.10.
  public static let dtcg: ExportFormat = ExportFormat(
    "dtcg", "tokens.json", holdsBothSides: true,
    destination: "Open it in a tool that reads design tokens.", write: DTCGWriter.text)
  /// Source code that adds the theme to `Theme` as a static member.
  public static let swift: ExportFormat = ExportFormat(
    "swift", "swift", holdsBothSides: true, destination: "Add it to your app's sources.",
    write: SwiftWriter.text)
}
