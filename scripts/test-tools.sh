#!/bin/sh
# Gets the programs that the tests drive, if they are missing: through apt where there is one.
set -eu

has() {
    for program in "$@"; do
        if command -v "$program" >/dev/null || [ -x "$program" ]; then return 0; fi
    done
    return 1
}

missing=""
has npm || missing="$missing nodejs npm"
has git || missing="$missing git"
has nginx /usr/sbin/nginx || missing="$missing nginx-light"
has pgbouncer /usr/sbin/pgbouncer || missing="$missing pgbouncer"
has initdb /usr/lib/postgresql/*/bin/initdb || missing="$missing postgresql"
if grep -qs '^ID=debian' /etc/os-release; then
    has "${CHROMIUM:-chromium-headless-shell}" || missing="$missing chromium-headless-shell fonts-noto-cjk"
elif ! has "${CHROMIUM:-chromium}" chromium-browser google-chrome chrome; then
    # Ubuntu's Chromium is a snap, and macOS has none, so there Playwright fetches its own.
    .venv/bin/pip install -q -c requirements.lock playwright
    .venv/bin/playwright install chromium
fi

as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo

install() {
    has apt-get && has "${as_root:-apt-get}" || return 1
    echo "Installing $* …"
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

if [ -n "$missing" ] && ! install $missing; then
    echo "The tests need these installed:$missing" >&2
    exit 1
fi

# Only Debian and its kin package WebKit's driver. Without it those tests skip, or under CI fail.
if ! has WebKitWebDriver || ! has Xvfb; then
    install webkit2gtk-driver xvfb fonts-noto-cjk || echo "No WebKit on this machine: its tests will skip."
fi
if ! has firefox-esr firefox; then
    install firefox-esr || echo "No Firefox on this machine: its tests will skip."
fi
