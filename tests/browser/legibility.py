"""One check for every screen that a test reaches: text has its contrast in both themes, no name is
squeezed away, and no notice covers a control."""

from functools import wraps
from pathlib import Path

from playwright.sync_api import Error, LocatorAssertions

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
REACHED = ("to_be_visible", "to_contain_text", "to_have_text")
"""When one of these holds, the test has reached a screen."""


def illegible(page):
    try:
        return page.evaluate(f"() => {{ {SCRIPT}; return illegible() }}")
    except Error as error:
        # The page is on its way to another, which the test will wait for.
        if "context was destroyed" in error.message or page.is_closed():
            return []
        raise


def look_at_each_screen(monkeypatch, contexts):
    """Gives a set that fills with what is found in these contexts' pages."""
    found = set()

    def then_look(assertion):
        @wraps(assertion)
        def looking(*arguments, **options):
            __tracebackhide__ = True
            assertion(*arguments, **options)
            for context in contexts:
                for page in context.pages:
                    found.update(illegible(page))

        return looking

    for name in REACHED:
        monkeypatch.setattr(LocatorAssertions, name, then_look(getattr(LocatorAssertions, name)))
    return found
