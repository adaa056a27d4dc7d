#!/usr/bin/env bash
# browser.sh [NAME...] builds the site and tries it in headless Chromium, on a network of its own. With names, it runs
# only the checks in browser_checks/ whose names hold one of them. HARDWOOD_BROWSER=firefox tries it in that, and needs
# geckodriver on the path.
source "$(dirname "$0")/common.sh"

install_missing chromium chromium-driver python3-selenium python3-pil iproute2 xvfb xauth xdotool
display=()
if [ "${HARDWOOD_BROWSER:-}" = firefox ]; then
    install_missing firefox-esr python3-websocket
    display=(xvfb-run --auto-servernum)
fi
unpack_missing nats-server nats-server
play_on_linux
site=$("$root/cmake/browser.sh")
unshare --map-root-user --net sh -c 'ip link set lo up && "$@"' - "${display[@]}" /usr/bin/python3 -B \
    "$root/tests/systems/browser.py" "$site" "$root/build/hardwood" "$@"
