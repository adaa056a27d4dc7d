#!/usr/bin/env bash
# Plays through home routers, with the real relay and the real miniupnpd, and last of all one match among Linux, Wine and
# Chromium. Router a has UPnP, and router b has none.
source "$(dirname "$0")/lab.sh"

install_missing wine wine64 unzip tcpdump chromium chromium-driver python3-selenium
site=$("$root/cmake/browser.sh")
unzip -q "$("$root/cmake/windows.sh")"
export WINEPREFIX=$scratch/wine WINEDLLOVERRIDES='mscoree,mshtml=' WINEDEBUG=-all LC_ALL=C.UTF-8
windows=(wine Hardwood/hardwood.exe)

lab up
lab upnp a
start_relay --site "$site"
lab run b wineboot --init 2>wineboot.log
short=(host pong --headless --seats 'hard,remote' --seconds 2 --internet)

port_is_open() {
    [[ $(lab run router-a nft list ruleset) == *'dport 27420'* ]]
}

port_is_closed() {
    ! port_is_open
}

# joins NODE PATH ARGUMENT... plays the short match.
joins() {
    lab run "$1" "${game[@]}" join "${@:3}" --headless --seats hard --events guest.jsonl --stats guest.json
    wait $host && cmp host.jsonl guest.jsonl && [ "$(field path guest.json)" = "$2" ]
}

# is_told WORDS NODE ARGUMENT...
is_told() {
    ! lab run "$2" "${game[@]}" join "${@:3}" --headless 2>guest.log && grep -q "$1" guest.log
}

start_host a "${game[@]}" host pong --headless --seats hard,remote --seconds 2
check "the router is not asked unless the host says so" port_is_closed
check "with no way in, the guest is told what to try" is_told 'set a relay' b "$(cat code)"
check "a guest in the same home takes the local path" joins a local "$(cat code)"

start_host a "${game[@]}" "${short[@]}" --set online.relay=$relay
check "UPnP opens the port" port_is_open
check "an outsider with no code is refused" is_told "only the host's own network" b 11.99.0.11
check "a guest with the code comes in directly" joins b ipv4 "$(cat code)"
check "the port is given back" port_is_closed

start_host a "${game[@]}" "${short[@]}" --password sesame
check "so does one with the address and the password" joins b ipv4 11.99.0.11 --password sesame

start_host b "${game[@]}" "${short[@]}" --set online.relay=$relay
check "a host with no UPnP is told so" grep -q 'No router would open the port' host.log
check "and its guest finds the relay" joins a relay "$(cat code)"

start_host net "${game[@]}" host pong --headless --seats hard,remote --seconds 2 --bind fd99::1
check "a code with only an IPv6 address works" joins b local "$(cat code)"

lab run b wineserver --kill || true
start_host a "${windows[@]}" "${short[@]}"
check "Windows hosts through UPnP" joins b ipv4 "$(cat code)"
check "and gives the port back" port_is_closed
lab run a wineserver --kill || true

lab delay a 10
lab delay b 10
lab loss b 1
lab run net tcpdump -i internet -U -Z root -w traffic.pcap 2>tcpdump.log &
start_host a "${game[@]}" host caveman --headless --seats hard,remote,remote --seconds 30 --internet \
    --set online.relay=$relay --set player0.name=Linuxplayer --record host.hwr
lab run b "${windows[@]}" join "$(cat code)" --headless --events wine.jsonl --stats wine.json --set player0.name=Wineplayer &
wine=$!
lab run b /usr/bin/python3 -B "$root/tests/systems/browser_guest.py" "http://$relay:8223/?events&quality=low#join=$(cat code)" \
    >chromium.jsonl
wait $host $wine
check "Linux, Wine and Chromium write the same log" eval 'cmp host.jsonl wine.jsonl && cmp host.jsonl chromium.jsonl'
check "it is of the whole match" grep -q '"ticks":3600' host.jsonl
check "Wine came in directly" test "$(field path wine.json)" = ipv4
check "the names are in the replay, and the relay's traffic is in the capture" eval 'grep -aq Wineplayer host.hwr && grep -aq "PUB hw" traffic.pcap'
check "no name or code is in the capture" test "$(grep -ac -e Linuxplayer -e Wineplayer -e "$(cut -c5-15 code)" traffic.pcap)" = 0
cat host.json wine.json
