#!/usr/bin/env bash
# Runs the self-test in a Windows or macOS build's program. Its exit status ignores errors.
set -euo pipefail

log=$(mktemp)
"$1" --headless --fixed-fps 60 --quit-after 200000 -- \
    --bot=self_test --seed=1 "--data-dir=$(mktemp -d)" 2>&1 | tee "$log"
grep -q '^self-test: finished' "$log" && ! grep -Eq 'ERROR:|^Traceback' "$log"
