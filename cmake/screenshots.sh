#!/usr/bin/env bash
# Takes the menus' pictures in assets/cards again, and then those in docs/screenshots. `screenshots.sh cards` takes only
# the first, and any further arguments pick games, such as squash or horse.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

install_missing "${game_packages[@]}" "${test_packages[@]}" imagemagick
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

[ -d "$root/build-test" ] || cmake -S "$root" --preset test --log-level=WARNING
cmake --build "$root/build-test" --target cards
(cd "$scratch" && SDL_AUDIODRIVER=dummy "$root/build-test/tests/cards" "${@:2}")
mogrify -path "$root/assets/cards" -resize 320x180 -modulate 104,112 +dither -colors 255 -strip \
    -define png:format=png8 "$scratch"/*.png
[ "${1:-}" != cards ] || exit 0

build "$root/build"
game=("$root/build/hardwood" --quality high --size 1280x720 --data-dir "$scratch" --screenshot "$scratch/picture.png"
    --set game.instant_replays=false --set menu.offers_drill=false)

keep() {
    convert "$scratch/picture.png" -strip -quality 86 -sampling-factor 1x1 "$root/docs/screenshots/$1.jpg"
}

# take NAME SEED SECONDS [ARGUMENT...]
take() {
    "${game[@]}" "${@:4}" --seed "$2" --seconds "$3" --headless
    keep "$1"
}

# visit NAME KEY... presses keys in the menu, on a display and a network of its own, and keeps the last picture.
# It runs in real time, so it draws at `low`.
visit() {
    # shellcheck disable=SC2016 # the inner shell expands them
    SDL_AUDIODRIVER=dummy unshare --map-root-user --net \
        xvfb-run --auto-servernum --server-args="-screen 0 1280x720x24 -nolisten tcp" bash -c '
        ip link set lo up
        "${@:2}" --seed 1 --quality low &
        game=$!
        xdotool search --sync --name Hardwood windowfocus sleep 4
        for key in $1; do
            case $key in
            guest=*) "$2" join 127.0.0.1 --headless --set "player0.name=${key#*=}" 2>/dev/null & ;;
            *) xdotool key "$key" ;;
            esac
            sleep 2
        done
        sleep 3 && kill $game && wait' visit "${*:2}" "${game[@]}"
    keep "$1"
}

# film SEED FROM [ARGUMENT...] adds two seconds to the animation.
film() {
    for hundredths in $(seq $(($2 * 100)) 8 $(($2 * 100 + 199))); do
        "$root/build/hardwood" "${@:3}" --seed "$1" --seconds "${hundredths}e-2" --headless --quality medium --size 640x360 \
            --data-dir "$scratch" --screenshot "$scratch/frame$((1000 + ++frames)).png"
    done
}

take menu 1 2
take arcade 3 22.3 shootout --seats hard,normal,hard
take contest 3 16.3 shootout --game contest --seats hard,normal --set shootout.venue=rooftop
take horse 3 12.6 shootout --game horse --seats hard,normal,easy --set shootout.venue=island
take classic 1 1 shootout --game classic
take practice 3 62 shootout --game practice --seats normal
take match 2 9.4 squash --seats hard,hard --set squash.venue=glass
take open 3 22.3 squash --game open --seats hard,normal 2 6
take versus 3 24 pong 4 3 --seats hard,hard,normal,normal --set pong.power_ups=true
take wall 3 22 pong --game wall --seats hard
take tunnel 3 5.6 pong --game tunnel --seats hard,hard
take dunk 2 12.7 caveman --seats hard,hard,hard,hard
take volcano 2 12.9 caveman --seats normal,normal,normal,normal
take ice 3 19.1 caveman --seats hard,hard,hard,hard --set caveman.court=ice
take tar 3 9.5 caveman --seats hard,hard,hard,hard --set caveman.court=tar
take replay 2 12.72 replay "$root/tests/app/saved/replays/caveman-1.hwr"
visit lobby Up Up Up Return Return guest=Visitor
visit players Up Up Up Right Return u KP_Home slash
visit cup Up Up Up Up Return slash u Return space
visit tour Up Up Up Up Right Return

for language in de ru ja; do
    take languages 1 2 --size 800x450 --set game.language=$language
    mv "$scratch/picture.png" "$scratch/menu-$language.png"
done
convert "$scratch"/menu-{de,ru,ja}.png +append -resize 1800 "$scratch/picture.png"
keep languages

frames=0
film 3 21 shootout --seats hard,normal,hard
film 2 8 squash --seats hard,hard
film 3 23 pong 4 3 --seats hard,hard,normal,normal --set pong.power_ups=true
film 2 11 caveman --seats hard,hard,hard,hard
convert -delay 8 "$scratch"/frame*.png -resize 512 +dither -fuzz 3% -layers Optimize "$root/docs/screenshots/modes.gif"
