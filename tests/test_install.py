"""A wheel, built from the sdist, and a git URL each install outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.players import finish, sit
from tests.servers import Served
from tests.support import PAGES, ROOT
from yomiai.web.render.sources import DIST

pytestmark = pytest.mark.slow


def run(*command, **more):
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **more)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """uv makes the sdist first, and the wheel from that."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "uv", "build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_package(wheel):
    source = ROOT / "src"
    files = {
        path.relative_to(source).as_posix()
        for path in (source / "yomiai").rglob("*")
        if path.is_file() and not {"__pycache__", "static"} & set(path.relative_to(source).parts)
    }
    runtime = "yomiai/web/dist/runtime/"
    with zipfile.ZipFile(wheel) as archive:
        # The runtime's parts are named by their bytes, which differ from build to build.
        parts = json.loads(archive.read(f"{runtime}manifest.json"))["files"].values()
        files = {name for name in files if not name.startswith(runtime)}
        files |= {runtime + name for name in ("licences.txt", *(part["name"] for part in parts))}
        assert files <= set(archive.namelist())


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_a_git_url_installs_with_no_node_on_the_path(tmp_path):
    # A repository of its own, since the checkout may be shallow or have uncommitted work.
    repo, programs = tmp_path / "repo", tmp_path / "bin"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (repo / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repo / name)
    for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run("git", "-c", "user.name=test", "-c", "user.email=t@test", *step, cwd=repo)
    programs.mkdir()
    for program in Path(shutil.which("git")).parent.iterdir():
        if program.name not in ("node", "npm"):
            (programs / program.name).symlink_to(program)
    into = ("-p", sys.executable, "--target", tmp_path / "site", "--no-deps")
    install = (sys.executable, "-m", "uv", "pip", "install", *into, f"git+{repo.as_uri()}")
    run(*install, env={**os.environ, "PATH": str(programs)})
    assert (tmp_path / "site/yomiai/web/dist/kit.js").read_bytes() == (DIST / "kit.js").read_bytes()


def test_an_install_serves_every_page_and_both_games(wheel, tmp_path):
    home, uv = tmp_path / "venv", (sys.executable, "-m", "uv")
    run(*uv, "venv", "--python", sys.executable, home)
    run(*uv, "pip", "install", "-p", home, "-c", ROOT / "requirements.lock", wheel)

    (package,) = home.glob("lib/*/site-packages/yomiai")
    before = snapshot(package)
    # Nothing on PATH but the install itself: no Node and no compiler.
    environment = {
        **os.environ,
        "PATH": str(home / "bin"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "YOMIAI_STOCK": "0",
    }
    outside = {"env": environment, "cwd": tmp_path}
    with (
        Served(tmp_path / "yomiai.db", command=[home / "bin/yomiai"], **outside) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        for path in PAGES:
            page = http.get(path).raise_for_status().text
            for link in re.findall(r'"(/static/[^"#]+)', page):
                http.get(link).raise_for_status()
        assert finish(sit(http, "you", "captain", daily="today"))["daily"]["stars"] in range(4)
        assert finish(sit(http, "you", "cpu:hard", game="million", rates=[500000]))["over"]
    solved = run(home / "bin/yomiai", "bell", "solve", "1 2 3", "--json", **outside)
    assert '"value"' in solved
    # Root can write to a read-only folder, so the check is that nothing tried to.
    assert snapshot(package) == before


def test_the_oldest_versions_that_we_allow_work(wheel, tmp_path):
    home, uv = tmp_path / "venv", (sys.executable, "-m", "uv")
    run(*uv, "venv", "--python", sys.executable, home)
    oldest = ("--resolution", "lowest-direct", "--only-binary", ":all:", "--extra", "envs")
    run(*uv, "pip", "install", "-p", home, *oldest, "-r", ROOT / "pyproject.toml")
    run(*uv, "pip", "install", "-p", home, "--no-deps", wheel)
    command = home / "bin/yomiai"
    for words in ("", "serve", "bell", "bell arena", "bell exploit", "million simulate"):
        assert "Usage" in run(command, *words.split(), "--help")
    assert "95%" in run(command, "million", "simulate", "--games", "10")
    environment = "from yomiai.envs import bell_v0; e = bell_v0.env(); e.reset(); e.step(0)"
    run(home / "bin/python", "-c", environment)
    with (
        Served(tmp_path / "yomiai.db", command=[command]) as server,
        httpx.Client(base_url=server.url, timeout=120) as http,
    ):
        for path in (*PAGES, "/openapi.json"):
            http.get(path).raise_for_status()
        assert finish(sit(http, "you", "cpu:easy", game="million", rates=[500000]))["over"]
    assert '"value"' in run(command, "bell", "solve", "1 2 3", "--json")
