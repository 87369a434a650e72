#!/usr/bin/python3
"""Times the CPU device against software Vulkan drivers, in turns, and prints Markdown tables."""

import argparse
import itertools
from pathlib import Path

import changes
import commands
import frames
import large_shader
import package
import scripted
import workbench
from peers import Contender, Suite, find_peers

PARTS = ("frames", "threads", "changes", "commands", "scaling", "shader", "scripts", "workbench")
ROOT = Path(__file__).resolve().parents[1]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--shadekiln", type=Path, default=ROOT / "build/bin/shadekiln")
    parser.add_argument("--package", type=Path, default=ROOT / "out/npm/bin/shadekiln.js",
                        help="the npm package's command, which runs under the Node on PATH")
    parser.add_argument("--parts", nargs="+", choices=(*PARTS, "package"), default=PARTS,
                        help="by default all but the package, which scripts/web must build first")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORKLOAD")
    parser.add_argument("--scenes", nargs="+", type=Path, help="inputs to time in place of ours")
    parser.add_argument("--shader", type=Path, default=large_shader.OWN,
                        help="a large .shader file to draw and check in place of ours")
    parser.add_argument("--sizes", nargs="+", default=frames.SIZES, metavar="WxH")
    parser.add_argument("--msaa", nargs="+", type=int, default=frames.SAMPLES)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--instruction-set", help="limits the CPU device, as in avx2")
    parser.add_argument("--drivers", nargs="+", type=Path, default=[], metavar="ICD.json",
                        help="more peers, such as a newer lavapipe or a GPU's driver")
    parser.add_argument("--no-installed-drivers", action="store_true",
                        help="leaves out Debian's lavapipe and Chromium's SwiftShader")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    shadekiln = arguments.shadekiln.resolve()
    limit = ("--instruction-set", arguments.instruction_set) if arguments.instruction_set else ()
    peers = find_peers(shadekiln, arguments.drivers, not arguments.no_installed_drivers)
    if not peers:
        raise SystemExit("no driver to compare with: install mesa-vulkan-drivers, or use --drivers")
    suite = Suite(shadekiln, Contender("CPU", ("--device", "cpu", *limit)), peers, arguments.rounds,
                  arguments.only)

    if "frames" in arguments.parts:
        settings = itertools.starmap(frames.Setting,
                                     itertools.product(arguments.sizes, arguments.msaa))
        frames.compare(suite, arguments.scenes or frames.own_scenes(suite), list(settings))
    if "threads" in arguments.parts:
        frames.compare_threads(suite, arguments.scenes or frames.own_scenes(suite))
    if "changes" in arguments.parts:
        changes.measure(suite)
    if "commands" in arguments.parts:
        commands.compare(suite)
    if "scaling" in arguments.parts:
        commands.compare_sizes(suite)
    if "shader" in arguments.parts:
        large_shader.compare(suite, arguments.shader.resolve())
    if "scripts" in arguments.parts:
        scripted.compare(suite)
    if "workbench" in arguments.parts:
        workbench.measure(suite)
    if "package" in arguments.parts:
        package.compare(suite, arguments.package.resolve(),
                        arguments.scenes or frames.own_scenes(suite))


if __name__ == "__main__":
    main()
