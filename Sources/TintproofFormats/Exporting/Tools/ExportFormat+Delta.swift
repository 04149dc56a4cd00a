import Tintproof

extension ExportFormat {
  /// A git configuration file for delta. Code takes its colours from ``tmTheme``.
  public static let delta: ExportFormat = ExportFormat(
    "delta", "gitconfig",
    commentMark: "#",
    destination: """
      Save it as `~/.config/delta/ID.gitconfig`, and run `git config --global --add include.path \
      ~/.config/delta/ID.gitconfig` and `git config --global core.pager delta`. Install the \
      `tmtheme` export too, for the colours of code.
      """,
    write: deltaText)

  private static func deltaText(of theme: Theme) -> String {
    let colors = CodeColors(theme)
    let id = theme.id.withVisibleControls.enclosed(in: "\"", escapes: ["\"": #"\""#, "\\": #"\\"#])
    let (muted, title, line) = (colors.ink(.textMuted), colors.ink(.primaryText), colors[.border])
    let (added, removed) = (colors[.diffAdded], colors[.diffRemoved])
    let match = "\(colors.ink(.text, on: [colors[.warningTint]])) \(colors[.warningTint]) bold"
    // These are the styles in which git marks moved lines, for each value of diff.colorMoved.
    let moves = [
      "bold purple => syntax \(colors.movedFrom)", "bold blue => syntax \(colors.movedFrom) italic",
      "bold cyan => syntax \(colors.movedTo)", "bold yellow => syntax \(colors.movedTo) italic",
      "dim => \(muted)", "dim italic => \(muted) italic",
    ]
    return """
      [delta]
        \(colors.mode.rawValue) = true
        syntax-theme = \(id)

        commit-style = "\(colors.ink(.accentText)) bold"
        file-style = "\(title) bold"
        file-decoration-style = "\(colors[.borderStrong]) ul"
        hunk-header-style = "line-number syntax"
        hunk-header-decoration-style = "\(line) box"
        hunk-header-file-style = "\(title)"
        hunk-header-line-number-style = "\(muted)"

        zero-style = "syntax"
        minus-style = "syntax \(removed)"
        minus-non-emph-style = "syntax \(removed)"
        minus-emph-style = "syntax \(colors[.diffRemovedStrong])"
        minus-empty-line-marker-style = "normal \(removed)"
        plus-style = "syntax \(added)"
        plus-non-emph-style = "syntax \(added)"
        plus-emph-style = "syntax \(colors[.diffAddedStrong])"
        plus-empty-line-marker-style = "normal \(added)"
        whitespace-error-style = "\(colors.ink(.onError, on: [colors[.error]])) \(colors[.error])"
        inline-hint-style = "\(muted)"
        map-styles = "\(moves.joined(separator: ", "))"

        line-numbers-left-style = "\(line)"
        line-numbers-right-style = "\(line)"
        line-numbers-zero-style = "\(muted)"
        line-numbers-minus-style = "\(colors.ink(.errorText))"
        line-numbers-plus-style = "\(colors.ink(.successText))"

        merge-conflict-ours-diff-header-style = "\(colors.ink(.warningText)) bold"
        merge-conflict-ours-diff-header-decoration-style = "\(line) box"
        merge-conflict-theirs-diff-header-style = "\(colors.ink(.infoText)) bold"
        merge-conflict-theirs-diff-header-decoration-style = "\(line) box"

        blame-palette = "\(colors.surfaces.map(\.description).joined(separator: " "))"

        grep-file-style = "\(title)"
        grep-header-file-style = "\(title) bold"
        grep-header-decoration-style = "\(line) box"
        grep-line-number-style = "\(muted)"
        grep-context-line-style = "syntax"
        grep-match-line-style = "syntax"
        grep-match-word-style = "\(match)"

      """
  }
}
