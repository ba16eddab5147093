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
has initdb /usr/lib/postgresql/*/bin/initdb || missing="$missing postgresql"
# Only Debian and its kin package WebKit's driver. Elsewhere the WebKit tests skip, unless CI is set.
if has apt-get && { ! has WebKitWebDriver || ! has Xvfb; }; then
    missing="$missing webkit2gtk-driver xvfb fonts-noto-cjk"
fi

if ! has "${CHROMIUM:-chromium}" chromium-browser google-chrome chrome; then
    # Ubuntu's Chromium is a snap, and macOS has none, so there Playwright fetches its own.
    if grep -qs '^ID=debian' /etc/os-release; then
        missing="$missing chromium fonts-noto-cjk"
    else
        .venv/bin/pip install -q -c requirements.lock playwright
        .venv/bin/playwright install chromium
    fi
fi

[ -n "$missing" ] || exit 0
as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo
if ! has apt-get || ! has "${as_root:-apt-get}"; then
    echo "The tests need these installed:$missing" >&2
    exit 1
fi
echo "Installing$missing …"
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
