"""The vscode export in code-server, a build of VS Code that a browser can show.

VS Code is not a terminal program, so `audit` cannot read it. This takes each label's colour from
the page, and its background from a screenshot without text.
"""

import io
import json
import os
import re
import secrets
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import Error, Page, sync_playwright
from programs import _shop
from tour import Case, ProofError, Tour

DEBIAN: list[str] = ["git", "chromium"]
CONDA: list[str] = ["code-server=4.114.0"]
PYPI: list[str] = ["playwright==1.66.1", "pillow==13.0.0"]
IS_SLOW: bool = True

RATIOS: dict[str, float] = {"AA": 4.5, "AAA": 7}
SETTINGS: dict[str, object] = {
    "workbench.startupEditor": "none",
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "telemetry.telemetryLevel": "off",
    "extensions.autoCheckUpdates": False,
    "typescript.disableAutomaticTypeAcquisition": True,
    "json.schemaDownload.enable": False,
}
# For each screen: what to type into Quick Open, the keys to press, and an element to wait for.
SCREENS: dict[str, tuple[str, list[str], str]] = {
    "editor": ("invoice.py", [], ".view-line .mtki"),
    "find": (">Find", list("tax"), ".findMatch"),
    "selection": (">Select All", [], ".selected-text"),
    "diff": (">Git: Open Changes", ["Control+Shift+G"], ".char-insert"),
    "markdown": ("notes.md", [], ".view-line .mtkb"),
    "suggestions": ("cart.ts", ["Control+End", "s", "Control+Space"], ".suggest-widget .focused"),
    "problems": (">View: Toggle Problems", [], ".markers-panel .marker-message"),
    "search": (">Search: Find in Files", list("total"), ".search-view .findInFileMatch"),
    "settings": (">Preferences: Open Settings (UI)", [], ".setting-item-description"),
    "commands": (">View: Show Explorer", ["F1", *"tog"], ".quick-input-list .highlight"),
}
# Lists each visible run of text, except in disabled controls, which need no contrast.
LABELS: str = """() => {
  const labels = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, range = new Range();
    if (!/[a-z0-9]/i.test(node.data) || parent.closest(".disabled")) continue;
    range.selectNode(node);
    const box = range.getClientRects()[0];
    if (!box) continue;
    // Above the middle of the line, where the editor draws a dot for each selected space.
    const x = box.left + Math.min(box.width / 2, 12), y = box.top + box.height / 4;
    const top = document.elementFromPoint(x, y);
    if (!parent.contains(top)) continue;
    let opacity = 1;
    for (let e = parent; e; e = e.parentElement) opacity *= getComputedStyle(e).opacity;
    const place = parent.closest("[class]:not([class=''])").className;
    labels.push({ text: node.data, x, y, opacity, place, color: getComputedStyle(parent).color });
  }
  // The letters after a file's name, such as M for modified, come from a style sheet.
  for (const label of document.querySelectorAll(".monaco-icon-label")) {
    const { content, color, opacity } = getComputedStyle(label, "::after");
    const box = label.getBoundingClientRect(), x = box.right - 2, y = box.top + box.height / 2;
    if (/^"[A-Z0-9]/.test(content) && label.contains(document.elementFromPoint(x, y)))
      labels.push({ text: content, x, y, opacity: Number(opacity), place: "badge", color });
  }
  return labels.filter(label => label.opacity > 0);
}"""
NO_TEXT: str = """
* { -webkit-text-fill-color: transparent !important; text-decoration: none !important }
.cursor { display: none !important }
"""


def install(case: Case) -> None:
    """Makes the extension that the export's opening comment describes."""
    lines = case.export("vscode", "extensions/theme/theme.json").read_text().splitlines()
    manifest = "".join(line.removeprefix("//") for line in lines if line.startswith("//  "))
    case.write("extensions/theme/package.json", manifest)
    label = json.loads(manifest)["contributes"]["themes"][0]["label"]
    case.write("data/User/settings.json", json.dumps(SETTINGS | {"workbench.colorTheme": label}))


@contextmanager
def server(case: Case, password: str) -> Iterator[str]:
    """Runs code-server on a free loopback port, and gives its address."""
    command = ["code-server", "--bind-addr=127.0.0.1:0", "--disable-workspace-trust"]
    command += ["--disable-telemetry", "--disable-update-check", "--disable-proxy"]
    command += [f"--user-data-dir={case.home}/data", f"--extensions-dir={case.home}/extensions"]
    environment = case.environment | {"PASSWORD": password, "EXTENSIONS_GALLERY": "{}"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        command, env=environment, text=True, start_new_session=True, **pipes
    ) as process:
        try:
            matches = (re.search(r"listening on (http\S+)", line) for line in process.stdout)
            if not (match := next(filter(None, matches), None)):
                raise ProofError("code-server did not start")
            yield match[1]
        finally:
            # Its language servers would outlive it, so end its whole process group.
            os.killpg(process.pid, signal.SIGTERM)


def luminance(color: list[float]) -> float:
    units = [channel / 255 for channel in color]
    red, green, blue = (u / 12.92 if u <= 0.04045 else ((u + 0.055) / 1.055) ** 2.4 for u in units)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def unreadable(page: Page, needed: float) -> Iterator[str]:
    labels = page.evaluate(LABELS)
    if not labels:
        raise ProofError("the page shows no text")
    picture = Image.open(io.BytesIO(page.screenshot(style=NO_TEXT))).convert("RGB")
    for label in labels:
        ground = picture.getpixel((int(label["x"]), int(label["y"])))
        *color, alpha = [*map(float, re.findall(r"[\d.]+", label["color"])), 1][:4]
        alpha *= label["opacity"]
        ink = [low + (high - low) * alpha for high, low in zip(color, ground, strict=True)]
        darker, lighter = sorted([luminance(ink), luminance(ground)])
        # No theme can stop VS Code from fading a label, and a faded hue cannot reach AAA.
        least = needed if label["opacity"] == 1 else RATIOS["AA"]
        if (ratio := (lighter + 0.05) / (darker + 0.05)) < least:
            yield (
                f"{label['color']} at {alpha:.0%} on {ground} is {ratio:.2f}:1, "
                f'in "{label["text"][:30]}" ({label["place"]})'
            )


def show(page: Page, query: str, keys: list[str], selector: str) -> None:
    page.keyboard.press("Escape")
    page.keyboard.press("F1")
    page.fill(".quick-input-box input", query)
    name = re.compile(f"^{re.escape(query.removeprefix('>'))}$")
    page.locator(".quick-input-list .label-name", has_text=name).first.click()
    page.wait_for_selector(".quick-input-widget", state="hidden")
    page.wait_for_selector(".view-line")
    for key in keys:
        page.keyboard.press(key)
    page.wait_for_selector(selector)


def tours(case: Case) -> list[Tour]:
    install(case)
    shop = _shop.create(case)
    _shop.change(shop)
    password = secrets.token_hex()
    with server(case, password) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(90_000)
        found: list[str] = []
        try:
            page.request.post(f"{address}login", form={"password": password})
            page.goto(f"{address}?folder={shop}")
            page.wait_for_selector(".monaco-workbench[class*='theme-json'] .explorer-item")
            for name, screen in SCREENS.items():
                show(page, *screen)
                found += [f"{name}: {pair}" for pair in unreadable(page, RATIOS[case.level])]
        except Error as error:
            raise ProofError("\n  ".join([*found, error.message])) from error
    if case.is_control and not found:
        raise ProofError("an all-grey export passed, so it was not loaded")
    if found and not case.is_control:
        raise ProofError("\n  ".join(found))
    return []
