#!/usr/bin/env bash
# browser.sh [NAME...] builds the site and tries it in headless Chromium, on a network of its own. With names, it runs
# only the checks in browser_checks/ whose names hold one of them.
source "$(dirname "$0")/common.sh"

install_missing chromium chromium-driver python3-selenium python3-pil iproute2
unpack_missing nats-server nats-server
play_on_linux
site=$("$root/cmake/browser.sh")
unshare --map-root-user --net sh -c 'ip link set lo up && /usr/bin/python3 -B "$@"' - \
    "$root/tests/systems/browser.py" "$site" "$root/build/hardwood" "$@"
