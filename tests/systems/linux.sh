#!/usr/bin/env bash
# Builds the packages from a clone of the last commit, deletes the clone, and plays each from an empty folder as an
# ordinary user. It installs nothing.
source "$(dirname "$0")/common.sh"

install_missing git appstream desktop-file-utils man-db imagemagick
git clone -q "file://$root" clone
clone/cmake/linux.sh
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
cmake --install clone/build --prefix "$place/installed" >/dev/null
mv clone/build/*.{deb,tar.gz} .
rm -rf clone

mkdir "$place/tar"
tar -xzf ./*.tar.gz --strip-components=1 -C "$place/tar"
dpkg-deb --extract ./*.deb "$place/deb"
check "apt can meet the dependencies" apt-get -qq --simulate install "$PWD"/*.deb
for library in libsdl2-2 libsdl2-mixer libsodium libuv1 libminiupnpc libcjson libstb libgl1; do
    check "it depends on $library" grep -q $library <(dpkg-deb --field ./*.deb Depends)
done

share=$place/deb/usr/share
check "the desktop entry is valid" desktop-file-validate "$share"/applications/*.desktop
check "the AppStream data has no errors" test -z "$(appstreamcli validate --no-net "$share"/metainfo/*.xml | grep '^E:')"
check "the man page is clean" test -z "$(man --warnings -l "$share/man/man6/hardwood.6.gz" 2>&1 >/dev/null)"
check "there is an icon" cmp "$root/assets/icon/hardwood.png" "$share/icons/hicolor/256x256/apps/hardwood.png"
check "the font's licence is there" grep -q OFL "$share/doc/hardwood/font-licence"

as_user=()
[ "$(id -u)" != 0 ] || as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
chmod 755 "$place"
for prefix in installed tar deb/usr; do
    home=$place/home-${prefix%/*}
    mkdir -m 777 "$home"
    (cd "$home" && "${as_user[@]}" env -i HOME="$home" SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy \
        "$place/$prefix/bin/hardwood" caveman --seconds 2 --size 640x360 --quality low --screenshot picture.png)
    check "$prefix draws" is_a_picture "$home/picture.png"
    check "$prefix saves in the user's home" test -s "$home/.local/share/hardwood/replays/000001-caveman-match.hwr"
done
