"""The room is told what was agreed and why, and nothing that does not apply."""

from table_display.host.views.room.standings import for_lobby
from table_display.night.money import undoing
from table_display.night.stats.season import Season, Standing
from tests.host.settings.entering import fill


def test_an_agreed_undo_is_acknowledged_until_it_is_carried_out(open_evening):
    evening = open_evening(game="cash", buy_in=20)
    evening.start("Ana Ben Cy")
    buyer = next(each for each in (evening["Ben"], evening["Cy"]) if not each.view.you.offer)
    night = evening.night
    bought = next(each for each in night.game.bought if night.name_of(each.player) == buyer.name)
    evening.engine.night = undoing.ask(night, night.organiser, bought.id)
    assert buyer.ask("answer", prompt=evening.night.ballots[-1].id, choice="yes") is None
    assert buyer.view.you.status == "Your buy-in is undone after this hand"
    evening.play_hand()
    evening.until(lambda: not evening.night.game.orders)
    assert "undone" not in buyer.view.you.status


def test_choosing_a_cash_game_says_nothing_of_levels(evening):
    ana, _ = evening.join("Ana Ben")
    fill(ana, preset="quick")
    fill(ana, preset="cash_game")
    assert "level" not in ana.view.night.notice.each[-1].text


def test_the_lobby_says_why_equal_points_have_different_places():
    def title(*places):
        rows = [Standing(n, f"P{n}", place=place, points=5) for n, place in enumerate(places)]
        blank = dict.fromkeys(Season.__struct_fields__) | {"biggest_money_pots": {}}
        return for_lobby(
            Season(**blank | {"number": 1, "nights": 2, "standings": rows, "best_nights": {}})
        ).title

    assert (title(1, 1, 3), title(1, 1, 1)) == ("Season 1 · wins break ties", "Season 1 · 2 nights")
