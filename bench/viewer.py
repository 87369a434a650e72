"""Times the viewer from outside, by what reaches a virtual screen on the same cores."""

import statistics
import tempfile
import time
from pathlib import Path

from peers import Suite, print_header, print_row
from screen import BAR_HEIGHT, Screen, view

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
WIDTH, HEIGHT = 1280, 720

# Each shader with a piece of its fragment code, which every save scales by a new number.
SHADERS = {
    "fresnel/Fresnel.shader": "_Color.rgb",
    "normal-map/TangentSpace.shader": "_LightColor0.rgb",
    "glass/Glass.shader": "half4(color",
}
SAVES_A_ROUND = 3
# A person pauses between saves, and meanwhile the optimiser finishes its work.
PAUSE_SECONDS = 0.3
SAVE_LOOK_INTERVAL = 0.001
# Looking takes from the same cores, and the viewer leaves at least 7 ms between frames.
FRAME_LOOK_INTERVAL = 0.005


def middle_row(screen: Screen) -> bytes:
    return screen.row(BAR_HEIGHT + HEIGHT // 2, 0, WIDTH)


def time_save(screen: Screen, shader: Path, text: str) -> float:
    """In milliseconds."""
    time.sleep(PAUSE_SECONDS)
    before = middle_row(screen)
    start = time.perf_counter()
    shader.write_text(text)
    screen.wait_for("a new picture", lambda: middle_row(screen) != before, SAVE_LOOK_INTERVAL)
    return (time.perf_counter() - start) * 1000


def frames_a_second(screen: Screen, seconds: float) -> float:
    """Counts the different middle rows that the screen shows."""
    start = time.perf_counter()
    seen = set()
    while time.perf_counter() < start + seconds:
        seen.add(middle_row(screen))
        time.sleep(FRAME_LOOK_INTERVAL)
    return (len(seen) - 1) / (time.perf_counter() - start)


def measure_shader(suite: Suite, name: str, shader: Path) -> None:
    text = (EXAMPLES / name).read_text()
    piece = SHADERS[name]
    shader.write_text(text)
    with view(suite.shadekiln, [shader, *suite.ours.options], WIDTH, HEIGHT) as screen:
        screen.wait_for("the picture", lambda: len(set(middle_row(screen))) > 8)
        saves = [time_save(screen, shader, text.replace(piece, f"{piece} * {0.9 ** number}"))
                 for number in range(1, SAVES_A_ROUND * suite.rounds + 1)]
        screen.act("search", "--name", "shadekiln", "windowfocus", "key", "t")
        frames_a_second(screen, 1)
        rate = frames_a_second(screen, suite.rounds)
    print_row(shader.name, f"{statistics.median(saves):.0f} ms", f"{max(saves):.0f} ms",
              f"{rate:.0f}")


def measure(suite: Suite) -> None:
    print_header(f"In the studio at {WIDTH}x{HEIGHT}", "Save to screen, median", "At worst",
                 "Turning, frames a second")
    for name in SHADERS:
        if suite.includes(Path(name).stem):
            with tempfile.TemporaryDirectory() as folder:
                measure_shader(suite, name, Path(folder) / Path(name).name)
