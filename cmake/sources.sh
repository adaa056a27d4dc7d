# What the two cross-builds share. They source this file.
# shellcheck shell=bash disable=SC2034
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

sources=$root/build-sources
libraries=(libsdl2 libsdl2-mixer cjson libsodium libuv1 miniupnpc)
from_source=(-DHARDWOOD_SOURCES="$sources" -DHARDWOOD_STB="$sources/headers/stb" -DHARDWOOD_WERROR=ON)

# Unpacks the distribution's own source packages of those libraries, through a private apt configuration that needs
# no root. The header-only libraries are copied aside, to keep this machine's other headers off the path.
fetch_sources() {
    install_missing "${game_packages[@]}" dpkg-dev
    local apt=$sources/apt package
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts"
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$apt/parts" "$apt/lists/partial" "$sources/headers"
    cp -Ru /usr/include/cglm /usr/include/stb "$sources/headers"
    for package in "${libraries[@]}"; do
        [ -d "$sources/$package" ] && continue
        for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
            [ ! -f "$list" ] || sed 's/^Types: deb$/Types: deb-src/; s/^deb /deb-src /' "$list" >"$apt/parts/${list##*/}"
        done
        apt-get "${options[@]}" update >&2
        (cd "$apt" && apt-get "${options[@]}" --download-only source "$package" >&2)
        dpkg-source --no-check --no-copy -x "$apt/${package}_"*.dsc "$sources/$package" >&2
    done
}

# gather_licences FOLDER copies those of the game, its fonts and its libraries.
gather_licences() {
    local folder=$1/licences package
    mkdir -p "$folder"
    cp "$root/LICENSE" "$folder/hardwood.txt"
    for package in fonts-inter fonts-noto-cjk libcglm-dev libstb-dev; do
        cp "/usr/share/doc/$package/copyright" "$folder/${package%-dev}.txt"
    done
    for package in "${libraries[@]}"; do
        cp "$sources/$package/debian/copyright" "$folder/$package.txt"
    done
}
