# What online.sh and benchmarks/internet.sh share: two homes behind two routers, with no link to any real network, and
# the relay between them. They source this file, and need root.
# shellcheck shell=bash disable=SC2034
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

install_missing iproute2 nftables
unpack_missing nats-server nats-server
unpack_missing miniupnpd miniupnpd-nftables
unpack_missing wirefilter vde-switch vde-wirefilter
build_game

export NAT_LAB=hardwood$$ NAT_LAB_TOOLS=$root/build-tools
relay=11.99.0.1
game=("$root/build/hardwood" --data-dir none)

lab() {
    "$root/tests/systems/nat-lab.sh" "$@"
}
trap 'lab down' EXIT

# wait_for COMMAND... gives it two minutes to succeed.
wait_for() {
    for _ in {1..600}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    check "waited for: $*" false
}

# start_relay OPTION...
start_relay() {
    lab run net "$root/cmake/relay.sh" "$@" 2>relay.log &
    wait_for grep -q 'Server is ready' relay.log
}

# start_host NODE COMMAND... leaves its process in `host`, and its invitation in the file `code`.
start_host() {
    rm -f code
    "$root/tests/systems/nat-lab.sh" run "$@" --invite code --events host.jsonl --stats host.json 2>host.log &
    host=$!
    wait_for test -s code
}

# field NAME FILE prints one of the figures that --stats wrote.
field() {
    python3 -c 'import json, sys; print(json.load(open(sys.argv[2]))[sys.argv[1]])' "$@"
}
