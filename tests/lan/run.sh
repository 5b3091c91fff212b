#!/usr/bin/env bash
# Runs the test as a laptop on a network of its own. Its namespaces have no names, and one of them
# holds every process, so the kernel removes all of it however the test ends.
set -euo pipefail
cd "$(dirname "$0")/../.."

isolate=(unshare --net --pid --mount-proc --kill-child)
((EUID == 0)) || isolate+=(--map-root-user)

if ! "${isolate[@]}" nsenter --version >/dev/null || ! "${isolate[@]}" ip link add type veth; then
    echo "Cannot make network namespaces, so --lan was not tested. This needs Linux, util-linux," \
        "iproute2, and either root or user namespaces." >&2
    exit 1
fi
exec "${isolate[@]}" node --test --test-reporter=spec tests/lan/join.js
