"""One simulated night, from a seed: its settings, its guests, and everything that goes wrong."""

import heapq
import itertools
import logging
from collections import Counter
from contextlib import closing
from random import Random

from table_display.host.settings.money_games import IN_CHIPS
from table_display.host.views.wording.sentences import sentence
from table_display.night.state.settings import DECLARED
from table_display.poker.limits import LIMITS
from table_display.poker.variants import VARIANTS
from tests.simulation import choices
from tests.simulation.host import PowerCut, SteppedHost
from tests.simulation.invariants import Inspector
from tests.simulation.people import Impostor, Person
from tests.simulation.promise import Broken
from tests.support.memory import folder_in_memory

NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
NUMBERS = {
    "buy_in": [0, 0, 20, 7.5],
    "starting_stack": [15, 201, 500, 1000],
    "big_blind": [5, 20, 20, 50],
    "level_minutes": [1, 5, 20],
    "action_seconds": [0, 5, 20, 60],
    "time_bank_seconds": [0, 45],
    "seats": [2, 3, 6, 10, 10],
    "level_hands": [0, 0, 3],
    "levels": ["", "", "5/10, 25/50, 40/100"],
    "break_every": [0, 0, 1, 2],
    "break_minutes": [0.5, 2],
    "late_entry_levels": [0, 2, 9],
    "rebuys": [0, 1, 3],
    "rebuy_levels": [1, 9],
    "add_on_chips": [0, 300],
    "prizes": ["winner", "suggested", "70/30", "50/30/20"],
    "currency": ["", "$"],
    "straddle": [False, True],
    "run_it_twice": [False, True],
    "rabbit_hunting": [False, True],
    "variant": ["holdem", *VARIANTS],
    "limit": ["", "", *LIMITS],
    "mix": ["", "", "", "holdem, omaha", "omaha_hi_lo, omaha_5, holdem"],
    "dealers_choice": [False, False, True],
    "bomb_pot_every": [0, 1, 2, 5],
    "bomb_pot_boards": [1, 2],
    "bomb_pot_blinds": [2, 7],
    "seven_deuce": [0, 3],
}
"""What a night may choose from. A setting that is a word is chosen from all its words."""
STAKES = [
    {},
    {},
    {"stakes": "25c/50c", "buy_in": 20},
    {"stakes": "0,10/0,25", "buy_in": 7.5, "min_buy_in": 0.25},
    {"stakes": "100/300", "buy_in": 3000, "currency": "¥", "bounty": 0},
]
"""What a cash game may be played for."""
LESSON_CHANCE = 0.25
CALM_AFTER_MS = 2 * 60_000
# By then someone goes to the host's keyboard, which alone can help once every device has lost its token.
HELD_UP_AFTER_MS = 10 * 60_000
# Pings and idle taps are steps too, so a hall takes more of them than a table does to play the same hands.
MOST_STEPS_A_GUEST = 25_000


def simulate(seed, guests=None, steps=None):
    """Returns a tally of the night, or of its first `steps`. Whatever it raises names the seed."""
    logging.disable(logging.ERROR)
    try:
        with folder_in_memory() as folder, closing(World(seed, folder, guests)) as world:
            return world.run(steps)
    except Exception as error:
        crowd = f" GUESTS={guests}" if guests else ""
        error.add_note(f"To see this night again: make soak-nights SEED={seed} NIGHTS=1{crowd}")
        raise
    finally:
        logging.disable(logging.NOTSET)


def choose_settings(chance):
    settings = {key: chance.choice(values) for key, values in NUMBERS.items()}
    for key, setting in DECLARED.items():
        if setting.words and chance.random() < 0.7:
            settings[key] = chance.choice(setting.words)
    settings["bounty"] = chance.choice([0, 0, 2.51]) if settings["buy_in"] else 0
    if settings["limit"] == "fixed":
        # Nobody can go all in at will, so deep stacks would only make the night long.
        settings["starting_stack"] = min(settings["starting_stack"], 10 * settings["big_blind"] + 1)
    if settings["big_blind"] > settings["starting_stack"]:
        settings["big_blind"] = 5
    settings["banker"] = chance.choice(["", "", NAMES[0]])
    return settings


class World:
    def __init__(self, seed, folder, guests=None):
        self.chance = chance = Random(f"world {seed}")
        self.tally = Counter()
        self._agenda = []
        self._order = itertools.count()
        self._disk_fails_until_ms = 0
        self._ill_luck = chance.choice([0.3, 1, 1, 3])
        self._games_left = chance.choice([1, 1, 1, 2])
        self._ended = set()
        self._seen = set()
        settings = choose_settings(chance)
        self.crowd = guests or 0
        if guests:
            settings |= {
                "seats": chance.choice([6, 9, 10]),
                "late_entry_levels": 2,
                "rebuys": 1,
                "pace": "fast",
            }
            settings |= {"game": "cash" if seed % 5 == 4 else "tournament", "action_seconds": 20}
        if settings.get("game") == "cash" and (stakes := Random(f"stakes {seed}").choice(STAKES)):
            settings = {key: value for key, value in settings.items() if key not in IN_CHIPS} | stakes
        settings["teach"] = Random(f"lesson {seed}").random() < LESSON_CHANCE
        bots = 0 if settings["buy_in"] else chance.randint(0, min(3, settings["seats"] - 1))
        self.inspector = Inspector()
        self.host = SteppedHost(folder, self.inspector, self._fate_of_write, seed=seed, bots=bots, **settings)
        guests = guests or chance.choices([2, 3, 4, 6, len(NAMES)], [4, 6, 5, 3, 1])[0]
        names = [*NAMES, *(f"Guest {number}" for number in range(len(NAMES), guests))][:guests]
        self.people = [Person(self, name, f"192.168.1.{50 + n}") for n, name in enumerate(names)]
        self._have_mishap()
        self._vouch_at_keyboard()
        # A night must not need anyone at the host's keyboard for anything else.
        if chance.random() < 0.5:
            self._use_keyboard()

    @property
    def now_ms(self):
        return self.host.monotonic_ms

    @property
    def is_calm(self):
        """No night survives endless bad luck, so it lets up while play is stalled."""
        return self.inspector.stalled_ms(self.host) > CALM_AFTER_MS

    def close(self):
        self.host.close()

    def after(self, ms, do):
        heapq.heappush(self._agenda, (self.now_ms + ms, next(self._order), do))

    def deliver(self, line, request):
        if not line.closed:
            fields = dict(request)
            if self.crowd and self._would_spoil_the_crowd(fields["type"]):
                return
            self.tally[f"sent: {fields['type']}"] += 1
            self.inspector.heard(self.host, line, request)
            line.post(fields.pop("type"), **fields)

    def _would_spoil_the_crowd(self, kind):
        """A large night is there to have its tables merge, so it must not start thin or end early."""
        night = self.host.night
        if kind == "start":
            return len(night.seated()) < 0.7 * self.crowd and not self.is_calm
        is_whim = kind in ("configure", "lock", "fresh_start") or (
            kind == "hold" and self.chance.random() < 0.95
        )
        return is_whim or (kind == "end" and not night.settings.is_cash)

    def run(self, steps=None):
        most_steps = MOST_STEPS_A_GUEST * max(len(NAMES), self.crowd)
        while len(self._ended) < self._games_left and self.tally["steps"] != steps:
            self.tally["steps"] += 1
            if self.tally["steps"] > most_steps:
                raise Broken("TheNightIsNeverStuck", f"it has not ended after {most_steps:,} steps")
            while self._agenda[0][0] <= self.now_ms:
                heapq.heappop(self._agenda)[2]()
            self._step()
            night = self.host.night
            self._count_spots(night)
            if night.game.phase == "finished" and (night.id, night.game.number) not in self._ended:
                self._ended.add((night.id, night.game.number))
                self._count_features(night.game)
                self.tally.update(games=1, hands=sum(table.hands_dealt for table in night.tables.values()))
        self.tally.update(nights=1, minutes=self.now_ms // 60_000)
        return self.tally

    def _count_spots(self, night):
        game = night.game
        if game.on_break == "taken" and (moment := (night.id, game.number, game.level)) not in self._seen:
            self._seen.add(moment)
            self.tally["breaks"] += 1
        for table in night.tables.values():
            moment = night.id, game.number, table.id, table.hands_dealt
            if table.stage == "result" and moment not in self._seen:
                self._seen.add(moment)
                spots = {
                    "antes": any(each.ante for each in table.in_play.entries),
                    "a straddle": any(each.blind > table.hand.big_blind for each in table.in_play.entries),
                    "a missed blind": any(each.out_of_turn for each in table.in_play.entries),
                    "two boards": len(table.hand.boards) > 1,
                    "a bomb pot": table.hand.terms.bomb_boards > 0,
                    "seven-deuce paid": bool(table.hand.forfeits),
                    "a lesson": game.is_lesson,
                    "a low": any(award.share == "low" for award in table.hand.awards),
                }
                self.tally[f"hands of {table.hand.variant.limit}-limit {table.hand.variant.name}"] += 1
                self.tally.update(f"hands with {spot}" for spot, is_there in spots.items() if is_there)

    def _count_features(self, game):
        self.tally[f"games: {game.settings.game}"] += 1
        self.tally["games in money"] += game.settings.is_in_money
        self.tally["games with several tables"] += game.tables_opened > 1
        self.tally.update(f"buy-ins: {each.kind}" for each in game.buy_ins[len(game.seat_order) :])
        for phrase in (
            "Undone",
            "Corrected",
            "is void",
            "deal",
            "bounty",
            "leaves with",
            "marked",
            "noted",
            "struck",
        ):
            self.tally[f"notes: {phrase}"] += sum(phrase in sentence(note) for note in game.notes)

    def _step(self):
        try:
            has_worked = self.host.step()
        except PowerCut:
            self._restart()
            return
        self.inspector.after_step(self.host, has_worked)
        if has_worked:
            # Work takes time, so even a night with no pauses has a clock that moves.
            # A hall asks more than 50 things a second, which a host that slow could never catch up with.
            self.host.pass_time(min(20, 2000 // max(1, self.crowd)))
            return
        if self.chance.random() < 0.05:
            self.inspector.at_rest(self.host)
        self.host.pass_time(max(1, min(self.host.engine.idle_ms(), self._agenda[0][0] - self.now_ms)))

    def _restart(self):
        self.tally["restarts"] += 1
        self.host.wall_ms += self.chance.choice([2000, 600_000, 86_400_000])
        self.host.restart(new=self.chance.random() < 0.02 and not self.crowd)

    def _fate_of_write(self):
        if self.is_calm:
            return None
        # Connections also end while the room is waiting for the disk.
        if self.chance.random() < 0.005 * self._ill_luck and (line := self.chance.choice(self.people).line):
            line.hang_up()
        fate = None
        if self.now_ms < self._disk_fails_until_ms:
            fate = self.chance.choice(["refused", "refused", "torn", "unconfirmed"])
        if self.chance.random() < 0.004 * self._ill_luck / max(1, self.crowd / 5):
            fate = self.chance.choice(SteppedHost.FATES)
        self.tally[f"writes: {fate or 'sound'}"] += 1
        return fate

    def _use_keyboard(self):
        self.after(self.chance.randint(1000, 30_000), self._use_keyboard)
        tv = self.host.tv
        if tv.view and (request := choices.fiddle(tv.view, self.chance, self.is_calm)):
            self.deliver(tv, request)

    def _vouch_at_keyboard(self):
        self.after(10_000, self._vouch_at_keyboard)
        tv = self.host.tv
        if tv.view and "Yes" in tv.controls and self.inspector.stalled_ms(self.host) > HELD_UP_AFTER_MS:
            self.deliver(tv, tv.controls["Yes"].send)

    def _have_mishap(self):
        chance = self.chance
        self.after(round(chance.expovariate(self._ill_luck / 45_000)), self._have_mishap)
        if self.is_calm:
            return
        mishaps = {
            self._drop: 12,
            self._lose_token: 3,
            self._open_second_tab: 2,
            self._pose_as_another: 2,
            self._drop_everyone: 1,
            self._go_home: 1,
            self._fill_disk: 1,
            self._sleep: 1,
            self._stall: 2,
            self._change_address: 0.5,
            self._restart: 0.5,
        }
        mishap = chance.choices(list(mishaps), mishaps.values())[0]
        self.tally[f"mishaps: {mishap.__name__.strip('_').replace('_', ' ')}"] += 1
        mishap()

    def _drop(self):
        self.chance.choice(self.people).drop(self.chance.choice([0, 3000, 20_000, 150_000]))

    def _lose_token(self):
        self.chance.choice(self.people).lose_token()

    def _open_second_tab(self):
        self.chance.choice(self.people).open_second_tab()

    def _pose_as_another(self):
        victim = self.chance.choice(self.people)
        victim.drop(self.chance.choice([0, 20_000, 150_000]))
        Impostor(self, victim.name, "192.168.1.250")

    def _stall(self):
        before_ms = self.host.engine.clock.now_ms()
        self.host.pass_time(self.chance.randint(3000, 9500))
        self.inspector.stalled(self.host.engine.clock.now_ms() - before_ms)

    def _drop_everyone(self):
        for person in self.people:
            person.drop(self.chance.randint(0, 30_000))

    def _go_home(self):
        if not any(person.has_gone_home for person in self.people):
            person = self.chance.choice(self.people)
            person.has_gone_home = True
            person.drop(0)

    def _fill_disk(self):
        self._disk_fails_until_ms = self.now_ms + self.chance.randint(100, 30_000)

    def _sleep(self):
        self.host.wall_ms += self.chance.randint(11_000, 3_600_000)

    def _change_address(self):
        addresses = ["192.168.1.20", "192.168.1.21", "10.0.0.7"]
        addresses = self.chance.sample(addresses, self.chance.randint(1, 2))
        self.host.room.addresses.offer(addresses)
        if self.host.room.broadcast.computer.address not in addresses:
            # A browser keeps its token by address. A laptop's is good anywhere.
            for person in self.people:
                person.lose_token() if self.chance.random() < 0.85 else person.drop(3000)
