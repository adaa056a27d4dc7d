#!/usr/bin/env bash
# Installs what is missing, builds the tests and runs them. Arguments go to CTest, such as -R physics. It leaves to
# .ci/run those that need other compilers or a network namespace.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

build_tests test
exec ctest --test-dir "$root/build-test" --parallel "$(nproc)" --output-on-failure --no-tests=error \
    --label-exclude 'compilers|namespace' "$@"
