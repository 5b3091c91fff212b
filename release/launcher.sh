#!/bin/sh
# Opens the host's page with phones allowed. If that fails, the window stays open to say why.
folder=$(cd "$(dirname "$0")" && pwd)

# A Linux file manager gives a script no window of its own.
if [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ -z "${PARLOR_HAS_WINDOW:-}" ]; then
    export PARLOR_HAS_WINDOW=1
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            # Xfce splits a lone argument at its spaces, and leaves two as they are.
            exec "${terminal% *}" "${terminal#* }" /bin/sh "$folder/$(basename "$0")" "$@"
        fi
    done
fi

if [ -f "$folder/parlor" ]; then
    echo "Keep this window open while you play."
    "$folder/parlor" serve --lan --open "$@"
    status=$?
    # 130 is Ctrl-C, the usual way to stop.
    case $status in 0 | 130) exit 0 ;; esac
    echo
    echo "Parlor has stopped, for the reason above. If it is already running in another window, use that one."
else
    status=1
    echo "The program is not beside this file. Unpack the whole download, and keep its files together."
fi
printf "Press Return to close this window. "
read -r _
exit "$status"
