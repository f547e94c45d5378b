"""All-in odds, worked out beside the game so that it never waits for them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from table_display.night.play import run_outs
from table_display.night.state.table import Table
from table_display.poker.cards import Cards
from table_display.poker.odds import Outs, outs, shares_of_pot
from table_display.poker.variant import Variant

_log = logging.getLogger(__name__)


class Race(Struct, frozen=True):
    """All that the odds may depend on: the cards that everyone can see."""

    variant: Variant
    hands: tuple[Cards, ...]
    boards: tuple[Cards, ...]
    dead: Cards
    """In the second run of a hand that is run twice, the cards that came in the first."""


class Odds(Struct, frozen=True):
    """Each field is in the order of the hand's contenders."""

    equities: tuple[float, ...]
    outs: list[Outs]


class BackgroundOdds:
    """`on_ready` is called with a table's id when odds for it arrive."""

    def __init__(self, on_ready: Callable[[int], None]) -> None:
        self._on_ready = on_ready
        self._races: dict[int, tuple[Race, asyncio.Future[Odds]]] = {}

    def for_table(self, table: Table) -> Odds | None:
        """None if there is no race, or if its odds are not ready, in which case the work is started."""
        if (race := race_at(table)) is None:
            return None
        known, work = self._races.get(table.id, (None, None))
        if work is None or known != race or (work.done() and work.exception()):
            work = asyncio.get_running_loop().run_in_executor(None, work_out, race)
            work.add_done_callback(partial(self._worked_out, table.id))
            self._races[table.id] = race, work
        return work.result() if work.done() else None

    def _worked_out(self, table: int, work: asyncio.Future[Odds]) -> None:
        """After a failure the next view tries again. Calling for a view now would loop for ever."""
        if error := work.exception():
            _log.error("The odds could not be worked out", exc_info=error)
        else:
            self._on_ready(table)

    async def finish(self) -> None:
        """Wait for any odds that are still being worked out."""
        await asyncio.gather(
            *(work for _, work in self._races.values() if not work.done()), return_exceptions=True
        )


def race_at(table: Table) -> Race | None:
    if not (hand := table.hand) or not run_outs.has_odds(hand):
        return None
    boards = hand.boards_being_dealt
    dead = tuple(card for card in hand.boards[0] if card not in boards[0])
    return Race(hand.variant, tuple(player.cards for player in hand.contenders), boards, dead)


def work_out(race: Race) -> Odds:
    return Odds(
        shares_of_pot(race.variant, race.hands, race.boards, race.dead),
        outs(race.variant, race.hands, race.boards, race.dead),
    )
