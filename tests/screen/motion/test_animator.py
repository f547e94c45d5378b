"""Motion, clocks and sounds, on a clock that the test holds."""

import pytest
from msgspec.structs import replace

from protocol.view import Event, Line
from table_display.screen.layout.local import Local, Trouble
from table_display.screen.motion.timeline import CATCH_UP_MS
from table_display.screen.picture.pieces import CardBack, CardFace, Layer, Pile
from tests.screen import rooms, scenes, views
from tests.screen.motion.frames import at, of_kind, settled, showing, words

HAND = list(views.whole_hand(4))


def step_with(kind, nth=0):
    """The view before, and the view with this event."""
    index = [i for i, view in enumerate(HAND) if any(event.kind == kind for event in view.events)][nth]
    return HAND[index - 1], HAND[index]


def flying_chips(pieces):
    return [piece for piece in of_kind(pieces, Pile) if piece.layer == Layer.AIR]


def on_the_table(pieces):
    """Leaves out the level clock, which ticks."""
    return {piece for piece in pieces if piece.box.y > 90 and piece.alpha > 0}


def first_ms(show, test):
    return next(ms for ms in range(0, 5000, 10) if test(at(show, ms)))


@pytest.mark.parametrize("speed", [1, 4])
def test_each_step_moves_and_then_ends_in_time_exactly_as_the_view_has_it(speed):
    show, now_ms = showing(views.lobby()), 0
    for view in views.whole_hand(10):
        view = views.with_table(view, step_ms=view.table.step_ms // speed, ms_left=None)
        show.take(view, now_ms)
        at(show, now_ms)
        assert show.moving or view.events[0].kind == "turn", view.events
        now_ms += view.table.step_ms
        assert on_the_table(at(show, now_ms)) == on_the_table(settled(view).values()), view.events
        assert not show.moving


def test_a_frame_depends_on_the_clock_and_not_on_the_frames_before_it():
    smooth, jerky = showing(*step_with("deal")), showing(*step_with("deal"))
    for ms in range(0, 700, 16):
        at(smooth, ms)
    assert at(smooth, 700) == at(jerky, 700)


def test_it_catches_up_when_the_game_moves_on():
    before, deal = step_with("deal")
    show = showing(before, deal)
    check = replace(deal, events=[Event("check", 1)])
    show.take(check, 100)
    assert on_the_table(at(show, 100 + CATCH_UP_MS + 200)) == on_the_table(settled(check).values())


def test_a_view_with_no_events_does_not_cut_the_deal_short():
    before, deal = step_with("deal")
    disturbed = showing(before, deal)
    disturbed.take(replace(deal, events=[]), 300)
    assert on_the_table(at(disturbed, 700)) == on_the_table(at(showing(before, deal), 700))


def test_cards_are_dealt_one_at_a_time_in_the_order_given():
    before, deal = step_with("deal")
    deal = replace(deal, events=[Event("deal", seats=[3, 4, 1, 2])])
    cards = [settled(deal)[f"hole.{index}.{seat}"] for index in (0, 1) for seat in (3, 4, 1, 2)]
    show = showing(before, deal)
    frames = [at(show, ms) for ms in range(0, 1600, 20)]
    landed = [next(n for n, frame in enumerate(frames) if card in frame) for card in cards]
    assert landed == sorted(set(landed))


def test_the_decks_take_turns():
    last_hand, (_, shuffle) = views.betting(), step_with("shuffle")
    show = showing(last_hand, shuffle)
    decks = [{p.block.parts[0].shape.deck for p in of_kind(at(show, ms), CardBack)} for ms in (100, 1000)]
    assert decks == [{"red"}, {"blue"}]


def test_a_card_is_burned_and_the_flop_comes_face_down_before_it_turns():
    before, flop = step_with("board")
    show, faces = showing(before, flop), len(of_kind(settled(before).values(), CardFace))
    (burned,) = [piece for piece in at(show, 100) if piece.layer == Layer.AIR]
    assert of_kind([burned], CardBack)
    assert len(of_kind(at(show, 550), CardFace)) == faces
    assert len([piece for piece in at(show, 550) if piece.layer == Layer.AIR]) == 3


def test_the_river_comes_slowly_after_a_held_breath_and_no_label_spoils_it():
    before, river = step_with("board", 2)
    card = settled(river)["board.0.4"]
    turned_ms = first_ms(showing(before, river), lambda frame: card in frame)
    assert turned_ms > 1200
    assert first_ms(showing(before, river), lambda frame: "Pair of 5s" in words(frame)) >= turned_ms


def test_an_unmatched_bet_goes_back_and_the_rest_slides_into_the_pot():
    before, after = step_with("gather")
    show, bet = showing(before, after), settled(before)["bet.1"]
    plate, pot = settled(after)["seat.4"].box, settled(after)["pot"].box.grown(10)
    back_ms = first_ms(show, lambda frame: any(chip.box.overlaps(plate) for chip in flying_chips(frame)))
    in_ms = first_ms(show, lambda frame: any(p.block == bet.block and p.box.overlaps(pot) for p in frame))
    assert 0 < back_ms < in_ms


def test_a_stack_grows_only_when_its_pot_reaches_it():
    before, win = step_with("win", 1)
    show, plate = showing(before, win), settled(win)["seat.2"]
    first, *_ = flying_chips(at(show, 460))
    assert first.box.overlaps(settled(win)["pot.1"].box)
    assert plate not in at(show, 800)
    assert plate in at(show, 1500)


def test_the_all_in_seat_stands_up():
    before, after = step_with("all_in")
    assert settled(after)["seat.1"].box.y < settled(before)["seat.1"].box.y
    assert "Standing" in words([settled(after)["label.1"]])


@pytest.mark.parametrize(
    ("kind", "cue"),
    [
        ("deal", "deal"),
        ("call", "chips"),
        ("check", "knock"),
        ("fold", "fold"),
        ("turn", "turn"),
        ("level", "blinds_up"),
        ("win", "pot"),
        ("all_in", "all_in"),
    ],
)
def test_each_event_has_its_sound(kind, cue):
    show = showing(views.betting(), replace(views.betting(), events=[Event(kind, 2, 120, seats=[1, 2])]))
    assert set().union(*(show.sounds(ms) for ms in range(0, 2000, 50))) == {cue}


def test_sounds_that_were_missed_are_not_played_late():
    assert showing(*step_with("deal")).sounds(5000) == set()


def test_clocks_tick_and_warn_when_time_is_low():
    show = showing(views.betting())
    assert {"0:22", "12:41"} <= words(at(show, 999))
    assert {"0:11", "12:30"} <= words(at(show, 11_000))
    assert show.sounds(11_000) == set()
    assert "0:10 left" in words(at(show, 12_000))
    assert show.sounds(12_000) == {"time_low"}


def test_the_games_clocks_stand_still_in_a_pause_but_a_claims_runs():
    show = showing(views.stopped("claim", "Is this Zoë?", "", "veto", ms_left=8000))
    assert {"0:22", "12:41", "0:05"} <= words(at(show, 3000))


def test_clocks_stand_still_while_the_host_is_lost():
    assert "0:22" in words(at(showing(views.betting()), 9000, Local(trouble=Trouble.reconnecting())))


def test_a_notice_goes_when_its_time_is_up():
    show = showing(
        views.with_night(views.betting(), notice=views.notice("Chris locked the room", ms_left=4000))
    )
    assert "Chris locked the room" in words(at(show, 3900))
    assert "Chris locked the room" not in words(at(show, 4100))


def test_odds_that_come_just_after_their_card_wait_for_it_to_turn():
    steps = scenes.run_twice()
    turn = next(index for index, view in enumerate(steps) if len(view.table.board) == 4)
    show = showing(*steps[turn - 1 : turn + 1])
    show.take(steps[turn + 1], 20)
    card = settled(steps[turn])["board.0.3"]
    for ms in range(20, 1500, 20):
        frame = at(show, ms)
        assert card in frame or ("43%" in words(frame) and "79%" not in words(frame)), ms
    assert "79%" in words(frame)


def test_the_second_board_is_dealt_and_each_half_is_paid_from_its_own_board():
    steps = scenes.run_twice()
    turn = next(index for index, view in enumerate(steps) if [*map(len, view.table.boards[1:])] == [4])
    show, picture = showing(*steps[turn - 1 : turn + 1]), settled(steps[turn])
    assert picture["board.0.3"] in at(show, 300) and picture["board.1.3"] not in at(show, 300)
    assert picture["board.1.3"] in at(show, 2000)

    wins = [index for index, view in enumerate(steps) if view.events and view.events[0].kind == "win"]
    for index, tag, winner in zip(wins, [0, 1] * 2, ["Ben", "Ana", "Ben", "Cy"], strict=True):
        source = settled(steps[index])[f"tag.{tag}."]
        show = showing(*steps[index - 1 : index + 1])
        chip, *_ = flying_chips(at(show, first_ms(show, flying_chips)))
        assert chip.box.overlaps(source.box) and winner in words([source])
    assert "1,000" in words([settled(steps[wins[0]])["pot.1"]])


def test_a_void_hands_bets_go_back():
    with scenes.evening_of(game="cash") as evening:
        ana, ben = evening.start("Ana Ben")
        ana.ask("void_hand", table=1)
        for player in (ana, ben):
            if player.view.you.prompt:
                player.answer("yes")
        steps = scenes.views_sent(evening)
    void = next(index for index, view in enumerate(steps) if Event("void") in view.events)
    chips = flying_chips(at(showing(*steps[void - 1 : void + 1]), 235))
    for seat in (1, 2):
        assert any(chip.box.overlaps(settled(steps[void])[f"seat.{seat}"].box) for chip in chips)


@pytest.mark.parametrize(("step", "moves"), [(6, True), (4, False), (9, False), (None, False)])
def test_a_replay_moves_only_on_to_its_next_step(step, moves):
    before, flop = step_with("board")
    show = showing(rooms.replay(before, 5), rooms.replay(flop, step) if step else flop)
    at(show, 0)
    assert show.moving == bool(show.sounds(100)) == moves


def test_a_table_is_not_heard_over_the_room_board():
    view, board = rooms.room(20)
    show = showing(view)
    at(show, 0, Local(board=board))
    show.take(replace(view, events=[Event("fold", 2), Event("level")]), 0)
    assert show.sounds(100) == {"blinds_up"}


def test_the_reason_for_a_wait_leaves_the_felt_as_the_draw_begins():
    held = views.with_table(HAND[0], stage="idle", headline=Line("", "Waiting for the other tables"))
    show = showing(replace(held, events=[]), HAND[0])
    assert "Waiting for the other tables" in words(at(show, 0))
    assert "Waiting for the other tables" not in words(at(show, 400))
