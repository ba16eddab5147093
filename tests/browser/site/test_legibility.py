"""The check that all browser tests share finds each kind of fault."""

from tests.browser.kit import run
from tests.browser.legibility import illegible


def test_it_finds_faint_text_a_squeezed_name_and_a_covered_control(page):
    page.goto("/faq")
    run(page, 'kit.showNotice("In its place")')
    assert illegible(page) == []
    run(
        page,
        """const {h, named} = kit;
        const over = {position: "fixed", inset: "0 0 auto", height: "150px", "z-index": 5};
        document.querySelector("main").prepend(
            h("p", {class: "faint", style: {color: "var(--ink)"}}, "Dark on dark"),
            h("p", {style: {width: "4px", overflow: "hidden"}}, named("Tanaka")),
            h("p", {role: "status", style: over}))""",
    )
    found = "\n".join(illegible(page))
    assert "by night: body > main > p.faint" in found
    assert "by day" not in found
    assert "squeezed name" in found
    assert "covers header.masthead.on-dark > nav > a" in found
