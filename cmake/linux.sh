#!/usr/bin/env bash
# Builds the .deb and the .tar.gz in build/.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing "${game_packages[@]}" dpkg-dev file
build "$root/build"
cd "$root/build"
cpack
