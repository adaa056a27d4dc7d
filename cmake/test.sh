#!/usr/bin/env bash
# Installs what is missing, builds the tests and runs them. Arguments go to CTest, such as -R physics.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing "${game_packages[@]}" "${test_packages[@]}"
unpack_missing nats-server nats-server
build "$root/build-test" --preset test
exec ctest --test-dir "$root/build-test" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
