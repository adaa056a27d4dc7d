#!/usr/bin/env bash
# Builds the .deb and the .tar.gz in build/.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing dpkg-dev file
build_game
cd "$root/build"
cpack
