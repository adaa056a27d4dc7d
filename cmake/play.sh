#!/usr/bin/env bash
# Installs what is missing, builds the game and starts it with these arguments.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

build_game
exec "$root/build/hardwood" "$@"
