"""The TypeScript export: compiled strictly, and every style drawn by Chalk."""

import shutil

from programs._toolkits import SAMPLES, awkward
from tour import Case, Tour

DEBIAN: list[str] = ["node-typescript", "node-chalk"]


def tours(case: Case) -> list[Tour]:
    case.export("typescript", "theme.ts", both_modes=True)
    awkward(case).export("typescript", "awkward.ts", both_modes=True)
    awkward(case).export("typescript", "single.ts")
    shutil.copy(SAMPLES / "chalk_gallery.ts", case.home / "main.ts")
    shutil.copytree("/usr/share/nodejs/chalk", case.home / "node_modules/chalk")
    case.write("package.json", '{"type": "module"}')
    options = ["--strict", "--noUnusedLocals", "--skipLibCheck", "--module", "node16"]
    case.run(["tsc", *options, "--target", "es2020", "--lib", "es2020", "main.ts"])
    return [Tour("styles", ["node", "main.js", case.appearance], "wait Done\nsnapshot styles\n")]
