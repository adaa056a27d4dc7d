"""soak.py BUILD [MINUTES] plays every case of a pass, a seed for each, on every core. soak.sh runs it.

Each game with each of its twists, each Tour event, a daily challenge and a cup is played twice: by the computer, and by
random input in script seats. It must end, its replay must verify, and the start of a mashed match is drawn too. The
game's own errors say what there is to play, so nothing is listed here. The screens have their two tests.
"""
import itertools
import json
import math
import os
import random
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

BUILD = Path(sys.argv[1])
HARDWOOD = [str(BUILD / "hardwood"), "--data-dir", "none"]
LEVELS = ["novice", "newcomer", "easy", "normal", "hard"]
ENDLESS = {"practice", "open"}
LONGEST_MATCH, ENDLESS_SECONDS, DRAWN_SECONDS, MASH_LINES = 7200, 120, 20, 20000
FIRST_SEED = int(os.environ.get("HARDWOOD_SEED", 1))


class Case(NamedTuple):
    words: list  # none for the screens
    seat_counts: range = range(0)
    settings: dict = {}  # the values to pick from, by key
    mashes: bool = False


def ask(*words):
    result = subprocess.run([*HARDWOOD, *words], capture_output=True, text=True)
    return result.stdout + result.stderr


def choices(*words):
    """The names that the game lists as it refuses these words."""
    listed = re.search(r"must be (\w+(?:(?:, | or )\w+)*)(?: in this game)?, not", ask(*words))
    return re.split(", | or ", listed[1]) if listed else []


def seat_counts(*words):
    least, most = re.search(r"name (\d)(?: to (\d))? seat", ask(*words, "--seats", ",".join(["easy"] * 5))).groups()
    return range(int(least), int(most or least) + 1)


def list_cases():
    defaults = json.loads(ask("--print-settings"))
    cases = []
    for mode in choices("--set", "menu.mode=?"):
        keys = [f"{mode}.{name}" for name in defaults[mode] if name not in ENDLESS]
        keys += ["game.style", "game.language", *(f"player{seat}.character" for seat in range(4))]
        settings = {key: values for key in keys if (values := choices("--set", f"{key}=?"))}
        for game in choices(mode, "--game", "?"):
            words = [mode, "--game", game]
            counts = seat_counts(*words)
            for twist in choices("--set", "game.twist=?"):
                twisted = [*words, "--set", f"game.twist={twist}"]
                if ask(*twisted, "--print-settings").startswith("{"):
                    cases.append(Case(twisted, counts, settings))
    events = [["tour", json.loads(line)["id"]] for line in ask("tour", "--list").splitlines()]
    if not cases or not events:
        sys.exit("soak.sh: the game did not list its games and events")
    cases += [Case(words, seat_counts(*words)) for words in (*events, ["daily"], ["cup"])]
    return [Case([]), *cases, *(case._replace(mashes=True) for case in cases)]


def mash(dice):
    """Lines for script seats. Each seat keeps its direction and its buttons for a random while."""
    lines = []
    for number in range(MASH_LINES):
        x, z, buttons = lines[-4].split() if number >= 4 else ("0", "0", "-")
        if dice.random() < 0.2:
            x, z = (dice.choice([-1, 0, 1, round(dice.uniform(-1, 1), 2)]) for _ in "xz")
        if dice.random() < 0.3:
            buttons = "".join(button for button in "abcd" if dice.random() < 0.3) or "-"
        lines.append(f"{x} {z} {buttons}\n")
    return "".join(lines)


def run(command, script=os.devnull):
    """Returns the output, or fails with the command that shows the fault."""
    with open(script) as lines:
        try:
            result = subprocess.run(command, stdin=lines, capture_output=True, text=True, timeout=900)
        except subprocess.TimeoutExpired:
            raise RuntimeError(f"{shlex.join(command)} <{script}\nhangs") from None
    if result.returncode:
        raise RuntimeError(f"{shlex.join(command)} <{script}\n{result.stdout[-2000:]}{result.stderr[-6000:]}")
    return result.stdout


def play(case, seed):
    """Returns the seconds of game time that were played."""
    dice = random.Random(seed)
    seats = [dice.choice(LEVELS) for _ in range(dice.choice(case.seat_counts))]
    script, replay, picture = (Path(f"{seed}.{kind}") for kind in ("txt", "hwr", "png"))
    script.write_text(mash(dice) if case.mashes else "")
    if case.mashes:
        for seat in dice.sample(range(len(seats)), dice.randint(1, len(seats))):
            seats[seat] = "script"
    command = [*HARDWOOD, *case.words, "--seats", ",".join(seats), "--seed", str(seed), "--headless", "--events", "-",
               "--sample", "0.1" if case.mashes else "10"]
    for key, values in case.settings.items():
        command += ["--set", f"{key}={dice.choice(values)}"]
    if case.words == ["daily"]:
        command += ["--date", f"{dice.randint(2027, 2099)}-{dice.randint(1, 12):02}-{dice.randint(1, 28):02}"]

    is_cup, is_endless = case.words == ["cup"], case.words[0] != "tour" and ENDLESS & set(case.words)
    whole = [*command, "--seconds", str(ENDLESS_SECONDS if is_endless else LONGEST_MATCH)]
    log = run(whole if is_cup else [*whole, "--record", str(replay)], script)
    ends = [json.loads(line) for line in log.splitlines() if '"event":"end"' in line]
    if not is_endless and not ends[-1]["finished"]:
        raise RuntimeError(f"{shlex.join(whole)} <{script}\ndoes not end")
    if not is_cup:
        run([*HARDWOOD, "replay", str(replay), "--verify"])
    if case.mashes:
        run([*command, "--seconds", f"{dice.uniform(1, DRAWN_SECONDS):.1f}", "--screenshot", str(picture), "--size",
             "320x180", "--quality", dice.choice(["low", "medium", "high"])], script)
    for path in (script, replay, picture):
        path.unlink(missing_ok=True)
    return sum(end["t"] for end in ends)


def visit_screens(seed):
    run(["env", f"HARDWOOD_SEED={seed}", "ctest", "--test-dir", str(BUILD), "--output-on-failure", "--no-tests=error",
         "-R", r"^screens\.(monkey|layout)$"])
    return 0


def attempt(case, seed, deadline):
    """Returns the seconds played, NaN for a fault, or None if the time was up."""
    if time.monotonic() > deadline:
        return None
    try:
        return play(case, seed) if case.words else visit_screens(seed)
    except RuntimeError as fault:
        print(f"FAILED, in {Path.cwd()}: {fault}\n", flush=True)
        return math.nan


def main():
    minutes = sys.argv[2] if len(sys.argv) > 2 else None
    if len(sys.argv) > 3 or minutes is not None and not re.fullmatch(r"\d*\.?\d+", minutes):
        sys.exit("soak.sh: the one argument is the length in minutes")
    cases = list_cases()
    seeds = itertools.count(FIRST_SEED)
    deadline = time.monotonic() + 60 * float(minutes or "inf")
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for number in itertools.count(1):
            start = time.monotonic()
            random.Random(FIRST_SEED + number).shuffle(cases)
            results = [seconds for seconds in pool.map(attempt, cases, seeds, itertools.repeat(deadline))
                       if seconds is not None]
            played = [seconds for seconds in results if not math.isnan(seconds)]
            failed |= len(played) < len(results)
            print(f"pass {number}: {len(results)} of {len(cases)} cases in {time.monotonic() - start:.0f} s, "
                  f"{sum(played) / 3600:.1f} hours of game time, {len(results) - len(played)} failed", flush=True)
            if minutes is None or time.monotonic() > deadline:
                sys.exit(failed)


main()
