# What the checks of the three packages share. They source this file, and work in build-checks/NAME.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../../cmake/packages.sh"

scratch=$root/build-checks/$(basename "$0" .sh)
rm -rf "$scratch"
mkdir -p "$scratch"
cd "$scratch"

# check WHAT COMMAND...
check() {
    if "${@:2}"; then
        echo "ok: $1"
    else
        echo "FAILED: $1" >&2
        exit 1
    fi
}

# Writes MODE.jsonl, the events of one match of each mode on Linux.
modes=(shootout squash pong caveman)
match=(--seats 'hard,normal' --seed 7 --seconds 60 --headless --events -)
play_on_linux() {
    build_game
    for mode in "${modes[@]}"; do
        "$root/build/hardwood" "$mode" "${match[@]}" --data-dir none >"$mode.jsonl"
    done
}

# A blank or broken picture has few colours.
is_a_picture() {
    [ "$(identify -format %k "$1")" -gt 2000 ]
}
