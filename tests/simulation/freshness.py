"""The host works out whom each change concerns. This checks it against making every view afresh."""

from itertools import permutations

import msgspec
from msgspec.structs import replace

from table_display.host import tokens
from table_display.host.outbox import table_for
from table_display.host.views.compose import Composer
from table_display.night.decide import Change
from table_display.night.people import organiser
from tests.simulation.promise import Promise

# A device counts these down, lets them fade, or is sent them only with the change that made them.
_PASSING = {"seq", "stamp", "events", "ms_left", "step_ms", "notice", "moved"}
# These come from the host's screens and its kind of link, and not from the night.
_FROM_ELSEWHERE = {"no_tv", "invite"}
# These come back some minutes after they were used, with whatever view is next.
_RESTING = {"hold", "propose_deal"}
# Only screens draw this, so only they are told when it changes.
_FOR_SCREENS = {"asking"}


class NoViewIsStale(Promise):
    def at_rest(self, host):
        # Time alone changes this, and is told at the next second, whatever has been saved by then.
        moments = (host.night, host.night.at(host.engine._ticked_ms), host.engine.night_now())
        if len({organiser.is_abandoned(each) for each in moments}) > 1:
            return
        broadcast = host.room.broadcast
        odds = None if host.night.settings.pace == "instant" else broadcast.odds
        composer = Composer(Change(host.night, {}), broadcast.computer, odds, broadcast.past)
        for line in host.lines:
            client = line._client
            if line.closed or not line.view or broadcast.outbox.owes(client):
                continue
            ignored = _PASSING | _FROM_ELSEWHERE
            if line.view.you:
                fresh = composer.for_player(tokens.holder_of(host.night, line.token).id)
                ignored |= _FOR_SCREENS
            else:
                fresh = composer.for_screen(table_for(host.night, client), client.has_key)
            stale = next(_differences(_comparable(line.view), _comparable(fresh), ignored), None)
            self.hold(stale is None, f"{line.name or 'a screen'} has a stale view: {stale}")


def _comparable(view):
    return msgspec.to_builtins(
        replace(view, controls=[each for each in view.controls if each.key not in _RESTING])
    )


def _differences(has, fresh, ignored, path="view"):
    if has == fresh:
        return
    if isinstance(has, dict) and isinstance(fresh, dict):
        for key in (has.keys() | fresh.keys()) - ignored:
            yield from _differences(has.get(key), fresh.get(key), ignored, f"{path}.{key}")
    elif isinstance(has, list) and isinstance(fresh, list) and len(has) == len(fresh):
        for one, other in zip(has, fresh, strict=True):
            yield from _differences(one, other, ignored, path)
    elif isinstance(has, list) and isinstance(fresh, list):
        extra, lacking = (
            [each for each in one if each not in other] for one, other in permutations([has, fresh])
        )
        yield f"{path} has {extra}, and lacks {lacking}"
    else:
        yield f"{path} is {has}, and not {fresh}"
