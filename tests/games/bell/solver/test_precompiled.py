import pytest

from scripts.compile_kernels import KERNELS, SOLVER, SOURCES, stamp


def test_the_compiled_kernels_are_as_new_as_their_sources():
    assert KERNELS.read_bytes().endswith(stamp()), "run python -m scripts.compile_kernels"


@pytest.mark.parametrize("edited", SOURCES)
def test_an_edit_outdates_the_kernels_and_line_endings_do_not(tmp_path, edited):
    for name in SOURCES:
        text = (SOLVER / f"{name}.py").read_text(encoding="utf-8")
        (tmp_path / f"{name}.py").write_text(text, encoding="utf-8", newline="\r\n")
    assert stamp(tmp_path) == stamp()
    with (tmp_path / f"{edited}.py").open("a", encoding="utf-8") as source:
        source.write("LANES = 8\n")
    assert stamp(tmp_path) != stamp()


def test_every_file_with_compiled_code_is_among_the_sources():
    for path in SOLVER.glob("*.py"):
        lines = path.read_text(encoding="utf-8").splitlines()
        assert path.stem in SOURCES or not {"@kernel", "@inner"} & set(lines)
