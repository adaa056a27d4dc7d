#!/usr/bin/env bash
# Builds the static site build-browser/site.
set -euo pipefail
source "$(dirname "$0")/sources.sh"

install_missing emscripten
fetch_sources
folder=$root/build-browser
export NODE_PATH=/usr/share/nodejs # where Debian's Emscripten has its modules
build "$folder" --toolchain /usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake "${from_source[@]}"

rm -rf "$folder/site"
gather_licences "$folder/site"
cp /usr/share/doc/emscripten/copyright "$folder/site/licences/emscripten.txt"
cp -R "$folder"/{hardwood.js,hardwood.wasm,late} "$root"/cmake/browser/* "$root"/assets/icon/*.png "$folder/site"
python3 "$root/po/texts.py" page >"$folder/site/translations.js"
python3 "$root/cmake/list_site.py" "$folder/site"
echo "$folder/site"
