#!/usr/bin/env bash
# Runs the launcher with a Windows Python under Wine, on Debian 12. With no arguments it runs the tests.
#
#     bash packaging/wine/run.sh [launcher arguments]
#
# It needs micromamba, which fetches that Python. Everything it makes is under build/wine.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
project=$(cd "$here/../.." && pwd)
work=$project/build/wine
work_in_wine="Z:${work//\//\\}"
windows=$work/prefix/drive_c/windows

install_tools() {
    local packages=(wine wine64 gcc-mingw-w64-x86-64-win32 xvfb xauth rsync fonts-dejavu-core)
    dpkg --status "${packages[@]}" &> /dev/null && return
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install --yes --no-install-recommends "${packages[@]}"
}

make_windows() {
    # Later Pythons call CopyFile2, which Wine 8 lacks.
    micromamba create --yes --quiet --prefix "$work/python" --platform win-64 --channel conda-forge python=3.11
    wineboot --init
    wine winecfg -v win10
    for library in icuuc mscms bcryptprimitives; do
        rm -f "$windows/system32/$library.dll"
        x86_64-w64-mingw32-gcc -shared "$here/$library.c" -o "$windows/system32/$library.dll" -ladvapi32
    done
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$windows/Fonts"
    touch "$work/ready"
}

fetch_wheels() {
    cmp --silent "$project/packaging/constraints.txt" "$work/wheels/constraints.txt" && return
    # pip picks dependencies for the system that it runs on, so those that only Windows has are named.
    python3 -m pip download --quiet --dest "$work/wheels" --only-binary=:all: --platform win_amd64 \
        --python-version 3.11 --requirement "$project/packaging/constraints.txt" pefile pywin32-ctypes
    cp "$project/packaging/constraints.txt" "$work/wheels"
}

# The launcher's .venv belongs to one system, so Windows gets a copy of the checkout.
copy_project() {
    rsync --archive --delete --exclude={/.git,/.venv,'/.*_cache',/build,/dist,'/*.egg-info',__pycache__} "$project/" "$work/project"
    ln -sfn "$project/../shared" "$work/shared"
}

install_tools
if [[ -z ${INSIDE_XVFB:-} ]]; then
    INSIDE_XVFB=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1440x900x24" bash "$0" "$@"
fi

mkdir -p "$work"
export LANG=C.UTF-8 WINEPREFIX=$work/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"
[[ -e $work/ready ]] || make_windows
fetch_wheels
copy_project

WINEDLLOVERRIDES+=";mscms=n;ucrtbase=n,b"
export WINEPATH="$work_in_wine\\python;$work_in_wine\\python\\Library\\bin"
export PIP_NO_INDEX=1 PIP_FIND_LINKS="$work_in_wine\\wheels" PIP_CONFIG_FILE=nul
export CREW_BUILDER_HOME="$work_in_wine\\home"
cd "$work/project"
# Python under Wine starts only when its standard streams are pipes or the null device.
wine ../python/python.exe packaging/launch.py "${@:-test}" < /dev/null 2>&1 | cat
