"""The Go export: formatted, compiled against Lip Gloss, and every style drawn."""

import shutil

from programs._toolkits import CACHE, SAMPLES, awkward
from tour import Case, ProofError, Tour

DEBIAN: list[str] = ["golang-github-charmbracelet-lipgloss-dev"]
CONDA: list[str] = ["go=1.26.3"]
# With an empty cache, Go first compiles its standard library.
IS_SLOW: bool = True


def tours(case: Case) -> list[Tour]:
    case.export("lipgloss", "src/app/theme/theme.go", both_modes=True)
    awkward(case).export("lipgloss", "src/app/awkward/theme.go", both_modes=True)
    awkward(case).export("lipgloss", "src/app/single/theme.go")
    shutil.copy(SAMPLES / "lipgloss_gallery.go", case.home / "src/app")
    if changes := case.run(["gofmt", "-d", "src/app"]):
        raise ProofError(changes)
    go = {
        "GO111MODULE": "off",
        "CGO_ENABLED": "0",
        "GOPATH": f"{case.home}:/usr/share/gocode",
        "GOCACHE": str(CACHE / "go"),
    }
    case.run(["go", "build", "app"], go)
    case.run(["go", "build", "app/awkward", "app/single"], go)
    return [Tour("styles", ["./app", case.appearance], "wait Done\nsnapshot styles\n")]
