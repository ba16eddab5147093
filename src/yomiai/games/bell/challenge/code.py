"""A challenge as letters and digits. Chats store links, so a released version never changes.

Every version has the same envelope: a checksum, then the content masked by it, all in base 62. The
mask hides a line from the eye, and not from a program. The content is one number, whose lowest
digit is the version.
"""

import re
import string
from collections.abc import Sequence
from functools import lru_cache
from hashlib import shake_256
from operator import xor
from typing import TypeVar

from yomiai.games.bell.challenge.letter import RALLIES, Answered, Challenge
from yomiai.games.bell.challenge.line import Line, line_of
from yomiai.games.bell.challenge.score import MOST_ROUNDS, Score
from yomiai.games.bell.deal import CARGOS, LETTERS, POINTS, Cargo, Manifest, check_deal
from yomiai.games.bell.rules import start
from yomiai.games.errors import BadOption, BadRecord
from yomiai.games.names import MAX_NAME, shown_name

VERSION = 1

T = TypeVar("T")

_ALPHABET = string.digits + string.ascii_letters
_CODE = re.compile("[1-9a-zA-Z][0-9a-zA-Z]{7,255}")
_CHECK_BYTES = 4
_VERSIONS = range(16)
_CARGOS = [Cargo(points, effect) for points in POINTS for effect in (None, *LETTERS.values())]
_LEADS = [None, *range(-29, 30)]
_ROUNDS = range(MOST_ROUNDS + 1)


def seal(challenge: Challenge) -> str:
    digits = _Digits()
    digits.put(VERSION, _VERSIONS)
    digits.put_cargo(challenge.manifest)
    digits.put_line(challenge.line, challenge.manifest)
    digits.put(challenge.answered is not None, (False, True))
    if challenge.answered:
        game, (*counts, lead), rally = challenge.answered
        digits.put_cargo(game.manifest)
        for side in (0, 1):
            digits.put_line(line_of(game, side), game.manifest)
        for count in counts:
            digits.put(count, _ROUNDS)
        digits.put(lead, _LEADS)
        digits.put(rally, range(RALLIES))
    return _wrap(digits.ending_with(int.from_bytes(challenge.name.encode())))


@lru_cache(1024)
def unseal(code: str) -> Challenge:
    """Raises `BadOption`."""
    digits = _Digits(_unwrap(code))
    if digits.take(_VERSIONS) > VERSION:
        cause = "this challenge was made by a newer release"
        raise BadOption("newer_challenge", cause, field="challenge")
    try:
        challenge = _read(digits)
    except (BadRecord, UnicodeDecodeError):
        raise _damaged() from None
    if len(challenge.name) > MAX_NAME or seal(challenge) != code:
        raise _damaged()
    return challenge._replace(name=shown_name(challenge.name))


def _read(digits: "_Digits") -> Challenge:
    manifest = digits.take_cargo()
    line, answered = digits.take_line(manifest), None
    if digits.take((False, True)):
        game = start(digits.take_cargo())
        for plays in zip(*(digits.take_line(game.manifest) for _ in game.sides), strict=True):
            game = game.dive(*plays)
        won, lost, drawn = (digits.take(_ROUNDS) for _ in range(3))
        score = Score(won, lost, drawn, digits.take(_LEADS))
        answered = Answered(game, score, digits.take(range(RALLIES)))
    return Challenge(manifest, line, _as_bytes(digits.number).decode(), answered)


class _Digits:
    """Choices as the digits of one number. Each digit's base is how many choices there were."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._place = number, 1

    def put(self, choice: T, among: Sequence[T]) -> None:
        self.number += self._place * among.index(choice)
        self._place *= len(among)

    def take(self, among: Sequence[T]) -> T:
        self.number, digit = divmod(self.number, len(among))
        return among[digit]

    def ending_with(self, rest: int) -> int:
        return self.number + self._place * rest

    def put_cargo(self, manifest: Manifest) -> None:
        for cargo in manifest:
            self.put(cargo, _CARGOS)

    def take_cargo(self) -> Manifest:
        manifest = tuple(self.take(_CARGOS) for _ in range(CARGOS))
        check_deal(manifest)
        return manifest

    def put_line(self, line: Line, manifest: Manifest) -> None:
        position = start(manifest)
        for play in line:
            self.put(play, sorted(position.legal(0)))
            position = position.dive(play, play)

    def take_line(self, manifest: Manifest) -> Line:
        position = start(manifest)
        while not position.over:
            play = self.take(sorted(position.legal(0)))
            position = position.dive(play, play)
        return line_of(position, 0)


def _wrap(content: int) -> str:
    body = _as_bytes(content)
    check = shake_256(body).digest(_CHECK_BYTES)
    # The leading 1 keeps any zero bytes that follow it.
    number, code = int.from_bytes(b"\x01" + check + _masked(body, check)), ""
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        code = _ALPHABET[digit] + code
    return code


def _unwrap(code: str) -> int:
    if not _CODE.fullmatch(code):
        raise _damaged()
    number = 0
    for letter in code:
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    whole = _as_bytes(number)[1:]
    content = int.from_bytes(_masked(whole[_CHECK_BYTES:], whole[:_CHECK_BYTES]))
    if _wrap(content) != code:
        raise _damaged()
    return content


def _masked(body: bytes, check: bytes) -> bytes:
    return bytes(map(xor, body, shake_256(check).digest(len(body))))


def _as_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


def _damaged() -> BadOption:
    cause = "this challenge's code has been cut short or altered"
    return BadOption("bad_challenge", cause, field="challenge")
