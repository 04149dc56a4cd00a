"""What every terminal's export must agree on."""

import tomllib

from tour import Case


def expected_colors(case: Case) -> list[str]:
    """The background, the foreground and the 16 colours, as the export for Alacritty has them."""
    colors = tomllib.loads(case.export("alacritty", "alacritty.toml").read_text())["colors"]
    page = [colors["primary"]["background"], colors["primary"]["foreground"]]
    return [*page, *colors["normal"].values(), *colors["bright"].values()]
