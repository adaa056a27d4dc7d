#!/usr/bin/env bash
# Prints the table of balance targets, a game to each core. Arguments pick the number of matches and the measures, such
# as 50 levels seats. It fails if any target is missed.
set -euo pipefail
source "$(dirname "$0")/../cmake/packages.sh"

targets=balance build_tests test
printf '%s\n' caveman squash/match squash/doubles shootout pong/versus pong/teams pong/tunnel |
    xargs -n 1 -P "$(nproc)" "$root/build-test/tests/balance" "$@" | sort --stable --key 1,1
