#!/usr/bin/env bash
# Cross-builds build-windows/hardwood-windows.zip.
set -euo pipefail
source "$(dirname "$0")/sources.sh"

install_missing g++-mingw-w64-x86-64-win32 zip
fetch_sources
folder=$root/build-windows
build "$folder" --toolchain "$root/cmake/windows/toolchain.cmake" "${from_source[@]}"

cd "$folder"
rm -rf Hardwood hardwood-windows.zip
gather_licences Hardwood
x86_64-w64-mingw32-strip -o Hardwood/hardwood.exe hardwood.exe
zip -qr hardwood-windows.zip Hardwood
echo "$folder/hardwood-windows.zip"
