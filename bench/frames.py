"""Times frames on the CPU device and on each peer, in turns."""

import json
import math
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import assets
from peers import Contender, Suite, pictures_agree, print_header, print_row

WORKLOADS = ("textured", "triangles", "raymarch", "shadows", "lights", "overdraw", "foliage",
             "glass", "mirror", "cubemap", "effects", "chain", "objects", "mesh", "toon")
SIZES = ("256x256", "1920x1080", "3840x2160")
SAMPLES = (1, 4)

# A peer that takes this many times as long as the fastest in the first round sits the others out.
HOPELESS = 1.3
SECONDS_A_TURN = 0.4


@dataclass(frozen=True)
class Setting:
    size: str
    samples: int

    def __str__(self) -> str:
        return self.size + (", MSAA" if self.samples > 1 else "")


@dataclass(frozen=True)
class Outcome:
    """The quickest frames, in milliseconds."""

    ours: float
    theirs: float
    peer: Contender
    # Their pictures differ or are missing. Those that have a time count all the same.
    dissenters: Sequence[Contender]

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


class Refusal(SystemExit):
    """A contender could not draw a scene."""


def time_frames(suite: Suite, contender: Contender, scene: Path, setting: Setting, count: int,
                picture: Path | None = None) -> float:
    """The quickest of `count` frames, in milliseconds. The frame before them is the `picture`."""
    program = contender.program or suite.shadekiln
    command = [str(program), "bench", str(scene), "--size", setting.size,
               "--msaa", str(setting.samples), "--frames", str(count), "--format", "json",
               *contender.options, *(["-o", str(picture)] if picture else [])]
    process = subprocess.run(command, env=contender.environment(), capture_output=True, text=True)
    if not process.stdout:
        raise Refusal(f"{' '.join(command)} failed:\n{process.stderr}")
    return float(json.loads(process.stdout)["frameMs"]["min"])


def take_turns(suite: Suite, scene: Path, setting: Setting, best: dict[Contender, float],
               turns: Sequence[Contender], least_frames: int = 2) -> None:
    """Improves on the `best` times."""
    for contender in turns:
        count = max(least_frames, round(SECONDS_A_TURN * 1000 / best[contender]))
        best[contender] = min(best[contender], time_frames(suite, contender, scene, setting, count))


def race(suite: Suite, scene: Path, setting: Setting) -> Outcome:
    """A short first round compares the pictures, and finds how many frames fill a turn."""
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours.png"), Path(folder, "theirs.png")
        best = {suite.ours: time_frames(suite, suite.ours, scene, setting, 1, ours)}
        dissenters = []
        for peer in suite.peers:
            try:
                best[peer] = time_frames(suite, peer, scene, setting, 1, theirs)
            except Refusal:
                best[peer] = math.inf
            if math.isinf(best[peer]) or not pictures_agree(ours, theirs):
                dissenters.append(peer)
    if len(dissenters) == len(suite.peers):
        raise SystemExit(f"{scene.stem} at {setting}: no peer draws our picture")

    fastest = min(best[peer] for peer in suite.peers)
    rivals = [peer for peer in suite.peers if best[peer] < fastest * HOPELESS]
    take_turns(suite, scene, setting, best, [suite.ours, *rivals] * (suite.rounds - 1))
    peer = min(rivals, key=lambda rival: best[rival])
    return Outcome(best[suite.ours], best[peer], peer, dissenters)


def compare(suite: Suite, scenes: Sequence[Path], settings: Sequence[Setting]) -> None:
    """Prints our milliseconds, the fastest peer's letter and milliseconds, and the ratio."""
    letters = dict(zip(suite.peers, "ABCDEFGH"))
    print_header("Workload", *map(str, settings))
    rows = []
    for scene in scenes:
        rows.append([race(suite, scene, setting) for setting in settings])
        print_row(scene.stem, *(f"{o.ours:.3g} / {o.theirs:.4g}{letters[o.peer]} = {o.ratio:.1f}x"
                                for o in rows[-1]))
    print_row("geometric mean", *(f"{statistics.geometric_mean(o.ratio for o in column):.1f}x"
                                  for column in zip(*rows)))
    ratios = [outcome.ratio for row in rows for outcome in row]
    print(f"\nIn all: geometric mean {statistics.geometric_mean(ratios):.2f}x, "
          f"least {min(ratios):.2f}x.")
    for peer, letter in letters.items():
        print(f"{letter}: {peer.name}")
    for scene, row in zip(scenes, rows):
        for setting, outcome in zip(settings, row):
            for peer in outcome.dissenters:
                print(f"{letters[peer]} does not draw our picture of {scene.stem} at {setting}.")


def compare_threads(suite: Suite, scenes: Sequence[Path]) -> None:
    """Prints what a second thread gains."""
    setting = Setting("1920x1080", 1)
    one, two = (Contender(f"{count}", (*suite.ours.options, "--threads", str(count)))
                for count in (1, 2))
    print_header("Workload", "1 thread, ms", "2 threads, ms", "Gain")
    for scene in scenes:
        best = {team: time_frames(suite, team, scene, setting, 1) for team in (one, two)}
        take_turns(suite, scene, setting, best, [one, two] * suite.rounds)
        print_row(scene.stem, f"{best[one]:.3g}", f"{best[two]:.3g}",
                  f"{best[one] / best[two]:.2f}x")


def own_scenes(suite: Suite) -> list[Path]:
    return [assets.scene(suite.shadekiln, name) for name in WORKLOADS if suite.includes(name)]
