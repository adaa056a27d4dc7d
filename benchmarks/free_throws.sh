#!/usr/bin/env bash
# free_throws.sh FILE counts the measured free throws that come out in the game as they really did. docs/physics.md says
# where they are published, and what the file holds.
set -euo pipefail
source "$(dirname "$0")/../cmake/packages.sh"

if (($# != 1)); then
    echo "free_throws.sh: give the path of one CSV file; docs/physics.md describes it" >&2
    exit 2
fi
build_game
exec python3 -B "$root/benchmarks/free_throws.py" "$root/build/hardwood" "$1"
