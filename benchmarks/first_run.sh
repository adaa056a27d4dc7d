#!/usr/bin/env bash
# first_run.sh [CTEST-OPTION...] times cmake/play.sh and then cmake/test.sh on a fresh clone of the last commit, as an
# ordinary user. The packages are installed beforehand, so their download is not counted.
set -euo pipefail
source "$(dirname "$0")/../cmake/packages.sh"

install_missing git "${game_packages[@]}" "${test_packages[@]}"
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
git clone -q "file://$root" "$home/hardwood"
cd "$home/hardwood"
as_user=(env -i HOME="$home" PATH=/usr/local/bin:/usr/bin:/bin SDL_AUDIODRIVER=dummy)
if [ "$(id -u)" = 0 ]; then
    chown -R 65534:65534 "$home"
    as_user+=(setpriv --reuid 65534 --regid 65534 --clear-groups)
fi

# timed WHAT COMMAND... shows what it printed only if it fails.
timed() {
    local TIMEFORMAT="$1: %0R s, with %0U s of the processor in programs and %0S s in the system"
    time "${as_user[@]}" "${@:2}" >"$home/log" 2>&1 || {
        grep -v -e '^\[[0-9]' -e '^ *Start ' -e ' Passed ' "$home/log"
        exit 1
    }
}

timed "cmake/play.sh to the menu" xvfb-run --auto-servernum cmake/play.sh --seconds 0.1
timed cmake/test.sh cmake/test.sh "$@"
grep 'tests passed' "$home/log"
