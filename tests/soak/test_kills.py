"""The real process, killed at random moments of play, must still know everything that it announced."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import msgspec

from table_display.host.store import schema
from table_display.host.store.reader import StoreReader
from table_display.host.views.table import commentary
from table_display.night.stats.hand_record import HandRecord
from tests.soak.size import IS_FULL
from tests.support.host import RunningHost

KILLS = 200 if IS_FULL else 3
# A run of over a second can be killed in or after a checkpoint.
LONGEST_RUN_SECONDS = 1.3 if IS_FULL else 0.4
STACK = 1_000_000


def play_until_killed(client, chance):
    """Returns every view that arrived."""
    views = []
    with suppress(EOFError, ConnectionError):
        while True:
            views.append(client.expect("view"))
            if offer := views[-1]["you"]["offer"]:
                action = chance.choices(["call", "fold", "raise"], [8, 1, 2 * bool(offer["raise_to"])])[0]
                client.send("act", turn=offer["turn"], action=action, to=(offer["raise_to"] or [0])[0])
    return views


def stored_hands(host, first):
    with closing(schema.read_only(host.data_dir / schema.FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        rows = db.execute("SELECT number, body FROM hands WHERE number >= ?", (first,))
        return {number: msgspec.json.decode(body, type=HandRecord).hand for number, body in rows}


def stored_log(host):
    """The whole log of the hand in play, of which a view has only the last lines."""
    with closing(schema.read_only(host.data_dir / schema.FILE_NAME)) as db:
        night = StoreReader(db).latest().night
    return commentary.log(night, night.tables[1])


def deeds(log):
    """One entry for each player, as "Ana folds" becomes "Ana, Ben fold" when Ben does too."""
    lines = (line.replace(", ", ",").split(" ", 2) for line in log)
    return [
        (name, verb.removesuffix("s"), *rest) for names, verb, *rest in lines for name in names.split(",")
    ]


def assert_not_lost(heard, now, hands, log):
    """`heard` came before the kill and `now` after it, to the same player."""
    was, table = heard["table"], now["table"]
    assert now["seq"] > heard["seq"] and table["hand"] >= was["hand"]
    if not heard["you"]["cards"]:
        return
    if table["hand"] == was["hand"] and now["you"]["cards"]:
        assert now["you"]["cards"] == heard["you"]["cards"]
        told, kept = deeds(was["log"]), deeds(log)
        assert any(kept[start : start + len(told)] == told for start in range(len(kept) + 1))
        assert table["board"][: len(was["board"])] == was["board"]
        return
    hand = hands[was["hand"]]
    assert list(hand.player(heard["you"]["seat"]).cards) == heard["you"]["cards"]
    assert list(hand.boards[0][: len(was["board"])]) == was["board"]
    if was["stage"] == "result":
        assert all(hand.player(seat["seat"]).stack == seat["stack"] for seat in was["seats"])


def test_nothing_announced_is_lost_to_a_kill(tmp_path):
    chance, turns, checked = Random(4), {}, 0
    with RunningHost(tmp_path, pace="instant", starting_stack=STACK) as host, ThreadPoolExecutor(3) as pool:
        clients, code = [host.join(name) for name in ("Ana", "Ben", "Cy")], host.code
        go = "start"
        for _ in range(KILLS):
            first_hand = clients[0].view["table"]["hand"]
            clients[0].send(go)
            playing = [pool.submit(play_until_killed, each, Random(chance.random())) for each in clients]
            while clients[0].view["night"]["phase"] != "playing" and not playing[0].done():
                time.sleep(0.001)
            time.sleep(chance.uniform(0, LONGEST_RUN_SECONDS))
            host.kill()
            heard = [each.result() for each in playing]

            host.start()
            for client in clients:
                client.close()
            clients = [
                host.join(token=each.token, seen=each.view["seq"], stamp=each.view["stamp"])
                for each in clients
            ]
            go = "resume"
            hands, log = stored_hands(host, first_hand), stored_log(host)
            for client, views in zip(clients, heard, strict=True):
                table = client.view["table"]
                assert (host.code, client.view["night"]["phase"]) == (code, "paused")
                assert client.view["night"]["stoppage"]["title"] == "Welcome back"
                assert sum(seat["stack"] for seat in table["seats"]) + table["pot"] == 3 * STACK
                for view in views:
                    assert_not_lost(view, client.view, hands, log)
                    if offer := view["you"]["offer"]:
                        moment = view["table"]["hand"], view["table"]["log"]
                        assert turns.setdefault(offer["turn"], moment) == moment
                checked += len(views)
    assert turns
    print(f"{KILLS} kills in {table['hand']:,} hands: {checked:,} views checked against what came back.")
