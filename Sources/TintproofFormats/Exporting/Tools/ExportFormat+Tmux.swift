import Tintproof

extension ExportFormat {
  /// Colours for tmux 3.3 and later, for `source-file`. They are also readable on a client with only
  /// 256 colours.
  public static let tmux: ExportFormat = ExportFormat(
    "tmux", "conf",
    commentMark: "#",
    destination: """
      Save it as `~/.config/tmux/ID.conf`, and add `source-file ~/.config/tmux/ID.conf` to \
      `tmux.conf`.
      """
  ) { TmuxWriter(theme: $0).text }
}

/// Writes tmux's styles. One server draws for several clients, and rounds colours for those without
/// 24-bit colour, so each pair must pass both as written and as rounded.
private struct TmuxWriter {
  private let scheme: ColorScheme
  private let ratio: Double
  private let colors: ReadableColors

  init(theme: Theme) {
    scheme = theme[theme.appearance(for: .dark)]
    ratio = theme.level.textRatio
    colors = ReadableColors(scheme, level: theme.level)
  }

  var text: String {
    """
    # Panes keep the terminal's colours, so give the terminal the same theme.

    # Status line
    set -g status-style "\(style(.textMuted, on: .surface))"
    set -g status-left-style "\(style(.primaryText, on: .surface)),bold"
    set -gw window-status-style "\(style(.textMuted, on: .surface))"
    set -gw window-status-current-style "\(style(.onPrimary, on: .primary)),bold"
    set -gw window-status-activity-style "\(style(.warningText, on: .warningTint))"
    set -gw window-status-bell-style "\(style(.onError, on: .error)),bold"

    # Messages and the command prompt
    set -g message-style "\(style(.text, on: .surfaceRaised))"
    set -g message-command-style "\(style(.accentText, on: .surfaceRaised))"

    # Copy mode and lists
    set -gw mode-style "\(style(.onSelection, on: .selection)),bold"
    set -gw copy-mode-match-style "\(style(.warningText, on: .warningTint)),underscore"
    set -gw copy-mode-current-match-style "\(style(.onWarning, on: .warning)),bold"
    set -gw copy-mode-mark-style "\(style(.accentText, on: .accentTint))"

    # Panes. A border can hold a title, so it has the contrast of text.
    set -gw pane-border-style "fg=\(paneInk(.borderStrong))"
    set -gw pane-active-border-style "fg=\(activeBorder),bold"
    set -g display-panes-colour "\(paneInk(.borderStrong))"
    set -g display-panes-active-colour "\(paneInk(.primaryText))"
    set -gw clock-mode-colour "\(paneInk(.primaryText))"

    # Popups
    set -gw popup-style "\(style(.text, on: .background))"
    set -gw popup-border-style "\(style(.primaryText, on: .background))"

    # Options of later versions. With -q, a version that lacks one skips it.
    set -gwq menu-style "\(style(.text, on: .surfaceRaised))"
    set -gwq menu-border-style "\(style(.textMuted, on: .surfaceRaised))"
    set -gwq menu-selected-style "\(style(.onPrimary, on: .primary))"
    set -gwq copy-mode-selection-style "noattr,\(style(.onSelection, on: .selection))"
    set -gwqa pane-scrollbars-style "\(style(.borderStrong, on: .surface))"
    set -gq prompt-cursor-colour "\(scheme[.text])"

    """
  }

  /// Like tmux's own, it warns of a pane that is in a mode, or that types into the other panes too.
  private var activeBorder: String {
    let typing = "#{?synchronize-panes,\(paneInk(.errorText)),\(paneInk(.focus))}"
    return "#{?pane_in_mode,\(paneInk(.warningText)),\(typing)}"
  }

  private func style(_ ink: ColorRole, on ground: ColorRole) -> String {
    let background = scheme[ground]
    if let foreground = readable(scheme[ink], on: background, or: background.roundedByTerminal) {
      return "fg=\(foreground),bg=\(background)"
    }
    // No ink passes on both forms of this background. Colours of the palette are never rounded.
    let foreground = colors.index(ofInk: scheme[ink], on: [background]).value
    return "fg=colour\(foreground),bg=colour\(colors.index(ofBackground: background))"
  }

  /// An ink for the terminal's own background, which tmux does not round.
  private func paneInk(_ ink: ColorRole) -> Color {
    let background = scheme[.background]
    return readable(scheme[ink], on: background, or: background)
      ?? colors.ink(scheme[ink], on: [background]).value
  }

  private func readable(_ ink: Color, on ground: Color, or roundedGround: Color) -> Color? {
    let start = colors.ink(ink, on: [ground]).value
    return (0...Color.strengtheningSteps).lazy
      .map { start.strengthened(on: ground, steps: $0) }
      .first {
        $0.contrast(with: ground) >= ratio
          && $0.roundedByTerminal.contrast(with: roundedGround) >= ratio
      }
  }
}
