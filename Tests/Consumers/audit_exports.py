"""Loads each export in the program that it is for, and audits that program's screens.

Each module in programs/ has `tours(case)`, which installs the export and returns what to run. Its
lists DEBIAN, CONDA and PYPI name the packages that .ci/audit-exports installs before it runs this.
"""

import argparse
import ast
import importlib
import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from tour import Case, ProofError, Tour

HERE: Path = Path(__file__).resolve().parent
PROGRAMS: list[str] = sorted(path.stem for path in HERE.glob("programs/[a-z]*.py"))
BUILT_IN: list[str] = ["standard", "forest", "sunset", "midnight", "high-contrast"]
# A vivid red, a yellow that is too light for text on white, and a navy too dark for text on black.
BRANDS: dict[str, str] = {"red": "#E50914", "yellow": "#FFDB00", "navy": "#0A1F44"}


@dataclass(frozen=True)
class Job:
    program: str
    theme: str
    appearance: str
    is_control: bool = False

    def __str__(self) -> str:
        return f"{self.program}-{'control' if self.is_control else self.theme}-{self.appearance}"


def case_for(job: Job, tintproof: str, home: Path) -> Case:
    case = Case(tintproof, home / "theme.json", job.theme, "AA", job.appearance, home)
    source = {"brand": BRANDS[job.theme]} if job.theme in BRANDS else {"extends": job.theme}
    case.theme.write_text(json.dumps({"id": f"my-{job.theme}", **source}))
    theme = json.loads(case.run([tintproof, "resolve", str(case.theme)]))
    return replace(case, id=theme["id"], level=theme["level"], is_control=job.is_control)


def drive(case: Case, tour: Tour, action: list[str]) -> str:
    script = case.write(f"{tour.name}.steps", tour.steps)
    options = ["--appearance", case.appearance, "--size", tour.size, "--script", str(script)]
    command = [case.tintproof, *action, *options, "--", *tour.command]
    result = case.attempt(command, tour.environment)
    if result.returncode > 1:
        raise ProofError(f"{tour.name}: {result.stderr}")
    return result.stdout


def unreadable(case: Case, tour: Tour) -> list[str]:
    """Lists the pairs in which the tour shows letters under the theme's ratio."""
    audit = ["audit", "--palette", str(case.theme), "--level", case.level, "--format", "json"]
    findings = json.loads(drive(case, tour, [*audit, *tour.options]))["files"][0]["findings"]
    errors = [finding for finding in findings if finding["severity"] == "error"]
    if others := [error["message"] for error in errors if error["code"] != "contrast"]:
        raise ProofError(f"{tour.name}: {'; '.join(others)}")
    return [
        f'{tour.name}, screen {error.get("screen")}: {error["message"]}, in "{error["sample"]}"'
        for error in errors
    ]


def problems(job: Job, tintproof: str, pictures: Path | None) -> list[str]:
    with tempfile.TemporaryDirectory(prefix="tour-", ignore_cleanup_errors=True) as home:
        case = case_for(job, tintproof, Path(home))
        tours: list[Tour] = importlib.import_module(f"programs.{job.program}").tours(case)
        if job.is_control:
            # A module with no tours checks the grey export itself.
            is_noticed = not tours or any(unreadable(case, tour) for tour in tours)
            return [] if is_noticed else ["an all-grey export passed, so it was not loaded"]
        if pictures:
            for tour in tours:
                folder = str(pictures / f"{job}-{tour.name}")
                picture = ["snapshot", "--palette", str(case.theme), "--format", "svg"]
                drive(case, tour, [*picture, "--force", "-o", folder])
            return []
        return [pair for tour in tours for pair in unreadable(case, tour)]


def passes(job: Job, tintproof: str, pictures: Path | None) -> bool:
    try:
        found = problems(job, tintproof, pictures)
    except (ProofError, OSError) as error:
        found = [str(error)]
    except ModuleNotFoundError as error:
        found = [f"{error}; .ci/audit-exports {job.program} installs it"]
    print("\n  ".join([f"{'✗' if found else '✓'} {job}", *found]), flush=True)
    return not found


def declared(program: str, name: str) -> list[str] | bool:
    """Reads a module's constant without importing it, since its imports may not be installed."""
    for node in ast.parse((HERE / "programs" / f"{program}.py").read_text()).body:
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.target) == name:
            return ast.literal_eval(node.value)
    return []


def needs(program: str) -> list[tuple[str, str]]:
    """Lists the source and the name of each package that a program's tours need."""
    sources = ["DEBIAN", "CONDA", "PYPI"]
    return [(source, package) for source in sources for package in declared(program, source)]


def is_slow(program: str) -> bool:
    return bool(declared(program, "IS_SLOW"))


def installed(programs: list[str], absent: list[str]) -> list[str]:
    """Leaves out the programs that need an absent package, and says so."""
    kept = []
    for program in programs:
        if missing := [package for _, package in needs(program) if package in absent]:
            print(f"- {program}: skipped, since it needs {', '.join(missing)}", flush=True)
        else:
            kept.append(program)
    return kept


def jobs(programs: list[str], options: argparse.Namespace) -> list[Job]:
    themes = options.theme or [*BUILT_IN, *BRANDS]
    modes = [options.appearance] if options.appearance else ["light", "dark"]
    if options.quick:
        # Each program gets another theme and mode, so that all of them are seen somewhere.
        return [
            Job(program, themes[index % len(themes)], modes[index // 3 % len(modes)])
            for index, program in enumerate(programs)
        ]
    matrix = [Job(name, theme, mode) for name in programs for theme in themes for mode in modes]
    if options.theme or options.pictures:
        return matrix
    return matrix + [Job(name, themes[0], modes[-1], is_control=True) for name in programs]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=".ci/audit-exports", description=__doc__.splitlines()[0], allow_abbrev=False
    )
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help=", ".join(PROGRAMS))
    parser.add_argument("--tintproof", type=Path, help="the command to test, instead of a build")
    parser.add_argument("--quick", action="store_true", help="one theme each; no slow programs")
    parser.add_argument("--theme", action="append", choices=[*BUILT_IN, *BRANDS])
    parser.add_argument("--appearance", choices=["light", "dark"])
    parser.add_argument("--pictures", type=Path, help="only save each screen there, as SVG")
    parser.add_argument("--install-only", action="store_true", help="only install the programs")
    # These two are for .ci/audit-exports.
    parser.add_argument("--list-needs", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--without", action="append", default=[], help=argparse.SUPPRESS)
    options = parser.parse_intermixed_args()
    if unknown := set(options.programs) - set(PROGRAMS):
        parser.error(f"no tours for {', '.join(sorted(unknown))}")
    if options.tintproof and not options.install_only and not options.tintproof.is_file():
        parser.error(f"there is no file {options.tintproof}")
    if not options.tintproof and not options.list_needs:
        parser.error("give --tintproof, or run .ci/audit-exports, which builds it")
    return options


def main() -> int:
    options = parse_options()
    chosen = options.programs or [
        program for program in PROGRAMS if not (options.quick and is_slow(program))
    ]
    if options.list_needs:
        for source, package in sorted({need for program in chosen for need in needs(program)}):
            print(source, package)
        return 0
    work = jobs(installed(chosen, options.without), options)
    tintproof = str(options.tintproof.resolve())
    pictures = options.pictures and options.pictures.resolve()
    # A tour mostly waits for a screen to settle, so more of them can run than there are cores.
    with ThreadPoolExecutor(max_workers=4) as pool:
        results = list(pool.map(lambda job: passes(job, tintproof, pictures), work))
    print(f"{sum(results)} of {len(results)} pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
