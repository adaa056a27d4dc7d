#!/usr/bin/env bash
# internet.sh [relay|junk|joins]... measures online play between two homes. HARDWOOD_SECONDS shortens the matches.
source "$(dirname "$0")/../tests/systems/lab.sh"

seconds=${HARDWOOD_SECONDS:-60}
four=(host caveman --seats 'hard,remote,remote,remote' --seed 4 --seconds "$seconds")

# play_four NODE WHAT joins three guests to the host, and prints the lowest speed of the four.
play_four() {
    local guest guests=()
    for guest in 1 2 3; do
        lab run "$1" "${game[@]}" join "$(cat code)" --headless --seats hard --events $guest.jsonl --stats $guest.json &
        guests+=($!)
    done
    wait "${guests[@]}" "$host"
    for guest in 1 2 3; do cmp host.jsonl $guest.jsonl; done
    echo "$2: speed $(for name in host 1 2 3; do field speed $name.json; done | sort -n | head -n 1), path $(field path 1.json)"
}

relay() {
    lab delay a 20
    lab delay b 20
    lab loss b 1
    start_relay --no-site
    start_host a "${game[@]}" "${four[@]}" --headless --set online.relay=$relay
    play_four b "relay, 80 ms and 1% lost each way"
    local process
    for process in $(ip netns pids "$NAT_LAB-net"); do
        awk -v ticks=$((seconds * $(getconf CLK_TCK))) '$2 == "(nats-server)" {
            printf "the relay used %.1f%% of a core\n", 100 * ($14 + $15) / ticks }' "/proc/$process/stat"
    done
}

# A third of the datagrams are empty, a third are of a size that the game uses, and the rest are up to the largest.
flood='
import os, random, socket, time
out, start = socket.socket(type=socket.SOCK_DGRAM), time.monotonic()
noise = os.urandom(65507)
for sent in range(10**9):
    time.sleep(max(0, start + sent / 1000 - time.monotonic()))
    size = random.choice([0, random.choice([69, 102, random.randrange(1201)]), random.randrange(65508)])
    out.sendto((bytes([0xa1 + sent % 7]) + random.randbytes(4) + noise)[:size], ("127.0.0.1", 27420))'

junk() {
    local windowed=(env SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy "${game[@]}" "${four[@]}" --size 320x180 --quality low)
    start_host a "${windowed[@]}"
    play_four a "a windowed host"
    start_host a "${windowed[@]}"
    lab run a python3 -c "$flood" &
    play_four a "the same with 1,000 junk datagrams a second"
}

joins() {
    local failed=0 join
    lab upnp a
    lab delay b 200
    lab loss b 30
    for join in {1..32}; do
        start_host a "${game[@]}" host pong --headless --seats hard,remote --seconds 0.1 --internet
        lab run b "${game[@]}" join "$(cat code)" --headless --events "join$join.jsonl" || failed=$((failed + 1))
        grep -q start host.jsonl || kill $host
        wait $host || true
    done
    echo "32 joins at 400 ms and 30% lost each way: $failed failed"
}

(($#)) || set -- relay junk joins
for part in "$@"; do
    [[ $part =~ ^(relay|junk|joins)$ ]] || check "'$part' is relay, junk or joins" false
    lab up
    "$part"
    lab down
done
