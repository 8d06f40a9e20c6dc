#!/bin/sh
# Adds the app in this folder to your desktop's menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/crew-builder.svg" "$data/icons/hicolor/scalable/apps/"
# A desktop entry escapes a quoted argument once as an argument and once as a string.
program=$(printf '%s' "$here/crew-builder" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/crew-builder.desktop"
    printf 'Exec="%s" %%F\n' "$program"
} >"$data/applications/crew-builder.desktop"
echo "Crew Builder is in your menu."
