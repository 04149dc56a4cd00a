"""The benchmark screen (see the manual, Performance.md) in Textual, with its own table and themes."""

import os
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.theme import Theme
from textual.widgets import DataTable, Static

ROLES = ("bg", "stripe", "side", "ink", "bar")
THEMES = {
    "Night": ("#14161f", "#1c1f2b", "#262a3a", "#dfe3f0", "#7aa5f5"),
    "Paper": ("#fbf8f1", "#f0ece1", "#e4dfd0", "#2b2823", "#1f5aa6"),
    "Forest": ("#101c16", "#17261e", "#20342a", "#d8eadf", "#6fcf8f"),
    "Ember": ("#1f1412", "#2b1c19", "#3a2622", "#f2e0d8", "#f59a5c"),
}
STATUSES = ("ok", "warning", "failed")


class Bench(App[None]):
    BINDINGS: ClassVar[list[tuple[str, str]]] = [("t", "next_theme"), ("j", "down"), ("q", "quit")]
    CSS = """
    .bar { height: 1; color: $bg; background: $bar; }
    #side { width: 24; height: 100%; color: $ink; background: $side; }
    #table {
        width: 1fr; height: 100%; border: solid $bar; scrollbar-size: 0 0;
        color: $ink; background: $bg; background-tint: transparent;
        & > .datatable--header {
            color: $bar; background: $bg; background-tint: transparent; text-style: none;
        }
        & > .datatable--even-row { background: $bg; }
        & > .datatable--odd-row { background: $stripe; }
        & > .datatable--cursor { color: $bg; background: $bar; text-style: none; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        for name, colours in THEMES.items():
            variables = dict(zip(ROLES, colours))
            self.register_theme(Theme(name, primary=variables["bar"], variables=variables))
        self.theme = "Night"

    def compose(self) -> ComposeResult:
        yield Static(f" Theme bench: {self.theme}", id="header", classes="bar")
        with Horizontal():
            yield Static("\n".join(f" Item {i:02}" for i in range(1, 31)), id="side")
            yield DataTable(id="table", cursor_type="row", zebra_stripes=True, cell_padding=0)
        yield Static(" t theme  j down  q quit", classes="bar")

    def on_mount(self) -> None:
        rows = [
            [
                f"{i:05}",
                f"component-{i:05}",
                STATUSES[i % 3],
                str(i * 7919 % 100000),
                f"Sample text for row {i}",
            ]
            for i in range(10000)
        ]
        rows[1][1] = os.environ.get("BENCH_CELL", rows[1][1])
        table = self.query_one(DataTable)
        widths = (8, 24, 12, 12, max(self.size.width - 82, 1))
        for title, width in zip(("ID", "Name", "Status", "Value", "Note"), widths):
            table.add_column(title, width=width)
        table.add_rows(rows)

    def action_next_theme(self) -> None:
        names = list(THEMES)
        self.theme = names[(names.index(self.theme) + 1) % len(names)]
        self.query_one("#header", Static).update(f" Theme bench: {self.theme}")

    def action_down(self) -> None:
        self.query_one(DataTable).action_cursor_down()


if __name__ == "__main__":
    Bench().run()
