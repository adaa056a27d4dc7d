#!/usr/bin/env bash
# Takes every picture in docs/screenshots again.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing "${game_packages[@]}" imagemagick
build "$root/build"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# take NAME SEED SECONDS [ARGUMENT...]
take() {
    "$root/build/hardwood" "${@:4}" --seed "$2" --seconds "$3" --headless --quality high --size 1280x720 \
        --data-dir "$scratch" --screenshot "$scratch/picture.png"
    convert "$scratch/picture.png" -strip -quality 86 -sampling-factor 1x1 "$root/docs/screenshots/$1.jpg"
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
