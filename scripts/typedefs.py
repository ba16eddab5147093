"""Write the scripts' JSDoc types from the views' Python types.

Run `python -m scripts.typedefs` after changing a `view_types.py`. A test fails until you do.
"""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from yomiai.tables.core import view_types
from yomiai.tournaments.core import view_types as tournament_types
from yomiai.web.games import SITES
from yomiai.web.render.sources import SITE

PLAIN = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def spell(hint: Any, wanted: list[type]) -> str:
    """A type as TypeScript has it. The typed dictionaries that it names are added to `wanted`."""
    if is_typeddict(hint):
        if hint not in wanted:
            wanted.append(hint)
        return str(hint.__name__)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{each}"' if isinstance(each, str) else str(each) for each in arguments)
    parts = [spell(each, wanted) for each in arguments if each is not ...]
    if origin in (Union, UnionType, NotRequired):
        return " | ".join(parts)
    if origin is tuple and ... not in arguments:
        return f"[{', '.join(parts)}]"
    if origin in (list, tuple):
        return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    return PLAIN[hint]


def typedefs(module: ModuleType) -> str:
    wanted = [
        each
        for each in vars(module).values()
        if is_typeddict(each) and each.__module__ == module.__name__
    ]
    blocks = [f"// Written by scripts/typedefs.py from {module.__name__}. No page loads it."]
    for shape in wanted:
        lines = ["/**", f" * @typedef {{object}} {shape.__name__}"]
        for name, hint in get_type_hints(shape, include_extras=True).items():
            shown = f"[{name}]" if get_origin(hint) is NotRequired else name
            lines.append(f" * @property {{{spell(hint, wanted)}}} {shown}")
        blocks.append("\n".join([*lines, " */"]))
    return "\n\n".join([*blocks, "export {};\n"])


def files() -> dict[Path, str]:
    found = {
        SITE / "static/table/views.generated.js": typedefs(view_types),
        SITE / "static/tournament/views.generated.js": typedefs(tournament_types),
    }
    for site in SITES:
        if find_spec(name := f"yomiai.games.{site.game.name}.table.view_types"):
            found[site.folder / "static/views.generated.js"] = typedefs(import_module(name))
    return found


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
