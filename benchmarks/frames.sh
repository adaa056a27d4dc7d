#!/usr/bin/env bash
# Prints the frame times of each mode and venue as ratios to a bare scene, with peak memory and the time to the menu.
# --help says how to shorten it.
set -euo pipefail
source "$(dirname "$0")/../cmake/packages.sh"

install_missing xvfb xauth
build_game
build_baselines
exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset -nolisten tcp' \
    python3 -B "$root/benchmarks/frames.py" "$root/build/hardwood" "$root/build-baselines" "$@"
