#!/usr/bin/env bash
# Builds the Windows zip and tries it under Wine, on a display and a network of its own.
source "$(dirname "$0")/common.sh"

install_missing wine wine64 xvfb xauth xdotool imagemagick unzip iproute2 locales
play_on_linux
unzip -q "$("$root/cmake/windows.sh")"
exe=Hardwood/hardwood.exe

check "it needs only Windows' own libraries" test -z "$(x86_64-w64-mingw32-objdump -p $exe | sed -n 's/.*DLL Name: //p' |
    grep -viE '^(kernel|user|gdi|advapi|shell|ole|oleaut|imm|ws2_)32|^(msvcrt|winmm|version|setupapi|iphlpapi|userenv|psapi)\.')"
check "it is DPI-aware" grep -q PerMonitorV2 $exe
check "it has its icon" python3 -c 'import sys; sys.exit(open(sys.argv[1], "rb").read() not in open(sys.argv[2], "rb").read())' \
    <(tail -c +23 "$root/assets/icon/hardwood.ico") $exe

under_wine() {
    ip link set lo up
    trap 'jobs -p | xargs -r kill; wineserver --kill' EXIT
    wineboot --init 2>wineboot.log
    check "--help is printed" grep -q 'Exit status' <(wine $exe --help)
    check "wrong usage exits 2" test "$(wine $exe tennis 2>/dev/null || echo $?)" = 2
    for mode in "${modes[@]}"; do
        check "$mode has the events and hash that it has on Linux" cmp "$mode.jsonl" <(wine $exe "$mode" "${match[@]}")
    done

    local folder='Żółć 語'
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw wine $exe --data-dir "$folder" --size 960x540 --quality low \
        --seconds 25 --events keys.jsonl --screenshot "$folder/picture.png" 2>keys.log &
    timeout 60 sh -c 'until xdotool search --onlyvisible --name "^Hardwood$" windowfocus 2>/dev/null; do sleep 1; done'
    for key in Return Return space space space space F11; do # the last changes a setting
        xdotool sleep 3 keydown $key sleep 0.5 keyup $key
    done
    wait $!
    check "real keys start a match and shoot" grep -q '"shot","seat":0' keys.jsonl
    check "it draws" is_a_picture "$folder/picture.png"
    check "it sounds" test "$(tr -d '\0' <sound.raw | wc -c)" -gt 100000
    check "it saves settings in a folder with a non-ASCII name" test -s "$folder/settings.json"
    check "its replay verifies on Linux" "$root/build/hardwood" replay "$folder"/replays/*.hwr --verify

    # Wine's own desktop has title bars, and holds a program in a loop of its own during a drag, as Windows does.
    "$root/build/hardwood" host squash --headless --seats hard,remote --seconds 30 --data-dir none --invite code \
        --events host.jsonl --sample 1 2>host.log &
    local host=$! before
    until [ -s code ]; do sleep 0.2; done
    SDL_AUDIODRIVER=dummy wine explorer /desktop=drag,800x600 "$PWD/$exe" join "$(cat code)" --size 320x180 --quality low \
        --data-dir guest --events guest.jsonl --sample 1 2>guest.log &
    timeout 120 sh -c 'until grep -q "\"t\":2[,.]" host.jsonl; do sleep 0.2; done'
    xdotool mousemove 400 200 mousedown 1 sleep 0.5 mousemove 420 220 sleep 0.5 mousemove 440 240
    before=$(grep -c '"ball"' host.jsonl)
    sleep 13
    import -window root dragged.png
    check "the match goes on while its window is dragged" test "$(grep -c '"ball"' host.jsonl)" -gt $((before + 6))
    xdotool mouseup 1
    wait $host $!
    check "it plays online with Linux, to the same log" cmp host.jsonl guest.jsonl
}

export WINEPREFIX=$scratch/wine WINEDLLOVERRIDES='mscoree,mshtml=' WINEDEBUG=-all LC_ALL=C.UTF-8
unshare --map-root-user --net xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset -nolisten tcp' \
    bash -euc "$(declare -p root exe modes match; declare -f check is_a_picture under_wine); under_wine"
