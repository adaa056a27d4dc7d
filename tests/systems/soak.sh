#!/usr/bin/env bash
# soak.sh [MINUTES] soaks and mashes every game, twist, Tour event and screen under the sanitizers. It goes through them
# all once, or round and round for that long. HARDWOOD_PRESET=test uses the ordinary build instead.
source "$(dirname "$0")/common.sh"

preset=${HARDWOOD_PRESET:-sanitize}
install_missing clang libclang-rt-dev iproute2
targets='hardwood screens.monkey screens.layout' build_tests "$preset"
export LSAN_OPTIONS=print_suppressions=0:suppressions=$root/tests/sanitize/leaks.txt
exec python3 -B "$root/tests/systems/soak.py" "$root/build-$preset" "$@"
