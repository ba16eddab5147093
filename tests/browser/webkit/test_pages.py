import pytest

from tests.support import PAGES

# A picture with no size of its own gets the whole width in WebKit, or no height at all.
FAULTS = """const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    for (const each of document.querySelectorAll("main :is(svg, img, button, a.button, h1)")) {
        const {width, height, left, right} = each.getBoundingClientRect();
        const drawn = each.getClientRects().length && !each.closest("[class^=sprite], details");
        const name = `${each.tagName}.${each.getAttribute("class")}`;
        if (drawn && width > 8 && !height) faults.push(`${name} has no height`);
        if (drawn && each.matches(".icon") && width > 80) faults.push(`${name} is huge`);
        if (drawn && each.matches("button, a") && (left < 0 || right > innerWidth + 1))
            faults.push(`${name} is off the screen`);
    }
    return faults"""


@pytest.mark.parametrize(("lang", "size"), [("ja", (320, 568)), ("en", (390, 664))])
@pytest.mark.parametrize("path", PAGES)
def test_a_page_keeps_its_shape(phone, server, path, lang, size):
    phone.resize(*size)
    phone.goto(f"{server.url}{path}{'&' if '?' in path else '?'}lang={lang}")
    assert phone.box("main").height > 300
    assert phone.run("return document.querySelector('.too-old')?.offsetHeight ?? 0") == 0
    assert phone.run(FAULTS) == []
    assert len(phone.screenshot().getcolors(2**20)) > 100
