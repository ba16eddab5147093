"""House rules from a TOML file, forgiving what Notepad and a Japanese keyboard do to one."""

import re
import tomllib

from yomiai.cli.text import decode
from yomiai.games.errors import GameError
from yomiai.games.million.house import HouseRules, house_rules
from yomiai.games.text import tidy

MAX_FILE = 16 * 1024

_QUOTES = str.maketrans("“”‘’「」", '""\'\'""')


def read_house_rules(data: bytes) -> HouseRules:
    """Raises `GameError`, naming the field or the line."""
    if len(data) > MAX_FILE:
        raise GameError("file_too_large", f"house rules take at most {MAX_FILE // 1024} KB")
    # Tidied line by line, so that an error's line number is the file's own.
    lines = [tidy(line).partition("#")[0].rstrip() for line in decode(data).split("\n")]
    text = "\n".join(map(_quote_value, lines)).translate(_QUOTES)
    try:
        given = tomllib.loads(re.sub(r"(?<==) *\[([^][\"']*)\]", _quote_list, text))
    except ValueError as error:
        raise GameError("bad_toml", f"this is not TOML: {error}") from None
    except RecursionError:
        raise GameError("bad_toml", "the lists are nested too deeply") from None
    if not given:
        raise GameError("empty_file", "it holds no rule; leave the file out for the standard rules")
    return house_rules(given)


def _quote_value(line: str) -> str:
    """`goal = 1,000,000` and `later_laps = same` are not TOML, but as text they can be checked."""
    match = re.fullmatch(r"([\w-]+)\s*=\s*([\w+-][\w,. ]*)", line)
    if match is None or re.fullmatch(r"[0-9]e\+?[0-9]", match[2]):
        return line
    return f'{match[1]} = "{match[2]}"'


def _quote_list(match: re.Match[str]) -> str:
    """Keep TOML from taking the commas of `[1,500, 10,000]` for the ends of amounts."""
    items = match[1]
    spaced = re.search(r",\s+\S", items)
    if re.search(r"[0-9],0|[十百千万億]", items) or (
        spaced and re.search(r"[0-9],[0-9]{3}", items)
    ):
        return f' """{items}"""'
    return match[0]
