#!/usr/bin/env python3
"""cup.py HARDWOOD [CUPS] plays five-round Party Cups among equal computer players, and prints how they went."""
import json
import statistics
import subprocess
import sys
import tempfile

ROUNDS = 5

# By the number of players: the final's points for first place, less those for last. A level total goes to the player
# who did better in the final, so a gap of just this much can still be closed.
FINAL_SWING = {2: 6, 3: 8, 4: 8}

# Characters differ, so every seat has the same ones.
EQUALS = [f"--set=player{seat}.{choice}" for seat in range(4) for choice in ("character=ace", "caveman=grug")]


def play(program, players, seed, folder):
    """Returns the champion, the totals before the final, and the seconds of game time."""
    log = subprocess.run([program, "cup", "--rounds", str(ROUNDS), "--seats", ",".join(["normal"] * players),
                          "--seed", str(seed), "--headless", "--events", "-", "--data-dir", folder, *EQUALS],
                         check=True, capture_output=True, text=True).stdout.splitlines()
    standings = [json.loads(line) for line in log if '"event":"standings"' in line]
    return json.loads(log[-1])["seat"], standings[-2]["points"], sum(line["t"] for line in standings)


def report(players, cups):
    def share(count):
        return f"{100 * count / len(cups):.0f}%"

    wins = [share(sum(champion == seat for champion, _, _ in cups)) for seat in range(players)]
    is_open = sum(max(totals) - sorted(totals)[-2] <= FINAL_SWING[players] for _, totals, _ in cups)
    overtaken = sum(totals[champion] < max(totals) for champion, totals, _ in cups)
    minutes = [seconds / 60 for _, _, seconds in cups]
    print(f"| {players} | {', '.join(wins)} | {share(is_open)} | {share(overtaken)} |",
          f"{statistics.mean(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f}) |", flush=True)


def main():
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    count = int(sys.argv[2]) if len(sys.argv) == 3 else 200
    print("| Players | Cups won, by seat | The final could change the champion | It did | Minutes of play |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for players in FINAL_SWING:
            report(players, [play(sys.argv[1], players, seed, folder) for seed in range(1, count + 1)])


main()
