"""Finding a bot by its name, and keeping each folder's modules apart from every other's."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from yomiai.cli.paths import expanded
from yomiai.games.errors import BotError


class _Folder:
    """Python holds one module of a name, but `old/` and `new/` may each have a `bot` and a `util`.

    So a folder and its modules can be imported only while one of its bots is running.
    """

    def __init__(self, path: Path) -> None:
        self._path = str(path)
        self._search = [self._path, *sys.path]
        self._modules: dict[str, ModuleType] = {}
        self._loaded_already = set(sys.modules)

    @contextmanager
    def entered(self) -> Iterator[None]:
        outside, sys.path = sys.path, self._search
        hidden = {name: sys.modules[name] for name in self._modules if name in sys.modules}
        sys.modules.update(self._modules)
        count = len(sys.modules)
        try:
            yield
        finally:
            if len(sys.modules) != count:
                self._note_imports(outside)
            for name in self._modules:
                sys.modules.pop(name, None)
            sys.modules.update(hidden)
            self._search, sys.path = sys.path, outside

    def _note_imports(self, outside: list[str]) -> None:
        """Its modules are those in the folder, or in one that its code has put on the path."""
        roots = {Path(each).resolve() for each in {self._path, *set(sys.path) - set(outside)}}
        for name in sys.modules.keys() - self._loaded_already:
            package = name.partition(".")[0]
            spec = getattr(sys.modules.get(package), "__spec__", None)
            if spec and package not in self._loaded_already:
                places = spec.submodule_search_locations or ([spec.origin] * spec.has_location)
                if any(Path(place).parent.resolve() in roots for place in places):
                    self._modules[name] = sys.modules[name]


_folder = cache(_Folder)


@cache
def load(name: str) -> Callable[..., Any]:
    """The function that `module:function` or `path/file.py:function` names."""
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise BotError("no_such_bot", f"{name[:60]!r} is not written as module:function")
    file = expanded(module if module.endswith(".py") else f"{module}.py").absolute()
    try:
        is_file = module.endswith(".py") or (module.isidentifier() and file.is_file())
        folder = _folder((file.parent if is_file else Path()).resolve())
        with folder.entered():
            found = attrgetter(function)(_import_file(file) if is_file else import_module(module))
    except (Exception, SystemExit) as error:
        raise BotError(
            "no_such_bot", f"cannot load {name}: {type(error).__name__}: {error}"
        ) from error
    if not callable(found):
        raise BotError("no_such_bot", f"{name} is not a function")

    def bot(*arguments: object) -> Any:
        with folder.entered():
            return found(*arguments)

    return bot


def _import_file(file: Path) -> ModuleType:
    """That very file, even if it is named like a loaded module such as `random`."""
    name = file.stem.replace(".", "_")
    while name in sys.modules:
        if Path(getattr(sys.modules[name], "__file__", None) or "").resolve() == file.resolve():
            return sys.modules[name]
        name += "_"
    spec = spec_from_file_location(name, file)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
