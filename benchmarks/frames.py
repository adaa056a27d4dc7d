"""Times the game's frames beside those of a bare scene, prints a Markdown table, and fails if a target is missed."""
import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SCENES = {
    **{f"shootout {venue}": f"shootout --seats hard,hard --set shootout.venue={venue}"
       for venue in ("arena", "rooftop", "island")},
    **{f"squash {venue}": f"squash --seats hard,hard --set squash.venue={venue}"
       for venue in ("club", "yard", "glass")},
    **{f"pong {venue}": f"pong --seats hard,hard --set pong.venue={venue}" for venue in ("neon", "rooftop", "stadium")},
    "pong tunnel": "pong --seats hard,hard --game tunnel",
    **{f"caveman {court}": f"caveman --seats hard,hard,hard,hard --set caveman.court={court}"
       for court in ("volcano", "ice", "tar")},
}
TARGET_RATIOS = {"low": 0.6, "medium": 1.5}
TARGET_SPREAD, TARGET_LOW_MIB, TARGET_MENU_SECONDS = 2, 160, 0.2
WARM_UP_FRAMES, MENU_LAUNCHES = 10, 5


class Run(NamedTuple):
    swaps: list  # seconds from the launch to each frame
    peak_mib: float

    def frame_times(self):
        swaps = self.swaps[WARM_UP_FRAMES:]
        times = sorted(after - before for before, after in zip(swaps, swaps[1:]))
        if len(times) < 10:
            sys.exit("frames.sh: too few frames were drawn; give more --seconds")
        return times

    def median(self):
        return statistics.median(self.frame_times())

    def spread(self):
        """The 99th percentile over the median."""
        times = self.frame_times()
        return times[math.ceil(0.99 * len(times)) - 1] / self.median()


def launch(baselines, *command):
    with tempfile.TemporaryDirectory() as scratch:
        clock = Path(scratch, "frames")
        environment = dict(os.environ, LD_PRELOAD=baselines / "libframe_clock.so", FRAME_CLOCK=clock,
                           XDG_DATA_HOME=scratch, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        start = time.monotonic()
        process = subprocess.Popen(command, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"frames.sh: this failed: {' '.join(map(str, command))}")
        return Run([float(line) - start for line in clock.read_text().split()], usage.ru_maxrss / 1024)


def read_options():
    parser = argparse.ArgumentParser(prog="frames.sh", usage="%(prog)s [--seconds S] [WORD...]", description=__doc__)
    parser.add_argument("game", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("baselines", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seconds", default="10", metavar="S", help="of play for each cell (10)")
    parser.add_argument("words", nargs="*", metavar="WORD", help="picks rows: a mode, a venue, or menu")
    options = parser.parse_intermixed_args()
    known = dict.fromkeys(" ".join([*SCENES, "menu"]).split())
    for word in options.words:
        if word not in known:
            parser.error(f"'{word}' is none of: {', '.join(known)}")
    options.words = set(options.words or known)
    return options


def main():
    options = read_options()
    missed = []

    def cell(value, target, digits=2):
        if value <= target:
            return f"{value:.{digits}f}"
        missed.append(value)
        return f"**{value:.{digits}f}**"

    def play(arguments):
        return launch(options.baselines, options.game, "--seed", "1", "--size", "1280x720", *arguments.split())

    print("| Scene | Bare scene, ms | `low` | p99 | MiB | `medium` | p99 | MiB |\n" + "|---" * 8 + "|", flush=True)
    for name in (name for name in SCENES if options.words & set(name.split())):
        bare = launch(options.baselines, options.baselines / "bare_scene").median()
        cells = [name, f"{1000 * bare:.1f}"]
        for quality, target in TARGET_RATIOS.items():
            run = play(f"{SCENES[name]} --quality {quality} --uncapped --seconds {options.seconds}")
            cells += [cell(run.median() / bare, target), cell(run.spread(), TARGET_SPREAD),
                      cell(run.peak_mib, TARGET_LOW_MIB if quality == "low" else math.inf, 0)]
        print("|", " | ".join(cells), "|", flush=True)

    if "menu" in options.words:
        runs = [play("--seconds 1") for _ in range(MENU_LAUNCHES)]
        menu, match = (statistics.median(run.swaps[frame] for run in runs) for frame in (0, 1))
        print(f"\nmenu on screen: {cell(menu, TARGET_MENU_SECONDS)} s\nmatch behind it: {match:.2f} s")
        print(f"the program: {options.game.stat().st_size / 2**20:.1f} MiB")
    if missed:
        sys.exit(f"Targets missed, shown in bold: {len(missed)}")


main()
