"""Times the workbench in Chromium, which shares the cores with the engine."""

import os
import subprocess
from pathlib import Path

from peers import Suite, print_header

WEB = Path(__file__).resolve().parents[1] / "web"


def measure(suite: Suite) -> None:
    print_header("In the studio at 1280x720", "Keystroke to picture, median", "At worst",
                 "Turning, frames a second", "Least width meanwhile")
    has_site = (WEB.parent / "out/site/index.html").exists()
    for engine in ("native", "site") if has_site else ("native",):
        variables = {"SHADEKILN_ENGINE": engine, "SHADEKILN_PROGRAM": str(suite.shadekiln)}
        subprocess.run(["node", "--import", WEB / "typescript.js", WEB / "workbench/bench.ts",
                        str(suite.rounds), *suite.only], env=os.environ | variables, check=True)
