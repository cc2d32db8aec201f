#!/bin/sh
# Brings up nested stacks with a large group, grows it and deletes it. It leaves nothing behind.
# Usage: examples/demo.sh [MEMBERS]
set -eu

size=${1:-2000}
grown=$((size * 5 / 2))
cd "$(dirname "$0")/.."

# Never a real server or database, whatever this shell is set up for.
unset CONVERGENCE_URL CONVERGENCE_DATABASE CONVERGENCE_BROKER CONVERGENCE_SECRET_KEY
unset OS_CLOUD OS_AUTH_URL
CONVERGENCE_DATA_DIR=$(mktemp -d)
export CONVERGENCE_DATA_DIR
trap 'rm -rf "$CONVERGENCE_DATA_DIR"' EXIT
trap 'exit 130' INT TERM

step() {
    printf '\n# %s\n' "$1"
    shift
    printf '$ %s\n' "$*"
    "$@"
}

step "Create nested stacks with a group of $size; each member takes a second to start." \
    convergence up examples/demo/shop.yaml --name shop -P web_servers="$size" --yes

step "See what growing it would change." \
    convergence plan examples/demo/shop.yaml --name shop -P web_servers="$grown"

step "Grow it. Only the new members cost anything." \
    convergence up examples/demo/shop.yaml --name shop -P web_servers="$grown" --yes

step "Delete it all." \
    convergence down shop
