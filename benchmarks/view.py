"""Times the viewer on a case of 500,000 tokens: python benchmarks/view.py [COHORT]

With a cohort, its longest case is used. A page is opened from a file, each time in a new Chromium with a window of
1366 by 768, and is open once its timeline has been painted. Each time is the median of five, then the longest.
"""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from longitude import Cohort

REPEATS = 5
# A frame has been painted by the time that the next begins.
_PAINTED = "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_ACTIONS = {
    "chart_tab_seconds": "document.getElementById('tab-chart').click()",
    "search_seconds": "const box = document.getElementById('search'); box.value = 'patient'; "
    "box.dispatchEvent(new Event('input'))",
}


def written(cohort: Path, case: str, out: Path, blind: bool) -> float:
    """The whole command, from the start of Python."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "longitude", "view", str(cohort), case, "--out", str(out), *["--blind"] * blind]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def opened(playwright: Playwright, page: Path) -> dict[str, float]:
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        tab = browser.new_page(offline=True, viewport={"width": 1366, "height": 768})
        started = time.perf_counter()
        tab.goto(page.as_uri())
        tab.evaluate(f"async () => {{ {_PAINTED} }}")
        seconds = {"open_seconds": time.perf_counter() - started}
        assert tab.locator(".result .dot").count()
        for name, action in _ACTIONS.items():
            started = time.perf_counter()
            tab.evaluate(f"async () => {{ {action}; {_PAINTED} }}")
            seconds[name] = time.perf_counter() - started
        return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, out = Path(sys.argv[1] if sys.argv[1:] else f"{scratch}/cohort"), Path(scratch, "case.html")
        cohort = Cohort.open(folder) if sys.argv[1:] else Cohort.generate(1, tokens=500_000).save(folder)
        case = max(cohort, key=lambda each: each.tokens)
        for blind in (False, True):
            runs = [
                {"write_seconds": written(folder, case.id, out, blind)} | opened(playwright, out)
                for _ in range(REPEATS)
            ]
            times = {
                name: [round(f(run[name] for run in runs), 2) for f in (statistics.median, max)] for name in runs[0]
            }
            size = {"tokens": case.tokens, "blind": blind, "megabytes": round(out.stat().st_size / 1e6, 1)}
            print(json.dumps(size | times), flush=True)
