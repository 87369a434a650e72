"""Times whole commands, from the start of the process to its last file, with their peak memory."""

import string
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import command_inputs as inputs
from peers import Contender, Suite, pictures_agree, print_header, print_row

GLASS = inputs.EXAMPLES / "glass/Glass.shader"
SHOWCASE = inputs.EXAMPLES / "showcase.yaml"
# In a virtual machine, whoever runs first also pays for the host's fresh memory.
FEWEST_ROUNDS = 2
# After those, no further round of a workload starts after this long.
SECONDS_A_WORKLOAD = 8

Arguments = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.milliseconds:,.0f} ms, {self.megabytes:,.0f} MB"


@dataclass(frozen=True)
class Costs:
    cold: Cost
    warm: Cost


def render(source: Path, *options: str | Path) -> Arguments:
    return ("render", source, *options, "-o", "picture.png")


def thumbnails(count: int) -> Arguments:
    return render(inputs.materials(count))


def sequence(frames: int) -> Arguments:
    return ("render", inputs.EXAMPLES / "uv-animation/Water.shader", "--size", "256x256",
            "--frames", str(frames), "-o", "%03d.png")


def in_project(assets: int) -> Arguments:
    return render(inputs.project(assets) / "Assets/Materials/0.mat")


def textured(side: int) -> Arguments:
    return render(inputs.textures(side) / "scene.yaml")


WORKLOADS: dict[str, Callable[[], Arguments]] = {
    "shader": lambda: render(GLASS),
    "material": lambda: render(inputs.materials(30) / "Assets/Materials/3.mat"),
    "scene": lambda: render(SHOWCASE),
    "bake": lambda: ("bake", GLASS, "--at", "0,1.2,0", "--size", "512", "-o", "picture.png"),
    "convert": lambda: ("convert", inputs.panorama(2048) / "panorama.jpg", "--layout", "cross",
                        "-o", "picture.png"),
    "thumbnails": lambda: thumbnails(30),
    "sequence": lambda: sequence(300),
    "assets": lambda: in_project(50_000),
    "textures": lambda: textured(4096),
}

# Each has two sizes, of which the second has ten times as much.
SIZES: dict[str, tuple[Callable[[int], Arguments], int, int]] = {
    "objects": (lambda count: render(inputs.objects(count) / "scene.yaml"), 5_000, 50_000),
    "triangles": (lambda count: render(GLASS, "--mesh", inputs.triangles(count) / "sphere.obj"),
                  200_000, 2_000_000),
    "pixels": (lambda side: render(GLASS, "--size", f"{side}x{side}"), 1295, 4096),
    "textures": (textured, 1295, 4096),
    "assets": (in_project, 5_000, 50_000),
    "sequence": (sequence, 100, 1000),
    "thumbnails": (thumbnails, 30, 300),
}


def run(suite: Suite, contender: Contender, arguments: Arguments, folder: Path) -> Cost:
    """Outputs and all caches go in the folder."""
    caches = dict.fromkeys(("SHADEKILN_CACHE_HOME", "XDG_CACHE_HOME", "MESA_SHADER_CACHE_DIR"),
                           str(folder))
    options = () if arguments[0] == "convert" else contender.options
    # Asked of our own child, the peak would include this script's.
    program = contender.program or suite.shadekiln
    command = ["time", "--format", "%M", str(program), *map(str, arguments), *options]
    start = time.perf_counter()
    process = subprocess.run(command, cwd=folder, env=contender.environment() | caches,
                             capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if process.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{process.stderr}")
    return Cost(seconds * 1000, int(process.stderr.split()[-1]) * 1024 / 1e6)


def last_picture(folder: Path) -> Path:
    return max(folder.glob("*.png"))


def run_twice(suite: Suite, contender: Contender, arguments: Arguments, folder: Path) -> Costs:
    """With empty caches, and again with what that has left in them."""
    folder.mkdir()
    cold = run(suite, contender, arguments, folder)
    picture = last_picture(folder).read_bytes()
    warm = run(suite, contender, arguments, folder)
    if contender == suite.ours and last_picture(folder).read_bytes() != picture:
        raise SystemExit(f"the cache changed the picture of {arguments}")
    return Costs(cold, warm)


def race(suite: Suite, entries: Sequence[tuple[Contender, Arguments]]) -> dict[int, Costs]:
    """The quickest runs of the entries, in turns, by their numbers.

    A peer drops out if it does not draw what the first entry draws.
    """
    deadline = time.monotonic() + SECONDS_A_WORKLOAD
    runs: dict[int, list[Costs]] = {number: [] for number in range(len(entries))}
    while len(runs[0]) < suite.rounds and (len(runs[0]) < FEWEST_ROUNDS
                                           or time.monotonic() < deadline):
        with tempfile.TemporaryDirectory() as parent:
            for number in list(runs):
                contender, arguments = entries[number]
                folder = Path(parent, str(number))
                runs[number].append(run_twice(suite, contender, arguments, folder))
                if contender != suite.ours and not agree(Path(parent, "0"), folder):
                    del runs[number]
    return {number: Costs(quickest(each.cold for each in own), quickest(each.warm for each in own))
            for number, own in runs.items()}


def agree(ours: Path, theirs: Path) -> bool:
    return pictures_agree(last_picture(ours), last_picture(theirs))


def quickest(costs: Iterable[Cost]) -> Cost:
    return min(costs, key=lambda cost: cost.milliseconds)


def against(ours: Cost, theirs: dict[Cost, str]) -> tuple[str, str, str]:
    """Our cost, that of the fastest peer with its letter, and the ratio of the times."""
    if not theirs:
        return str(ours), "", ""
    best = quickest(theirs)
    return str(ours), f"{best} ({theirs[best]})", f"{best.milliseconds / ours.milliseconds:.1f}x"


def compare(suite: Suite) -> None:
    letters = dict(enumerate(string.ascii_uppercase[:len(suite.peers)], 1))
    notes = [f"{letters[number]}: {peer.name}" for number, peer in enumerate(suite.peers, 1)]
    print_header("Command", "Cold", "Fastest peer", "Ratio", "Warm", "Fastest peer", "Ratio")
    for name in filter(suite.includes, WORKLOADS):
        arguments = WORKLOADS[name]()
        peers = () if arguments[0] == "convert" else suite.peers
        results = race(suite, [(contender, arguments) for contender in (suite.ours, *peers)])
        ours = results.pop(0)
        if peers and not results:
            raise SystemExit(f"{name}: no peer draws our picture")
        notes += (f"{letter} is left out of {name}, because its picture differs."
                  for number, letter in letters.items() if peers and number not in results)
        print_row(name, *against(ours.cold, {c.cold: letters[k] for k, c in results.items()}),
                  *against(ours.warm, {c.warm: letters[k] for k, c in results.items()}))
    print("", *notes, sep="\n")


def growth(small: Cost, large: Cost) -> tuple[str, str, str]:
    return (str(small), str(large), f"{large.milliseconds / small.milliseconds:.1f}x, "
                                    f"{large.megabytes / small.megabytes:.1f}x")


def compare_sizes(suite: Suite) -> None:
    print_header("Ten times the",
                 "Cold", "Cold, large", "Growth", "Warm", "Warm, large", "Growth")
    for name in filter(suite.includes, SIZES):
        command, *sizes = SIZES[name]
        small, large = race(suite, [(suite.ours, command(size)) for size in sizes]).values()
        print_row(f"{name}: {sizes[0]:,} to {sizes[1]:,}", *growth(small.cold, large.cold),
                  *growth(small.warm, large.warm))
