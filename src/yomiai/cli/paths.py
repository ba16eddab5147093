"""Files' names as people type them."""

import os
from pathlib import Path


def expanded(path: Path | str) -> Path:
    """With `~` as a shell reads it: `~site` stays as it is, unless there is such a user."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (`Path` raises for an unknown user)
