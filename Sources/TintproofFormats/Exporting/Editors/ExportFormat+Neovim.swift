import Tintproof

extension ExportFormat {
  /// A colour scheme for Neovim that follows `background`, with or without `termguicolors`.
  public static let neovim: ExportFormat = ExportFormat(
    "neovim", "lua", holdsBothSides: true,
    commentMark: "--",
    destination: """
      Save it as `~/.config/nvim/colors/ID.lua`, and add `vim.cmd.colorscheme('ID')` to \
      `init.lua`.
      """,
    write: NeovimWriter.text)
}

private enum NeovimWriter {
  static func text(for theme: Theme) -> String {
    let modes = theme.appearances.flatMap { table(for: theme, in: $0) }
    let links = (HighlightGroup.neovim.links + HighlightGroup.captureLinks).map {
      "  ['\($0.name)'] = '\($0.target)',"
    }
    return """

      local modes = {
      \(String(lines: modes))}

      local links = {
      \(String(lines: links))}

      -- Neovim loads the file of this name again when 'background' changes.
      local scheme = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':t:r')
      \(choiceOfMode(for: theme))
      vim.cmd('highlight clear')
      vim.g.colors_name = scheme

      for name, style in pairs(mode.groups) do
        vim.api.nvim_set_hl(0, name, style)
      end
      for name, target in pairs(links) do
        vim.api.nvim_set_hl(0, name, { link = target })
      end
      for index, color in ipairs(mode.terminal) do
        vim.g['terminal_color_' .. (index - 1)] = color
      end

      """
  }

  /// A file with one mode sets `background` only when it is chosen. If it did so on a reload,
  /// Neovim would drop the scheme.
  private static func choiceOfMode(for theme: Theme) -> String {
    guard theme.appearances.count == 1 else { return "local mode = modes[vim.o.background]" }
    let mode = theme.appearances[0].rawValue
    return """
      local mode = modes.\(mode)
      if vim.g.colors_name ~= scheme then
        vim.g.colors_name = nil
        vim.o.background = '\(mode)'
      end
      """
  }

  private static func table(for theme: Theme, in appearance: Appearance) -> [String] {
    let palette = EditorPalette(theme, appearance: appearance)
    let ansi = theme.ansiColors(for: appearance).map { "'\($0)'" }.joined(separator: ", ")
    let groups = HighlightGroup.neovim.map {
      "      ['\($0.name)'] = \(table(for: $0.style, in: palette)),"
    }
    return ["  \(appearance.rawValue) = {", "    terminal = { \(ansi) },", "    groups = {"]
      + groups + ["    },", "  },"]
  }

  private static func table(for style: EditorStyle, in palette: EditorPalette) -> String {
    let indexes = palette.indexes(of: style)
    let colors: [String?] = [
      style.ink.map { "fg = '\(palette[$0])'" },
      style.ground.map { "bg = '\(palette[$0])'" },
      style.underlineInk.map { "sp = '\(palette[$0])'" },
      indexes.foreground.map { "ctermfg = \($0)" },
      indexes.background.map { "ctermbg = \($0)" },
    ]
    let fields = colors.compactMap(\.self) + style.attributes.map { "\($0.rawValue) = true" }
    return fields.isEmpty ? "{}" : "{ \(fields.joined(separator: ", ")) }"
  }
}
