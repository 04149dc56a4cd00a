"""What the proofs of the exports for terminals share."""

from pathlib import Path

from tour import Case, ProofError, spoiled

REPORTER: Path = Path(__file__).resolve().parents[1] / "report_colors.py"


def expected_colors(case: Case) -> dict[str, str]:
    """The text, the background and the 16 colours, by the OSC query that asks a terminal for each.

    In a control they are all grey, which a terminal shows only if it has loaded the export.
    """
    tokens = {"10": f"{case.appearance}.text", "11": f"{case.appearance}.background"}
    tokens |= {f"4;{index}": f"ansi.{case.appearance}.{index}" for index in range(16)}
    colors = {
        query: case.run([case.tintproof, "get", token, "--theme", str(case.theme)]).strip()
        for query, token in tokens.items()
    }
    return {query: spoiled(color) if case.is_control else color for query, color in colors.items()}


def check_colors(terminal: str, shown: dict[str, str], expected: dict[str, str]) -> None:
    if wrong := [query for query, color in expected.items() if shown.get(query) != color]:
        raise ProofError(f"{terminal} has other colours for OSC {wrong}: {shown}")
