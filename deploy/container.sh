#!/bin/sh
# The image's entry point. Some hosts mount the disk as root's, so it starts as root and steps down.
set -eu
data=${XDG_DATA_HOME:?}

case "${YOMIAI_DATABASE:-${DATABASE_URL:-}} $*" in
" yomiai serve"*--database*) ;;
" yomiai serve"*)
    mountpoint -q "$data" ||
        echo "yomiai: no disk is mounted at $data and no database is named, so every game will be lost with this container" >&2
    ;;
esac

[ "$(id -u)" = 0 ] || exec "$@"
find "$data" ! -user 10001 -exec chown -h 10001:10001 {} +
# Root's home cannot be read as that user, and libpq would then give up on TLS.
export HOME="$data"
exec setpriv --reuid 10001 --regid 10001 --clear-groups --no-new-privs "$@"
