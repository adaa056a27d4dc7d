#!/usr/bin/env bash
# Builds the packages from a clone of the last commit, deletes the clone, and plays each from an empty folder as an
# ordinary user. dpkg installs and removes the .deb under a root of its own, so the system is left as it was.
source "$(dirname "$0")/common.sh"

install_missing git appstream desktop-file-utils man-db imagemagick lintian
git clone -q "file://$root" clone
clone/cmake/linux.sh
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
cmake --install clone/build --prefix "$place/installed" >/dev/null
mv clone/build/*.{deb,tar.gz} .
rm -rf clone

mkdir "$place/tar"
tar -xzf ./*.tar.gz --strip-components=1 -C "$place/tar"
check "lintian finds no error" lintian --allow-root --fail-on error ./*.deb

# That root holds none of the dependencies, so apt is asked about them.
mkdir -p "$place/deb/var/lib/dpkg"/{info,updates}
dpkg=(env PATH="$PATH:/usr/sbin:/sbin" dpkg --root="$place/deb" --log=dpkg.log --force-depends --force-not-root)
"${dpkg[@]}" --install ./*.deb >install.log 2>&1
check "dpkg installs it" grep -q 'install ok installed' <("${dpkg[@]}" --status hardwood)
check "apt can meet the dependencies" apt-get -qq --simulate install "$PWD"/*.deb
for library in libsdl2-2 libsdl2-mixer libsodium libuv1 libminiupnpc libcjson libstb libgl1; do
    check "it depends on $library" grep -q $library <(dpkg-deb --field ./*.deb Depends)
done

share=$place/deb/usr/share
check "the desktop entry is valid" desktop-file-validate "$share"/applications/*.desktop
check "the AppStream data has no errors" test -z "$(appstreamcli validate --no-net "$share"/metainfo/*.xml | grep '^E:')"
check "the man page is clean" test -z "$(man --warnings -l "$share/man/man6/hardwood.6.gz" 2>&1 >/dev/null)"
check "there is an icon" cmp "$root/assets/icon/hardwood.png" "$share/icons/hicolor/256x256/apps/hardwood.png"
check "the AppStream data has this version" grep -q "release version=\"$(dpkg-deb --field ./*.deb Version)\"" "$share"/metainfo/*.xml
for licence in font-licence cjk-font-licence; do
    check "the $licence is there" grep -qi 'Open Font License' "$share/doc/hardwood/$licence"
done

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

"${dpkg[@]}" --purge hardwood >>install.log 2>&1
check "dpkg removes every file and folder" test "$(ls -A "$place/deb")" = var
