# The Debian and Ubuntu packages that Hardwood needs, and how to get them. The other scripts source this file.
# shellcheck shell=bash disable=SC2034

game_packages=(gcc libc6-dev cmake ninja-build pkg-config python3 python3-glad gettext libharfbuzz-bin fonts-inter
    fonts-noto-cjk libsdl2-dev libsdl2-mixer-dev libcglm-dev libstb-dev libcjson-dev libsodium-dev libuv1-dev
    libminiupnpc-dev libgl1 libegl1 libgl1-mesa-dri)

test_packages=(libcmocka-dev xvfb xauth xdotool x11-xkb-utils locales glslang-tools)

baseline_packages=(g++ libbullet-dev libgl-dev)

# With no apt this does nothing, and CMake names whatever is missing.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing with apt-get: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get -qq update >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends install "${missing[@]}" \
        >&2 </dev/null
}

# unpack_missing PROGRAM PACKAGE... is for servers, whose daemons would start if they were installed. Unless the program
# is on the path, it unpacks the packages, and whatever they need, in build-tools. That needs no root.
unpack_missing() {
    local tools=$root/build-tools
    export PATH=$PATH:/usr/sbin:$tools/usr/sbin:$tools/usr/bin
    ! command -v "$1" >/dev/null || return 0
    echo "Unpacking in $tools: ${*:2}" >&2
    mkdir -p "$tools/debs"
    [ "$(id -u)" != 0 ] || apt-get -qq update >&2 </dev/null
    apt-get --simulate --no-install-recommends install "${@:2}" | awk '/^Inst/ { print $2 }' |
        (cd "$tools/debs" && xargs -r apt-get -qq -o APT::Sandbox::User="$(id -un)" download >&2)
    find "$tools/debs" -name '*.deb' -exec dpkg-deb --extract {} "$tools" ';' -delete
}

# build FOLDER [CMAKE-OPTION...] configures and builds, and writes only to standard error. It makes all, or those named
# in `targets`, of the game or of `project`. A folder that plain CMake has already set up keeps its generator.
build() {
    local folder=$1
    shift
    CMAKE_GENERATOR=Ninja cmake -S "${project:-$root}" -B "$folder" --log-level=WARNING "$@" >&2
    # shellcheck disable=SC2086 # there may be several
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target ${targets:-all} >&2
}

build_game() {
    install_missing "${game_packages[@]}"
    build "$root/build"
}

# build_tests test|sanitize
build_tests() {
    install_missing "${game_packages[@]}" "${test_packages[@]}"
    build "$root/build-$1" --preset "$1"
}

# The programs that the benchmarks compare the game with.
build_baselines() {
    install_missing "${game_packages[@]}" "${baseline_packages[@]}"
    project=$root/benchmarks/baselines build "$root/build-baselines"
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
