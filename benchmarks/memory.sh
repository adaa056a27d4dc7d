#!/usr/bin/env bash
# memory.sh [MINUTES] plays and records caveman in a window for that long, 10 unless given, and prints the memory in use
# each minute.
source "$(dirname "$0")/../tests/systems/common.sh"

[[ ${1:-10} =~ ^([1-9]|1[0-9]|20)$ ]] || check "MINUTES is from 1 to 20" false
install_missing xvfb xauth
build_game
# shellcheck disable=SC2016 # the inner shell expands them
SDL_AUDIODRIVER=dummy xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -nolisten tcp' bash -euc '
    "$0" caveman --seats hard,hard,hard,hard --set caveman.quarter_seconds=300 --quality low --size 640x360 --data-dir data &
    for ((minute = 1; minute <= $1; minute++)); do
        sleep 60
        awk "/^VmRSS/ { printf \"minute $minute: %.1f MiB\n\", \$2 / 1024 }" /proc/$!/status
    done
    kill $! && wait $!' "$root/build/hardwood" "${1:-10}"
