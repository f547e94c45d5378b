"""axe-core finds nothing on any screen of the gallery. tests/web/phones has the short run."""

import pytest

from tests.gallery.phone import tour
from tests.soak.size import IS_FULL
from tests.web.support.axe import violations


@pytest.mark.skipif(not IS_FULL, reason="It takes a minute or two, and is part of `make soak`.")
def test_axe_finds_nothing_on_any_screen_of_the_page():
    found = {}

    def check(phone, name):
        # A button that is still fading in has not reached its contrast.
        phone.page.evaluate(
            """document.getAnimations().filter((it) => isFinite(it.effect.getComputedTiming().endTime))
                .forEach((it) => it.finish())"""
        )
        found[name] = violations(phone)

    tour(check)
    print(f"{len(found)} screens")
    assert {name: faults for name, faults in found.items() if faults} == {}
