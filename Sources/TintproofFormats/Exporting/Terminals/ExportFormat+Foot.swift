extension ExportFormat {
  /// A theme for foot 1.26 and later. Its opening comment gives the change for earlier versions.
  public static let foot: ExportFormat = ExportFormat(
    "foot", "ini",
    commentMark: "#",
    destination: """
      Save it as `~/.config/foot/themes/ID.ini`, and add `include=~/.config/foot/themes/ID.ini` \
      at the top of `foot.ini`.
      """,
    template: """
      # Before foot 1.26, replace the next three lines with the one line: [colors]
      [main]
      initial-color-theme={{ mode }}
      [colors-{{ mode }}]
      {{# The cursor needs no setting: foot draws it by swapping the two colours of its cell. }}
      background={{ background | hex }}
      foreground={{ text | hex }}
      selection-background={{ selection | hex }}
      selection-foreground={{ onSelection | hex }}
      urls={{ ansi.4 | hex }}
      jump-labels={{ onPrimary | on primary | hex }} {{ primary | hex }}
      scrollback-indicator={{ onSelection | hex }} {{ selection | hex }}
      search-box-match={{ text | on surfaceRaised | hex }} {{ surfaceRaised | hex }}
      search-box-no-match={{ onError | on error | hex }} {{ error | hex }}
      regular0={{ ansi.0 | hex }}
      regular1={{ ansi.1 | hex }}
      regular2={{ ansi.2 | hex }}
      regular3={{ ansi.3 | hex }}
      regular4={{ ansi.4 | hex }}
      regular5={{ ansi.5 | hex }}
      regular6={{ ansi.6 | hex }}
      regular7={{ ansi.7 | hex }}
      bright0={{ ansi.8 | hex }}
      bright1={{ ansi.9 | hex }}
      bright2={{ ansi.10 | hex }}
      bright3={{ ansi.11 | hex }}
      bright4={{ ansi.12 | hex }}
      bright5={{ ansi.13 | hex }}
      bright6={{ ansi.14 | hex }}
      bright7={{ ansi.15 | hex }}

      """)
}
