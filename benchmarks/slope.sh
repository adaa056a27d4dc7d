#!/usr/bin/env bash
# Prints how hard each event and stop of the Tour is. Arguments pick the number of runs and the events, such as 20 pong.
# It fails if any target is missed.
set -euo pipefail
source "$(dirname "$0")/../cmake/packages.sh"

targets=slope build_tests test
exec "$root/build-test/tests/slope" "$@"
