import Tintproof

/// A kind of file that has colours but cannot be imported. It is known so that a refusal can name it.
struct UnsupportedFormat {
  /// How much of a file's start is searched, in bytes.
  private static let searchLimit: Int = 1 << 16

  private static let all: [Self] = [
    Self("a WezTerm scheme", "[colors]", "ansi =|ansi=|brights =|cursor_bg"),
    Self("a WezTerm configuration", "local wezterm"),
    Self("a foot theme", "[colors]|[colors-dark]|[colors-light]", "regular0|regular1"),
    Self("a Konsole scheme", "[Background]", "[Color0]"),
    Self("a KDE colour scheme", "[Colors:View]|[Colors:Window]"),
    Self("an Xfce Terminal scheme", "ColorPalette="),
    Self("a mintty theme", "BackgroundColour|ForegroundColour"),
    Self("a PuTTY session", "\"Colour0\"="),
    Self("a Terminal.app profile", "<key>ANSIRedColor"),
    Self("a Warp theme", "terminal_colors:"),
    Self("a TextMate theme", "<plist", "<key>settings</key>", "<key>scope</key>"),
    Self("a JetBrains colour scheme", "<scheme name="),
    Self("a Helix theme", "\"ui.background\"|\"ui.text\"|'ui.background'"),
    Self("a Vim colour scheme", "let g:colors_name|let colors_name"),
    Self("a Neovim colour scheme", "vim.g.colors_name|vim.api.nvim_set_hl|['Normal']"),
    Self("an Emacs theme", "(deftheme "),
    Self("a btop theme", "theme[main_bg]|theme[main_fg]"),
    Self("a tmux configuration", "set -g status-|set-option -g status-"),
    Self("a list of fzf's options", "--color=|export FZF_DEFAULT_OPTS"),
    Self("a lazygit configuration", "gui:", "activeBorderColor:"),
    Self("a Git configuration for delta", "[delta]|[delta \""),
    Self("Swift source", "import Tintproof|import SwiftUI|import UIKit|import AppKit"),
    Self("Go source", "package ", "import (|import \""),
    Self("Rust source", "use ratatui|pub const |pub struct "),
    Self("Python source", "from textual|from rich|from __future__|def "),
    Self("JavaScript or TypeScript source", "export const |export default |module.exports"),
  ]

  private let name: String
  /// For each of these lists, some line starts with one of its items.
  private let signs: [[String]]

  /// - Parameter signs: The starts of lines, with `|` between alternatives.
  private init(_ name: String, _ signs: String...) {
    self.name = name
    self.signs = signs.map { $0.split(separator: "|").map(String.init) }
  }

  init?(of source: ImportSource) {
    guard !source.looksLikeJSON else { return nil }
    let lines = Array(source.utf8.prefix(Self.searchLimit).configLines)
    let found = Self.all.first { format in
      format.signs.allSatisfy { starts in lines.contains { starts.contains(where: $0.begins) } }
    }
    guard let found else { return nil }
    self = found
  }

  func refusal(of source: ImportSource) -> ImportError {
    let start = source.utf8.prefix(400)
    let isOurs = ["from Tintproof", "From Tintproof", "by Tintproof", "by tintproof"]
      .contains { start.after($0) != nil }
    return ImportError(
      "\(source.path) is \(name), which cannot be imported",
      help: isOurs
        ? "Tintproof exported it; use the theme's own file, or import its dtcg export"
        : "many themes come in several formats; " + ImportFormat.summary)
  }
}
