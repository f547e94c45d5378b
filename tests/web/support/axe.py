"""Runs axe-core, which checks a page against the rules of accessibility."""

from functools import cache
from pathlib import Path

from player_client.web.tools.bundle import install_libraries

_FOLDER = Path(__file__).parents[1]
_RUN = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
}"""


@cache
def _source():
    install_libraries(_FOLDER)
    return (_FOLDER / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def violations(phone):
    """Of every rule that axe applies by default, on the screen that is up."""
    if not phone.page.evaluate("'axe' in window"):
        phone.page.evaluate(_source())
    out_of_sight = phone.page.locator("main, [role=main]:not([hidden])").evaluate(
        "(it) => it.scrollHeight - it.clientHeight"
    )
    if not out_of_sight:
        return phone.page.evaluate(_RUN)
    found = phone.page.evaluate(_RUN, {"runOnly": ["scrollable-region-focusable"]})
    # axe takes whatever is scrolled out of sight for hidden, so the screen is made as tall as the page.
    size = phone.page.viewport_size
    phone.resize((size["width"], size["height"] + out_of_sight))
    found += phone.page.evaluate(_RUN)
    phone.page.set_viewport_size(size)
    return found
