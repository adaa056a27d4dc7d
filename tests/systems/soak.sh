#!/usr/bin/env bash
# Plays each mode's games in turn for ten hours of game time under the sanitizers, and fails on a fault or on a match
# that does not end. Then it plays for ten minutes in a window, and prints the memory in use each minute.
# HOURS and MINUTES shorten the two parts.
source "$(dirname "$0")/common.sh"

install_missing "${game_packages[@]}" "${test_packages[@]}" libclang-rt-dev
build "$root/build"
cmake -S "$root" --preset sanitize -G Ninja --log-level=WARNING >&2
cmake --build "$root/build-sanitize" --target hardwood >&2
ticks_wanted=$((${HOURS:-10} * 3600 * 120))

# soak MODE ARGUMENTS... takes each set of arguments in turn. Those with no --seconds must finish within an hour.
soak() {
    local mode=$1 ticks=0 seed=0 end
    local -a line_ups=("${@:2}") words
    while ((ticks < ticks_wanted)); do
        read -ra words <<<"${line_ups[seed++ % ${#line_ups[@]}]}"
        end=$("$root/build-sanitize/hardwood" "$mode" --seconds 3600 "${words[@]}" --seed $seed --headless --data-dir none \
            --events - | tail -n 1)
        [[ $end == *'"finished":true'* || ${words[*]} == *--seconds* ]] || check "$mode ${words[*]} --seed $seed ends" false
        [[ $end =~ \"ticks\":([0-9]+) ]]
        ticks=$((ticks + BASH_REMATCH[1]))
    done
    echo "ok: $mode, $seed matches"
}

soak shootout '--seats hard,normal,easy,novice' '--game contest --seats normal,human' '--game horse --seats hard,easy,human' \
    '--game classic --seats normal,novice' '--game practice --seats normal --seconds 200' &
shootout=$!
soak squash '--seats hard,normal' '--seats easy,novice,human --set squash.lets=true' \
    '--seats hard,hard --set squash.scoring=traditional --set squash.ball=double_yellow' \
    '3 8 --seats hard,easy,novice --set squash.seconds=300 --set squash.walls=5'
wait $shootout
soak pong '--seats hard,normal' '4 5 --seats hard,normal,easy,novice --set pong.power_ups=true' '--game wall --seats hard' \
    '--game tunnel --seats hard,normal' &
pong=$!
soak caveman '--seats hard,hard,hard,hard --set caveman.court=any' '--seats human,normal,easy,novice --set caveman.court=any' \
    '--game ladder --seats normal,normal --set caveman.rung=5'
wait $pong

# shellcheck disable=SC2016 # the inner shell expands them
SDL_AUDIODRIVER=dummy xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -nolisten tcp' bash -euc '
    "$0" caveman --seats hard,hard,hard,hard --set caveman.quarter_seconds=300 --quality low --size 640x360 --data-dir data &
    for ((minute = 1; minute <= $1; minute++)); do
        sleep 60
        echo "minute $minute: $(grep VmRSS /proc/$!/status)"
    done
    kill $! && wait $!' "$root/build/hardwood" "${MINUTES:-10}"
