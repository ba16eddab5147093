"""Views and other answers as JSON."""

from msgspec.json import Encoder
from pydantic_core import to_jsonable_python

to_json = Encoder(enc_hook=to_jsonable_python).encode
"""A game's view may hold a Pydantic model, or anything else that Pydantic can write."""
