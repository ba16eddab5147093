"""Helpers that many tests share."""

import json
from pathlib import Path
from urllib.parse import quote

ROOT = Path(__file__).parent.parent


def vectors(name):
    lines = (ROOT / "tests/vectors" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


PAGES = (
    "/",
    "/bell",
    "/daily",
    "/million",
    "/bell/rules",
    "/bell/tips",
    "/million/rules",
    "/million/paper",
    "/faq",
    "/records",
    "/bell/review?record=" + quote("2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3 2:5 8+9:9 -:1"),
)
