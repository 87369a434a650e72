"""Times the first picture and the check of one large shader, against a peer's first picture."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import assets
import commands
from peers import Suite, print_header, print_row

OWN = assets.SCENES / "toon/Toon.shader"
MAX_VARIANTS = 64


def time_check(suite: Suite, arguments: Sequence[str | Path], cache: Path) -> float:
    """In milliseconds. A check that finds faults counts like any other."""
    command = [str(suite.shadekiln), "check", *map(str, arguments),
               "--max-variants", str(MAX_VARIANTS)]
    start = time.perf_counter()
    process = subprocess.run(command, env=os.environ | {"SHADEKILN_CACHE_HOME": str(cache)},
                             capture_output=True, text=True)
    if process.returncode not in (0, 1):
        raise SystemExit(f"{' '.join(command)} failed:\n{process.stderr}")
    return (time.perf_counter() - start) * 1000


def time_checks(suite: Suite, shader: Path) -> tuple[float, float]:
    """With an empty cache, and again."""
    with tempfile.TemporaryDirectory() as cache:
        return time_check(suite, [shader], Path(cache)), time_check(suite, [shader], Path(cache))


def time_check_after_edit(suite: Suite, shader: Path) -> float:
    """The edit is a new line in the first pass of a copy, which moves all the other passes."""
    with tempfile.TemporaryDirectory() as folder:
        copy, cache = Path(folder, shader.name), Path(folder, "cache")
        arguments = (copy, "-I", shader.parent)
        text = shader.read_bytes()
        copy.write_bytes(text)
        time_check(suite, arguments, cache)
        copy.write_bytes(re.sub(rb"\b(CG|HLSL)PROGRAM\b", rb"\g<0>\n// edited\n", text, count=1))
        return time_check(suite, arguments, cache)


def share(part: float, whole: float) -> str:
    return f"1/{whole / part:.1f}" if part < whole else f"{part / whole:.1f} times"


def compare(suite: Suite, shader: Path) -> None:
    contenders = (suite.ours, *suite.peers)
    pictures = commands.race(suite, [(each, commands.render(shader)) for each in contenders])
    ours = pictures.pop(0).cold.milliseconds
    if not pictures:
        raise SystemExit(f"{shader.name}: no peer draws our picture")
    theirs = {contenders[number].name: costs.cold.milliseconds
              for number, costs in pictures.items()}
    rounds = [time_checks(suite, shader) for _ in range(suite.rounds)]
    first, second = (min(times[run] for times in rounds) for run in (0, 1))
    edited = time_check_after_edit(suite, shader)

    print_header(shader.name, "Time", "Share of the fastest peer's cold picture",
                 "Share of the first check")
    for name, time_taken in (("a cold picture", ours), ("the first check", first)):
        print_row(name, f"{time_taken:,.0f} ms", share(time_taken, min(theirs.values())), "")
    for name, time_taken in (("a second check", second), ("a check after an edit", edited)):
        print_row(name, f"{time_taken:,.0f} ms", "", share(time_taken, first))
    print()
    for name, time_taken in theirs.items():
        print(f"A cold picture takes {time_taken:,.0f} ms with {name}.")
