extension ExportFormat {
  /// Colour options for fzf, for `FZF_DEFAULT_OPTS_FILE`.
  public static let fzf: ExportFormat = ExportFormat(
    "fzf", "fzfrc",
    commentMark: "#",
    destination: """
      Save it as `~/.config/fzf/ID.fzfrc`, and set `FZF_DEFAULT_OPTS_FILE` to that path.
      """,
    template: """
      {{# fzf refuses a name that it does not know. Newer parts are left to inherit from these. }}
      {{# While it shows jump labels, fzf draws the current row with the inks of the other rows. }}
      {{ let body = text | on background selection }}
      {{ let muted = textMuted | on background }}
      {{ let highlight = primaryText | on background selection }}
      --color=16
      --color=fg:{{ body }},bg:{{ background }},hl:{{ highlight }}:bold:underline
      --color=fg+:{{ onSelection | on selection }},bg+:{{ selection }},gutter:{{ background }}
      --color=hl+:{{ highlight }}:bold:underline
      --color=pointer:{{ highlight }}
      --color=marker:{{ accentText | on background selection }}
      --color=prompt:{{ highlight }},spinner:{{ highlight }},query:{{ body }},disabled:{{ muted }}
      --color=info:{{ muted }},header:{{ muted }},label:{{ muted }}
      --color=border:{{ borderStrong | markOn background }},separator:{{ border }}
      --color=scrollbar:{{ borderStrong | markOn background }}
      --color=preview-fg:{{ body }},preview-bg:{{ background }},preview-label:{{ muted }}
      # The footer has the terminal's cyan. With fzf 0.63 or later, you can add the next line.
      # --color=footer:{{ muted }},ghost:{{ muted }}:regular

      """)
}
