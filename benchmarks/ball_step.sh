#!/usr/bin/env bash
# Times a ball's step in the game and in Bullet, turn about, three times.
set -euo pipefail
source "$(dirname "$0")/../cmake/packages.sh"

build_game
build_baselines
for _ in 1 2 3; do
    "$root/build/hardwood" bench --headless
    "$root/build-baselines/bullet_court"
done | python3 -c '
import json, sys
runs = map(json.loads, sys.stdin)
for game, bullet in zip(runs, runs):
    ours, theirs = game["ball_step_ns"], bullet["ball_step_ns"]
    print("a step takes %.0f ns, and in Bullet %.0f ns, which is %.0f times as long; Bullet lost %d balls; "
          "a rollback takes %.2f ms" % (ours, theirs, theirs / ours, bullet["escaped"], game["rollback_24_ticks_ms"]))'
