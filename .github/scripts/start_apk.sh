#!/usr/bin/env bash
# Installs the APK on the connected device, and checks that it starts twice and unpacks once.
set -euo pipefail

package=org.numerola.game

fail() {
    echo "$1" >&2
    exit 1
}

logged() {
    adb logcat -d -s godot python.stdout python.stderr >emulator.log
    grep -Eq "$1" emulator.log
}

start() {
    adb shell am force-stop "$package"
    adb logcat -c
    adb shell monkey -p "$package" -c android.intent.category.LAUNCHER 1
    for _ in {1..60}; do
        if logged 'Python has started'; then break; fi
        sleep 5
    done
    sleep 20 # For the title screen to appear, or to fail.
    adb exec-out screencap -p >emulator.png
    logged 'Python has started' || fail "Python did not start."
    if logged 'ERROR:|Traceback'; then fail "$(cat emulator.log)"; fi
    adb shell pidof "$package" || fail "The game has ended."
}

adb install "$1"
start
logged 'Unpacking Python' || fail "The first start unpacked nothing."
start
if logged 'Unpacking Python'; then fail "The second start unpacked again."; fi
