"""tmux: the status line, prompts, copy mode, lists, menus, popups and panes, at both depths."""

from tour import Case, Tour

DEBIAN: list[str] = ["tmux"]

SESSION: str = """
set -g status-right '#{pane_title}'
set -g display-time 0
set -g display-panes-time 600000
set -g assume-paste-time 0
set -gw pane-border-status top
set -gw pane-border-format ' #{pane_index} #{window_name} '
set -g default-command 'cat deploy.log -'
new-session -d -s shop -n logs
split-window -h
new-window -d -n build 'read line; echo done; cat'
new-window -d -n mail 'printf "\\a"; cat'
new-window -d -n notes cat
select-pane -T 'Deploy log'
set -w -t shop:build monitor-activity on
send -t shop:build Enter
set-hook -g client-attached 'set -g destroy-unattached on'

bind -n F1 {
  copy-mode; send -X history-top; send -X set-mark; send -X cursor-down
  send -X search-forward region
}
bind -n F2 { send -X cursor-down; send -X clear-selection; send -X select-line; display 'Selected' }
bind -n F3 { copy-mode -q; clock-mode -t :.0; choose-tree -w }
bind -n F4 { copy-mode -q; display-menu -T Pane Split s '' Zoom z '' '' -Swap '' '' Close c '' }
bind -n F5 { display-popup -E -T Scratch 'echo Press enter; read line' }
bind -n F6 { set -w synchronize-panes on; display-panes -b }
bind -n F7 { set status-keys vi; command-prompt -p 'Rename:' -I logs }
"""

LOG: str = """Deploying shop 2.4.1
Pushed to region Frankfurt in 12 s
Pushed to region Sydney in 31 s
Health checks pass in each region
Traffic is at 100 percent
"""

STEPS: str = """
wait build#
wait mail!
keys f1
wait results
snapshot search
keys f2
wait Selected
snapshot selection
keys f3
wait sort:
snapshot tree
keys f4
wait Zoom
snapshot menu
keys q f5
wait Press enter
snapshot popup
keys enter
wait-gone Press enter
keys f6
snapshot numbers
keys q f7
wait Rename:
keys esc
snapshot prompt
"""


def tours(case: Case) -> list[Tour]:
    theme = case.export("tmux", f".config/tmux/{case.id}.conf")
    case.write("deploy.log", LOG)
    session = case.write("session.conf", f"source-file '{theme}'\n{SESSION}")
    # `source-file` fails on an unknown option or a bad style. A server with no session then exits.
    case.run(["tmux", "-S", "check.socket", "-f", "/dev/null", "start", ";", "source", str(theme)])

    def client(name: str, features: str) -> Tour:
        server = ["tmux", "-S", f"{name}.socket", "-f", str(session)]
        # tmux takes a client that sets COLORTERM to have 24-bit colour.
        command = ["env", "-u", "COLORTERM", *server, "-T", features, "attach"]
        return Tour(name, command, STEPS)

    return [client("24-bit", "RGB"), client("256", "256")]
