"""The pages after a game: the podium, the standings, the settlement and the reel, and their order."""

from itertools import accumulate, pairwise

from assets import palette
from protocol.view import View
from table_display.screen.keys import Key, only
from table_display.screen.layout import margins, settlement, standings
from table_display.screen.layout.blocks import END, START, place
from table_display.screen.layout.legend import legend
from table_display.screen.layout.slides import slide
from table_display.screen.layout.stage import CENTRE_X, MARGIN, WIDTH, Stage
from table_display.screen.picture import Block, Picture

_SLIDES_IN_A_ROW = 2
_MOST_PAGES_REPEATED = 4


def closing(stage: Stage, view: View, page: int, keys: list[Key]) -> Picture:
    top, count = stage.spare_height / 2, _sections(view)[-1].stop
    page %= count
    wanted = ("play_again", "fresh_start", "pass_role", *(("page_back", "page_on") if count > 1 else ()))
    number = stage.words(f"{page + 1} of {count}" if count > 1 else "", 32, palette.MUTED)
    return {
        "title": place(margins.brand(stage), MARGIN, top + 56, START),
        "number": place(number, WIDTH - MARGIN, top + 56, END),
        "page": place(_page(stage, view, page), CENTRE_X, top + 548),
        "keys": place(legend(stage, only(keys, *wanted, "keys", "quit"), WIDTH), CENTRE_X, top + 1030),
    }


def running_order(view: View) -> list[int]:
    """Pages as the clock turns them. The podium and the money come back after every two slides."""
    podium, money, places, slides = _sections(view)
    rounds = -(-len(slides) // _SLIDES_IN_A_ROW) or 1

    def share(pages: range, turn: int) -> range:
        return pages[-(-len(pages) * turn // rounds) : -(-len(pages) * (turn + 1) // rounds)]

    order: list[int] = []
    for turn in range(rounds):
        order += [*podium, *(money if len(money) <= _MOST_PAGES_REPEATED else share(money, turn))]
        order += [*share(places, turn), *share(slides, turn)]
    return order


def _sections(view: View) -> list[range]:
    counts = (1, settlement.page_count(view.settlement), standings.page_count(view), len(view.reel))
    return [range(start, stop) for start, stop in pairwise(accumulate(counts, initial=0))]


def _page(stage: Stage, view: View, page: int) -> Block:
    _, money, places, slides = _sections(view)
    if view.settlement and page in money:
        return settlement.page(stage, view.settlement, money.index(page))
    if page in places:
        return standings.page(stage, view, places.index(page))
    if page in slides:
        return slide(stage, view.reel[slides.index(page)])
    return standings.podium(stage, view)
