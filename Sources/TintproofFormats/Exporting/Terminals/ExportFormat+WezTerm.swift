extension ExportFormat {
  /// A WezTerm colour scheme. WezTerm names it after its file.
  public static let wezterm: ExportFormat = ExportFormat(
    "wezterm", "toml",
    commentMark: "#",
    destination: """
      Save it as `~/.config/wezterm/colors/ID.toml`, and add `config.color_scheme = 'ID'` to \
      `wezterm.lua`.
      """,
    template: """

      [colors]
      background = "{{ background }}"
      foreground = "{{ text }}"
      cursor_bg = "{{ text }}"
      cursor_border = "{{ text }}"
      cursor_fg = "{{ background }}"
      compose_cursor = "{{ accentText | on background }}"
      selection_bg = "{{ selection }}"
      selection_fg = "{{ onSelection }}"
      scrollbar_thumb = "{{ borderStrong }}"
      split = "{{ borderStrong }}"
      visual_bell = "{{ warningTint }}"
      ansi = [
        "{{ ansi.0 }}", "{{ ansi.1 }}", "{{ ansi.2 }}", "{{ ansi.3 }}",
        "{{ ansi.4 }}", "{{ ansi.5 }}", "{{ ansi.6 }}", "{{ ansi.7 }}",
      ]
      brights = [
        "{{ ansi.8 }}", "{{ ansi.9 }}", "{{ ansi.10 }}", "{{ ansi.11 }}",
        "{{ ansi.12 }}", "{{ ansi.13 }}", "{{ ansi.14 }}", "{{ ansi.15 }}",
      ]
      copy_mode_active_highlight_bg = { Color = "{{ warning }}" }
      copy_mode_active_highlight_fg = { Color = "{{ onWarning | on warning }}" }
      copy_mode_inactive_highlight_bg = { Color = "{{ warningTint }}" }
      copy_mode_inactive_highlight_fg = { Color = "{{ warningText | on warningTint }}" }
      quick_select_label_bg = { Color = "{{ primary }}" }
      quick_select_label_fg = { Color = "{{ onPrimary | on primary }}" }
      quick_select_match_bg = { Color = "{{ primaryTint }}" }
      quick_select_match_fg = { Color = "{{ primaryText | on primaryTint }}" }

      {{ let muted = textMuted | on surface }}
      {{ let hovered = text | on surfaceRaised }}
      [colors.tab_bar]
      background = "{{ surface }}"
      inactive_tab_edge = "{{ border }}"
      inactive_tab_edge_hover = "{{ border }}"
      active_tab = { bg_color = "{{ primary }}", fg_color = "{{ onPrimary | on primary }}" }
      inactive_tab = { bg_color = "{{ surface }}", fg_color = "{{ muted }}" }
      inactive_tab_hover = { bg_color = "{{ surfaceRaised }}", fg_color = "{{ hovered }}" }
      new_tab = { bg_color = "{{ surface }}", fg_color = "{{ muted }}" }
      new_tab_hover = { bg_color = "{{ surfaceRaised }}", fg_color = "{{ hovered }}" }

      """)
}
