#!/usr/bin/env bash
# Takes every picture in docs/screenshots again.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing "${game_packages[@]}" imagemagick xvfb xauth xdotool
build "$root/build"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

game=("$root/build/hardwood" --quality high --size 1280x720 --data-dir "$scratch" --screenshot "$scratch/picture.png")

keep() {
    convert "$scratch/picture.png" -strip -quality 86 -sampling-factor 1x1 "$root/docs/screenshots/$1.jpg"
}

# take NAME SEED SECONDS [ARGUMENT...]
take() {
    "${game[@]}" "${@:4}" --seed "$2" --seconds "$3" --headless
    keep "$1"
}

# visit NAME KEY... presses keys in the menu, on a display of its own, and keeps the last picture.
visit() {
    SDL_AUDIODRIVER=dummy xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24 -nolisten tcp" bash -c '
        "${@:2}" --seed 1 &
        xdotool search --sync --name Hardwood windowfocus sleep 6 key --delay 2500 $1 sleep 6
        kill $! && wait $!' visit "${*:2}" "${game[@]}"
    keep "$1"
}

take menu 1 2
take arcade 3 22.3 shootout --seats hard,normal,hard
take contest 3 16.3 shootout --game contest --seats hard,normal
take horse 3 12.6 shootout --game horse --seats hard,normal,easy
take classic 1 1 shootout --game classic
take practice 3 62 shootout --game practice --seats normal
take match 2 9.4 squash --seats hard,hard
take open 3 22.3 squash --game open --seats hard,normal 2 6
take versus 3 24 pong 4 3 --seats hard,hard,normal,normal --set pong.power_ups=true
take wall 3 22 pong --game wall --seats hard
take tunnel 3 5.6 pong --game tunnel --seats hard,hard
take dunk 2 12.7 caveman --seats hard,hard,hard,hard
take volcano 2 12.9 caveman --seats normal,normal,normal,normal
take ice 3 19.1 caveman --seats hard,hard,hard,hard --set caveman.court=ice
take tar 3 9.5 caveman --seats hard,hard,hard,hard --set caveman.court=tar
visit players Down Down Down Down Down Return space n KP_Insert
