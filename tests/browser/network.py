"""Standing between an open page and its server."""

from tests.servers import wait_until

PROBE = "/is-intercepted"
IS_INTERCEPTED = f"fetch('{PROBE}').then(answer => answer.status === 204, () => false)"


def intercept(page, pattern, handler, **options):
    """`page.route` for a page that has loaded. That returns before Chromium has told the page,
    so on a busy machine the next request can slip past, unseen by Playwright too."""
    page.route(pattern, handler, **options)
    page.route(f"**{PROBE}", lambda route: route.fulfill(status=204))
    wait_until(lambda: page.evaluate(IS_INTERCEPTED), 30)


def first_held(page, routes):
    """The first route that a handler put in `routes`. Handlers run only during calls to a page."""
    return wait_until(lambda: page.evaluate("true") and routes, 30)[0]
