"""The Rust export: formatted, compiled and drawn.

Debian has no Ratatui, so this uses tui, the crate that it was forked from, under its name.
"""

import os
import shutil
import threading
from pathlib import Path

from programs._toolkits import CACHE, SAMPLES, awkward
from tour import Case, Tour

DEBIAN: list[str] = ["librust-tui-dev", "rustc", "rustfmt"]
REGISTRY: Path = Path("/usr/share/cargo/registry")
# tui and its dependencies, in build order, with their editions.
CRATES: dict[str, str] = {
    "bitflags-1": "2018",
    "cassowary-0": "2015",
    "unicode-segmentation-1": "2018",
    "unicode-width-0": "2015",
    "tui-0": "2021",
}
# A compiler from rustup finds its toolchain through the real home folder.
RUSTUP: dict[str, str] = {"RUSTUP_HOME": os.getenv("RUSTUP_HOME", str(Path.home() / ".rustup"))}
BUILDING: threading.Lock = threading.Lock()


def build_tui(case: Case) -> Path:
    folder = CACHE / case.run(["rustc", "--version"], RUSTUP).split()[1]
    externs: list[str] = []
    for crate, edition in CRATES.items():
        name = crate.rpartition("-")[0].replace("-", "_")
        library = folder / f"lib{name}.rlib"
        if not library.exists():
            source = max(REGISTRY.glob(f"{crate}.*")) / "src/lib.rs"
            options = ["--crate-type=rlib", f"--crate-name={name}", f"--edition={edition}"]
            options += ["--cap-lints=allow", f"--out-dir={folder}", *externs]
            case.run(["rustc", *options, str(source)], RUSTUP)
        externs.append(f"--extern={name}={library}")
    return folder


def tours(case: Case) -> list[Tour]:
    case.export("ratatui", "theme.rs", both_modes=True)
    awkward(case).export("ratatui", "awkward.rs", both_modes=True)
    awkward(case).export("ratatui", "single.rs")
    shutil.copy(SAMPLES / "ratatui_gallery.rs", case.home / "main.rs")
    case.run(["rustfmt", "--check", "--edition=2021", "main.rs"], RUSTUP)
    with BUILDING:
        folder = build_tui(case)
    tui = [f"-L{folder}", f"--extern=ratatui={folder}/libtui.rlib"]
    case.run(["rustc", "--edition=2021", "-Dwarnings", *tui, "main.rs"], RUSTUP)
    return [Tour("widgets", ["./main", case.appearance], "wait Done\nsnapshot widgets\n")]
