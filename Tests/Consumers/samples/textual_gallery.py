"""Textual's widgets in an exported theme. Arguments: the mode, then `installed` or `registered`."""

import sys

import theme
from textual import widgets as w
from textual.app import App, ComposeResult
from textual.containers import Grid, HorizontalGroup, VerticalGroup

VARIANTS: list[str] = ["default", "primary", "success", "warning", "error"]
NOTES: str = """\
# Release notes
Some *prose* with a [link](https://example.com).
> A quotation

- An item

| Service | State |
| --- | --- |
| api | up |
"""
CODE: str = '''
Run `deploy`:
```python
def deploy(count=3):  # Retries
    """Ships it."""
    return count > 0 and "done" or None
```
'''
IS_INSTALLED: bool = sys.argv[2] == "installed"


class Gallery(App[None]):
    CSS = """
    Grid { grid-size: 3 1; grid-gutter: 1; }
    Button { margin-right: 1; min-width: 11; }
    DataTable, ListView, Tree, OptionList, TextArea, RichLog { height: 5; margin-bottom: 1; }
    Label { padding: 0 1; }
    /* What is behind a dialog is dimmed on purpose, so keep it out of the audit. */
    CommandPalette { background: $background; }
    """
    BINDINGS = (
        ("f2", "state('focus')", "Focus"),
        ("f3", "state('hover')", "Hover"),
        ("f4", "open", "Open"),
    )

    def compose(self) -> ComposeResult:
        yield w.Header(icon="=")
        with HorizontalGroup():
            for is_flat in (False, True):
                yield from (w.Button(name.title(), name, flat=is_flat) for name in VARIANTS)
        with HorizontalGroup():
            yield from (w.Label(name, variant=name) for name in [*VARIANTS[1:], "accent"])
        with Grid():
            yield VerticalGroup(*self.fields())
            yield VerticalGroup(*self.lists())
            yield VerticalGroup(w.Markdown(NOTES + CODE if IS_INSTALLED else NOTES))
        yield w.Footer()

    def fields(self) -> ComposeResult:
        yield w.Input("api.example.com")
        yield w.Input(placeholder="Search")
        yield w.Select.from_values(["Europe", "Asia"], allow_blank=False)
        yield HorizontalGroup(w.Checkbox("Verify", True), w.Switch(True), w.Switch())
        yield w.TextArea("retry(3)\nwait(10)", show_line_numbers=IS_INSTALLED)
        yield w.Link("Manual", url="https://example.com")
        yield w.Collapsible(title="Advanced")
        yield w.ProgressBar(10, show_eta=False)
        if IS_INSTALLED:
            yield w.Tabs("Overview", "Logs", "Alerts")
            yield w.Pretty({"port": 80, "open": True, "by": None})

    def lists(self) -> ComposeResult:
        yield w.DataTable(zebra_stripes=True, cursor_type="row", fixed_columns=1)
        yield w.ListView(*(w.ListItem(w.Label(name)) for name in ["Build", "Test", "Ship"]))
        yield w.Tree("Sources")
        yield w.OptionList("Staging", "Production")
        if IS_INSTALLED:
            yield w.Select.from_values(["Small", "Large"])

    def on_mount(self) -> None:
        chosen = getattr(theme, sys.argv[1].upper())
        if IS_INSTALLED:
            theme.install(self)
        else:
            self.register_theme(chosen)
        self.theme = chosen.name
        table = self.query_one(w.DataTable)
        table.add_columns("Service", "Region", "Latency")
        table.add_rows([("api", "eu", 12), ("web", "us", 48), ("jobs", "ap", 7)])
        root = self.query_one(w.Tree).root.expand()
        root.add("Views", expand=True).add_leaf("menu.py")
        self.query_one(w.ProgressBar).advance(6)
        for field in self.query("Input, TextArea"):
            field.cursor_blink = False
        self.call_after_refresh(setattr, self, "title", "Ready")

    def action_open(self) -> None:
        self.query_one(w.Select).focus().action_show_overlay()
        for severity in ("information", "warning", "error"):
            self.notify("The build has ended.", title=severity, severity=severity, timeout=600)

    def action_state(self, state: str) -> None:
        """Puts every control in a state at once, so that one screen shows them all."""
        for widget in self.screen.focus_chain:
            widget.has_focus = state == "focus"
            # Without `install`, a flat button under the mouse has a label that no theme can set.
            is_exempt = not IS_INSTALLED and widget.has_class("-style-flat")
            widget.mouse_hover = state == "hover" and not is_exempt
        self.stylesheet.update(self)
        self.title = f"With {state}"


Gallery().run()
