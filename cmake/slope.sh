#!/usr/bin/env bash
# Prints how hard each event and stop of the Tour is. Arguments pick the number of runs and the events, such as 20 pong.
# It fails if any target is missed.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing "${game_packages[@]}" "${test_packages[@]}"
build "$root/build-test" --preset test
exec "$root/build-test/tests/slope" "$@"
