from pathlib import Path

import pytest

from yomiai.games.bell.solver import compiler


def test_numba_keeps_compiled_code_in_the_solvers_folder():
    assert Path(compiler.numba.config.CACHE_DIR) == compiler.cache_folder()


def test_an_edit_to_any_source_gives_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler, "__file__", str(tmp_path / "compiler.py"))
    folders = []
    for source in ("x = 1", "x = 2", "x = 1"):
        (tmp_path / "callee.py").write_text(source, encoding="utf-8")
        folders.append(compiler.cache_folder())
    assert folders[0] == folders[2] != folders[1]
    assert folders[0].parent == tmp_path / "cache"


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_one(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file" / "cache"))
    folder = compiler.cache_folder()
    assert folder.parent.is_dir()
    assert tmp_path not in folder.parents


def test_compiling_is_reported_once(monkeypatch):
    monkeypatch.setattr(compiler, "functions", [])
    double = compiler.inner(lambda x: 2 * x)
    compiler.inner(lambda x: 3 * x)
    told = []
    for _ in range(2):
        with compiler.reporting_compiles(lambda *report: told.append(report)):
            double.compile("int64(int64)")
    assert told == [("compile", 0), ("compile", 0.5)]


def triple(x):
    return 3 * x


@pytest.mark.parametrize("kept_bytes", [0, 40])
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_cache_mends_itself(tmp_path, monkeypatch, caplog, suffix, kept_bytes):
    monkeypatch.setattr(compiler, "functions", [])
    monkeypatch.setattr(compiler.numba.config, "CACHE_DIR", str(tmp_path))
    compiler.kernel(triple)(1)
    (damaged,) = tmp_path.rglob(f"*.{suffix}")
    damaged.write_bytes(damaged.read_bytes()[:kept_bytes])
    assert compiler.kernel(triple)(2) == 6
    assert "damaged" in caplog.text
    loaded = compiler.kernel(triple)
    assert loaded(3) == 9
    assert loaded.stats.cache_hits
