#!/usr/bin/env bash
# Builds the site and tries it in headless Chromium, on a network of its own.
source "$(dirname "$0")/common.sh"

install_missing chromium chromium-driver python3-selenium imagemagick iproute2
play_on_linux
site=$("$root/cmake/browser.sh")
unshare --map-root-user --net sh -c 'ip link set lo up && /usr/bin/python3 "$@"' - "$root/tests/systems/browser.py" "$site"
for picture in menu "${modes[@]}"; do
    check "$picture is drawn" is_a_picture "$picture.png"
done
