import Tintproof

extension ExportFormat {
  /// A configuration file for lazygit.
  public static let lazygit: ExportFormat = ExportFormat(
    "lazygit", "yml",
    commentMark: "#",
    destination: """
      Merge it into `~/.config/lazygit/config.yml`, or list both files in `LG_CONFIG_FILE`, with \
      a comma between them.
      """,
    write: LazygitWriter.text)
}

private enum LazygitWriter {
  /// The least distance in OKLab at which a row stands out from the page.
  private static let visibleDistance: Double = 0.03

  static func text(of theme: Theme) -> String {
    let colors = CodeColors(theme)
    let row = selectedRow(colors)
    let grounds = [colors[.background], row ?? colors[.background]]
    func ink(_ role: ColorRole, on tint: ColorRole = .background) -> String {
      "'\(colors.ink(role, on: grounds + [colors[tint]]))'"
    }
    // A panel's title has the colour of its border, so borders are inks.
    return """
      # lazygit takes its background (\(colors[.background])) and many colours from the terminal,
      # so give the terminal the same theme.
      gui:
        theme:
          defaultFgColor: [\(ink(.text))]
          activeBorderColor: [\(ink(.primaryText)), bold]
          inactiveBorderColor: [\(ink(.textMuted))]
          searchingActiveBorderColor: [\(ink(.accentText)), bold]
          optionsTextColor: [\(ink(.textMuted))]
          selectedLineBgColor: [\(row.map { "'\($0)'" } ?? "underline")]
          inactiveViewSelectedLineBgColor: [bold]
          cherryPickedCommitFgColor: [\(ink(.infoText, on: .infoTint))]
          cherryPickedCommitBgColor: ['\(colors[.infoTint])']
          markedBaseCommitFgColor: [\(ink(.warningText, on: .warningTint))]
          markedBaseCommitBgColor: ['\(colors[.warningTint])']
          unstagedChangesColor: [\(ink(.errorText))]
        # Otherwise each author gets a random colour, which may be unreadable.
        authorColors:
          '*': \(ink(.textMuted))

      """
  }

  /// The background of the selected row, or nil if none is both visible and readable.
  ///
  /// lazygit draws that row in the terminal's bright colours, which its own theme cannot change. So
  /// the background moves to suit the inks.
  private static func selectedRow(_ colors: CodeColors) -> Color? {
    let page = colors[.background]
    let brights = colors.ansi[9...14].filter { $0.contrast(with: page) >= colors.ratio }
    let inks = [colors[.text]] + brights
    return [colors[.selection], colors.selection, colors[.primaryTint]].lazy
      .map { colors.readable.ink($0, on: inks) }
      .first { $0.missedRatio == nil && $0.value.distance(to: page) >= visibleDistance }?.value
  }
}
