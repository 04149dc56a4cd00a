"""Rich's renderables in an exported theme. The argument is the mode."""

import logging
import sys

import theme
from rich.console import Console
from rich.logging import RichHandler
from rich.markdown import Markdown
from rich.progress import Progress
from rich.table import Table
from rich.traceback import Traceback

NOTES: str = """\
## Release notes
Run `deploy`, or read the [manual](https://example.com).
> A quotation

1. A step

```python
def deploy(count: int = 3):  # Retries
    return count > 0 and "done"
```
"""


def latency(total: int, count: int) -> float:
    return total / count


mode: str = sys.argv[1].upper()
syntax = getattr(theme, f"SYNTAX_{mode}")
console = Console(theme=getattr(theme, f"RICH_{mode}"))
logger = logging.getLogger("gallery")
logger.setLevel(logging.DEBUG)
logger.addHandler(RichHandler(console=console))
for level in range(logging.DEBUG, logging.CRITICAL + 1, 10):
    logger.log(level, "GET https://example.com from 10.0.0.1 took=12 /var/log/a.txt")
console.print({"name": "api", "port": 80, "open": True, "owner": None, "ports": range(3)})
console.print_json('{"name": "api", "ports": [80, null, false]}', indent=None)
table = Table("Service", "State", title="Services", caption="1 of 1")
table.add_row("api", "up")
console.print(table, Markdown(NOTES, code_theme=syntax))
progress = Progress(*Progress.get_default_columns(), console=console)
progress.add_task("Upload", total=10, completed=6)
console.print(progress)
try:
    latency(12, 0)
except ZeroDivisionError as error:
    trace = Traceback.extract(type(error), error, error.__traceback__.tb_next, show_locals=True)
    console.print(Traceback(trace, theme=syntax, extra_lines=1))
console.rule("Done")
