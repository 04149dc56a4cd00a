/// What a page takes its reader to have already, as scripts that make it.
enum Givens {
  static func script(for page: Page) -> String {
    switch page.name {
    case "Audit.md": [programs, tmux, recording].joined(separator: "\n")
    case "CommandLine.md", "Reviewing.md": history
    case "ContinuousIntegration.md":
      [themes, tasks, "git init -q -b main; git add -A; git commit -qm Add"].joined(separator: "\n")
    case "ImportingApps.md": apps
    case "ImportingSchemes.md": schemes
    case "ImportingTokens.md": tokens
    case "OtherToolkits.md": "tintproof new acme --brand '#D9480F' -o acme.json"
    case "ProgramSnapshots.md": tasks
    case "Tenants.md": server
    default: ""
    }
  }

  private static let programs = #"""
    printf '#!/bin/sh\necho Tasks; exec cat >/dev/null\n' | tee deploy >~/bin/htop
    chmod +x deploy ~/bin/htop
    """#

  private static let tasks = #"""
    cat >tasks.py <<'END'
    #!/usr/bin/env python3
    import sys
    print("Tasks")
    for line in sys.stdin:
        print("Added", line.strip())
    END
    install tasks.py tasks
    """#

  /// The server's socket is in the scratch home, and it ends when that is removed.
  private static let tmux = #"""
    tmux -f /dev/null new-session -d 'echo Tasks; while [ -d "$HOME" ]; do sleep 1; done'
    until [[ $(tmux capture-pane -p) == Tasks* ]]; do sleep 0.05; done
    """#

  private static let recording = #"""
    printf '%s\n' '{"version": 2, "width": 80, "height": 24}' '[0.5, "o", "Tasks"]' >demo.cast
    """#

  /// In place of the network, it answers with what the page has published.
  private static let server = #"""
    cat >~/bin/curl <<'END'
    #!/bin/sh
    file=$(sed -n 's|^url = "https://example.com/\(.*\)"$|\1|p')
    printf 'HTTP/1.1 200 OK\r\n\r\n'
    cat ~/work/"$file"
    END
    """#

  private static let history = #"""
    git init -q -b main
    echo '{ "light": { "primary": "#0B7285" } }' >acme.json
    git add acme.json
    git commit -qm 'Add a theme'
    """#

  private static let themes = #"""
    mkdir themes
    tintproof new acme --brand '#D9480F' -o themes/acme.json
    """#

  private static let apps = #"""
    mkdir -p Assets.xcassets/AccentColor.colorset app/src/main/res/values
    echo '{ "colors": [{ "idiom": "universal", "color": { "color-space": "srgb",
      "components": { "red": "0x63", "green": "0x5B", "blue": "0xFF" } } }] }' \
      >Assets.xcassets/AccentColor.colorset/Contents.json
    echo '<resources><color name="colorPrimary">#FF6200EE</color></resources>' \
      >app/src/main/res/values/colors.xml
    echo '{ "primary": "#635bff", "text": "#0a2540" }' >colors.json
    """#

  private static let schemes = #"""
    mkdir -p ~/.config/kitty
    tintproof export midnight --to iterm2 -o Nord.itermcolors
    tintproof export forest --to kitty --appearance light -o latte.conf
    tintproof export forest --to kitty --appearance dark | tee mocha.conf >~/.config/kitty/kitty.conf
    scheme=$(tintproof export sunset --to windows-terminal | sed 's/"Sunset[^"]*"/"Campbell"/')
    echo "{ \"schemes\": [$scheme] }" >settings.json
    """#

  private static let tokens = #"""
    token() { echo "\"$1\": { \"\$type\": \"color\", \"\$value\": \"$2\" }"; }
    mkdir tokens
    echo "{ \"color\": { \"violet\": { $(token 600 '#7048e8') } } }" | tee palette.json >tokens/base.json
    for mode in light:white:black light-high-contrast:white:black dark:black:white \
      dark-high-contrast:black:white; do
      IFS=: read -r name background text <<<"$mode"
      echo "{ $(token background "$background"), $(token text "$text"), $(token primary teal) }" \
        >"tokens/$name.json"
    done
    """#
}
