"""`make dev`: serve, and after each edit rebuild the browser's files or restart the server.

Arguments go to `yomiai serve`, whose `--reload` has open pages follow.
"""

import subprocess
import sys
from pathlib import Path

from watchfiles import DefaultFilter, watch

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src/yomiai"


def bundle() -> None:
    """A mistake is printed, and leaves the last good build in place."""
    subprocess.run(["node", ROOT / "scripts/bundle.js"], check=False)


def serve() -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, "-m", "yomiai", "serve", "--reload", *sys.argv[1:]])


def main() -> None:
    bundle()
    server = serve()
    sources = DefaultFilter(ignore_paths=[SOURCE / "web/dist"])
    try:
        for changes in watch(SOURCE, watch_filter=sources, raise_interrupt=False):
            paths = [Path(path).relative_to(SOURCE) for _, path in changes]
            if any("static" in path.parts for path in paths):
                bundle()
            if any(path.suffix == ".py" for path in paths):
                server.terminate()
                server.wait()
                server = serve()
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    main()
