#!/usr/bin/python3
"""Compares the stages that `shadekiln check` and glslangValidator compile in a CPU-second, and
times a second check, which finds its results in the cache."""

import argparse
import itertools
import json
import os
import re
import resource
import subprocess
import tempfile
from pathlib import Path

BENCH = Path(__file__).resolve().parent
SHADER = BENCH / "scenes/Variants.shader"
STAGES = ("vert", "frag")
EMPTY_STAGE = "float4 frag() : SV_Target { return 0; }"


def run(command: list[str], may_fail: bool = False) -> tuple[str, float]:
    """What the command prints, and the CPU-seconds that it takes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    process = subprocess.run(command, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if process.returncode not in ((0, 1) if may_fail else (0,)):
        raise SystemExit(f"{' '.join(command)} failed:\n{process.stdout}{process.stderr}")
    return process.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def time_check(shadekiln: str, path: Path) -> tuple[int, int, float]:
    """The numbers of variants and of distinct stages, and their CPU-seconds."""
    output, seconds = run([shadekiln, "check", str(path), "--format", "json", "--no-cache"])
    result = json.loads(output)
    return result["variants"], result["stages"], seconds


def report_cache(shadekiln: str, path: Path, max_variants: int) -> None:
    """Prints the CPU-seconds of a check with an empty cache, and of the next one."""
    with tempfile.TemporaryDirectory() as cache:
        os.environ["SHADEKILN_CACHE_HOME"] = cache
        command = [shadekiln, "check", str(path), "--format", "json",
                   "--max-variants", str(max_variants)]
        output, first = run(command, may_fail=True)
        again, second = run(command, may_fail=True)
    if again != output:
        raise SystemExit(f"the second check of {path} gave another result")
    result = json.loads(output)
    print(f"{path}: {result['variants']} variants, {result['stages']} distinct stages, "
          f"{first:.2f} CPU-seconds, then {second:.3f} (1/{first / second:.0f})")


def preprocessed_stages(shadekiln: str) -> list[tuple[str, str]]:
    """Each stage of each variant of the shader, with its code."""
    keywords = re.findall(r"#pragma multi_compile _ (\w+)", SHADER.read_text())
    stages: list[tuple[str, str]] = []
    for variant in itertools.product(*([[], ["--keyword", keyword]] for keyword in keywords)):
        output, _ = run([shadekiln, "expand", str(SHADER), "--show", "preprocessed",
                         *itertools.chain(*variant)])
        stages += zip(STAGES, re.split(r"// The \w+ stage\n", output)[1:], strict=True)
    return stages


def time_glslang(stage: str, code: str) -> float:
    """The CPU-seconds for one stage, without the optimiser."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "stage.hlsl")
        # glslang lacks these types, which Unity's includes define in the same way.
        source.write_text(re.sub(r"\b(sampler\w+)_(half|float)\b", r"\1",
                                 re.sub(r"\bfixed(?=[\dx]*\b)", "half", code)))
        return run(["glslangValidator", "-D", "-V", "-Od", "--hlsl-dx9-compatible", "-S", stage,
                    "-e", stage, "-o", str(source.with_suffix(".spv")), str(source)])[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shadekiln", default=str(BENCH.parent / "build/bin/shadekiln"))
    parser.add_argument("--max-variants", type=int, default=4096, help="for the runs with a cache")
    parser.add_argument("others", nargs="*", type=Path, help="more paths to time `check` on")
    arguments = parser.parse_args()

    stages = preprocessed_stages(arguments.shadekiln)
    _, count, ours = min(time_check(arguments.shadekiln, SHADER) for _ in range(5))
    if count != len(stages):
        raise SystemExit(f"check compiled {count} stages, not {len(stages)}")
    theirs = sum(time_glslang(stage, code) for stage, code in stages)
    our_start = min(run([arguments.shadekiln, "--version"])[1] for _ in range(5))
    their_start = min(time_glslang("frag", EMPTY_STAGE) for _ in range(5))

    print(f"{'stages a CPU-second':<22}{'check':>10}{'glslang':>10}{'ratio':>8}")
    for name, a, b in (("as run", ours, theirs),
                       ("without start-up", ours - our_start, theirs - count * their_start)):
        print(f"{name:<22}{count / a:>10.0f}{count / b:>10.0f}{b / a:>7.1f}x")
    for path in (SHADER, *arguments.others):
        report_cache(arguments.shadekiln, path, arguments.max_variants)


if __name__ == "__main__":
    main()
