"""What a module in programs/ works with: a theme to export, and tours of the program's screens."""

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path


class ProofError(Exception):
    """A program did not accept an export, or did not show it."""


@dataclass(frozen=True)
class Tour:
    """One run of a program, on which every letter must be readable."""

    name: str
    command: list[str]
    # The lines of an audit script. Each `snapshot` step is a picture.
    steps: str
    environment: dict[str, str] = field(default_factory=dict)
    size: str = "100x30"
    # Further options for the audit, such as ("--depth", "256").
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """One theme in one mode, with an empty home folder that the program runs in."""

    tintproof: str
    theme: Path
    id: str
    level: str
    appearance: str
    home: Path
    # Whether exports are spoiled on purpose, to show that the audit can fail.
    is_control: bool = False

    @property
    def environment(self) -> dict[str, str]:
        return {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}

    def export(self, to: str, path: str, *, both_modes: bool = False) -> Path:
        """Exports the theme to `path` in the home folder."""
        mode = [] if both_modes else ["--appearance", self.appearance]
        text = self.run([self.tintproof, "export", str(self.theme), "--to", to, *mode])
        return self.write(path, spoiled(text) if self.is_control else text)

    def write(self, path: str, text: str) -> Path:
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def run(self, command: list[str], environment: dict[str, str] | None = None) -> str:
        """Runs a command that must succeed, and returns what it printed."""
        result = self.attempt(command, environment)
        if result.returncode != 0:
            raise ProofError(f"{' '.join(command)} failed:\n{result.stdout}{result.stderr}")
        return result.stdout

    def attempt(
        self, command: list[str], environment: dict[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.home,
            env=self.environment | (environment or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )


def spoiled(export: str) -> str:
    """Makes every colour the same grey."""
    return re.sub(r"(#|=|\b0x)[0-9a-fA-F]{6}\b", r"\g<1>777777", export)
