"""fzf: matches, the current and the marked rows, the header, the preview, borders and labels."""

from tour import Case, Tour

CONDA: list[str] = ["fzf=0.73.1"]

FILES: list[str] = [
    f"Sources/{folder}/{name}.swift"
    for folder in ["Billing", "Deploy", "Orders", "Search"]
    for name in ["Client", "Errors", "Model", "Plan", "Planner", "Report", "Store", "View"]
]

OPTIONS: list[str] = [
    "--multi",
    "--layout=reverse",
    "--border",
    "--border-label= Open ",
    "--header=Tab marks a file",
    "--footer=Enter opens it",
    "--ghost=Type to search",
    "--preview=cat files files",
    "--preview-label= Preview ",
    "--bind=f1:jump,f2:toggle-search",
]

STEPS: str = """
wait 32/32
wait 1/64
snapshot start
type plan
wait 8/32
keys tab tab up
wait (2)
snapshot marked
keys f2 f1
snapshot jump
"""


def tours(case: Case) -> list[Tour]:
    theme = case.export("fzf", f".config/fzf/{case.id}.fzfrc")
    case.write("files", "\n".join(FILES) + "\n")
    environment = {"FZF_DEFAULT_OPTS_FILE": str(theme), "FZF_DEFAULT_COMMAND": "cat files"}
    sections = ["fzf", *OPTIONS, "--style=full", "--list-label= Files ", "--input-label= Name "]
    return [
        Tour("plain", ["fzf", *OPTIONS], STEPS, environment, size="100x20"),
        Tour("sections", sections, "wait 32/32\nsnapshot start\n", environment),
    ]
