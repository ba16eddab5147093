"""The build refuses a runtime whose snapshot could not be restored."""

import json
import subprocess

import pytest

from tests.support import ROOT


@pytest.mark.slow
def test_imports_that_outgrow_the_first_memory_fail_the_build(runtime, tmp_path):
    files = {"host": "Device = bytes(30 * 2**20)", "jobs": "work = None"}
    index = [[f"/python/yomiai/device/{name}.py", len(text)] for name, text in files.items()]
    (tmp_path / "library").write_text(json.dumps(index) + "\n" + "".join(files.values()))
    (tmp_path / "games.json").write_text("[]")
    check = ["node", ROOT / "scripts/runtime/check_snapshot.js", tmp_path, ROOT / ".runtime_cache"]
    ran = subprocess.run(check, capture_output=True, encoding="utf-8", check=False)
    assert ran.returncode == 1
    assert "outgrow a snapshot's 30 MiB" in ran.stderr
