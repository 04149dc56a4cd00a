"""What the proofs of the exports for app toolkits share."""

from dataclasses import replace
from pathlib import Path

from tour import Case

SAMPLES: Path = Path(__file__).resolve().parent.parent / "samples"
CACHE: Path = SAMPLES.parents[2] / ".build" / "consumers"


def awkward(case: Case) -> Case:
    """The same case with a theme whose name needs escapes, and whose tones are keywords."""
    return replace(case, theme=SAMPLES / "awkward-theme.json")
