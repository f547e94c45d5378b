"""Big moments, reduced motion, and keeping ahead of the phones."""

from itertools import pairwise

from msgspec.structs import replace

from protocol.client.reveal import reveal_ms
from protocol.replies import Reacted
from table_display.screen.layout.local import Local
from table_display.screen.motion.animator import Animator
from table_display.screen.picture.pieces import CardFace, Layer
from tests.screen import scenes, tables, views
from tests.screen.motion.frames import at, of_kind, settled, showing, words
from tests.screen.pictures import FULL_HD

STILL = Local(reduced_motion=True)


def cards(pieces):
    return sorted(piece.block.parts[0].shape.card for piece in of_kind(pieces, CardFace))


def test_ceremony_is_in_proportion_and_ends_within_its_step():
    lengths_ms, heard = [], []
    for moment, step_ms in (("", 2200), ("big_pot", 4500), ("knockout", 6000), ("win", 8000)):
        show = showing(views.all_in(), views.with_table(tables.paid(moment), step_ms=step_ms))
        moments = range(0, step_ms + 1, 200)
        heard.append(set().union(*map(show.sounds, moments)))
        lengths_ms.append(next(ms for ms in moments if at(show, ms) and not show.moving))
    assert lengths_ms[0] < lengths_ms[1] <= lengths_ms[2] < lengths_ms[3]
    assert heard == [{"pot"}, {"pot", "big_pot"}, {"pot", "knockout"}, {"pot", "win"}]


def test_the_tv_has_shown_a_step_by_the_time_that_phones_may():
    checked = 0
    for steps in (scenes.run_twice(), list(views.whole_hand(10))):
        for before, view in pairwise(steps):
            if ms := reveal_ms(view, before):
                frame, picture = at(showing(before, view), ms), settled(view)
                news = [piece for key, piece in picture.items() if key.startswith(("seat.", "commentary"))]
                assert cards(frame) == cards(picture.values()) and words(news) <= words(frame), view.events
                checked += 1
    assert checked > 20


def test_with_reduced_motion_nothing_travels_and_no_result_comes_early():
    show, now_ms, before = Animator(FULL_HD), 0, {}
    at(show, 0, STILL)
    for view in views.whole_hand(3):
        view = views.with_night(views.with_table(view, ms_left=None), level=None)
        show.take(view, now_ms)
        after = settled(view)
        for ms in range(0, view.table.step_ms, 150):
            frame = at(show, now_ms + ms, STILL)
            assert set(frame) <= {*before.values(), *after.values()}, view.events
            assert "Pair of 5s" not in words(frame) or after["board.0.4"] in frame or view.table.awards
        now_ms, before = now_ms + view.table.step_ms, after
        assert set(at(show, now_ms, STILL)) == set(after.values())


def test_a_reaction_pops_up_without_disturbing_the_deal():
    before, deal = (replace(view, invite=None) for view in list(views.whole_hand(4))[2:4])
    plain, reacting, local = (
        showing(before, deal),
        showing(before, deal),
        Local(reactions=(Reacted("ha", "Bob", 1),)),
    )
    (small,), (whole,) = (set(at(reacting, ms, local)) - set(at(plain, ms)) for ms in (100, 400))
    assert small.box.width < whole.box.width and whole.layer == Layer.AIR and words([whole]) == {"Ha!"}
