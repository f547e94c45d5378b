"""A simulated guest: a phone that reconnects by itself, on a network that delays, repeats and drops."""

from functools import partial

from protocol.replies import Claiming, Error, Welcome
from protocol.sheet import Sheet
from protocol.view import View
from tests.simulation import choices

PING_MS = 3000


class Person:
    def __init__(self, world, name, address):
        self.name = name
        self.token = self.former_token = self.line = None
        self.has_gone_home = False
        self._world = world
        self._chance = world.chance
        self._address = address
        self._has_heartbeat = world.chance.random() < 0.3
        self._is_claiming = False
        self._absent_until_ms = world.now_ms + world.chance.choice([0, 0, 0, 0, 5000, 90_000])
        self._answered = set()
        self._arrives_ms = 0
        self._seen = {}
        self._live()
        if self._has_heartbeat:
            self._ping()

    def drop(self, for_ms):
        """The host may hear of it at once, or only much later."""
        line, self.line = self.line, None
        self._absent_until_ms = self._world.now_ms + for_ms
        if line:
            line.on_reply = lambda reply: None
            self._world.after(self._chance.choice([0, 0, 2000, 40_000]), line.hang_up)

    def lose_token(self):
        self.drop(self._chance.randint(0, 15_000))
        self.token = None

    def open_second_tab(self):
        if self.token and self.line:
            self._connect()

    def _live(self):
        self._world.after(self._chance.randint(1000, 15_000), self._live)
        if self.line and self.line.closed:
            self.line = None
        if not self.line:
            if self._world.now_ms >= self._absent_until_ms and not self._is_at_home():
                self._connect()
        elif view := self.line.view:
            self._answered.clear()
            self._look_at(view)
            self._send(choices.fiddle(view, self._chance, self._world.is_calm))

    def _is_at_home(self):
        """They come back only if the night cannot, by its rules, go on without them."""
        if not self.has_gone_home:
            return False
        night = self._world.host.night
        staying = {person.name for person in self._world.people if not person.has_gone_home}
        seated = [player for player in night.seated() if player.name in staying and not player.gone]
        return len(seated) >= (2 if night.game.phase == "lobby" else 1)

    def _connect(self):
        host = self._world.host
        self.line = host.connect(self._address)
        self.line.name = self.name
        self.line.on_reply = partial(self._hear, self.line)
        hello = {"type": "hello", "version": 1, "heartbeat": self._has_heartbeat}
        if self.token:
            self._send(hello | {"token": self.token, "claim": self._is_claiming} | self._seen)
        else:
            hello |= {"code": host.night.code, "name": self.name, "former_token": self.former_token}
            self._send(hello | {"claim": self._is_claiming})

    def _hear(self, line, reply):
        if isinstance(reply, Error):
            self._world.tally[f"refused: {reply.code}"] += 1
        if line is not self.line:
            return
        if isinstance(reply, View):
            self._seen = {"seen": reply.seq, "stamp": reply.stamp}
            self._look_at(reply)
        elif isinstance(reply, Sheet):
            self._send(choices.use_sheet(reply, self._chance))
        elif isinstance(reply, Claiming) and reply.prompt and reply.prompt not in self._answered:
            self._world.tally["roll calls answered"] += 1
            choice = "yes" if self._world.is_calm or self._chance.random() < 0.95 else "no"
            self._think_over(reply.prompt, {"type": "answer", "prompt": reply.prompt, "choice": choice})
        elif isinstance(reply, Welcome):
            self._world.tally["seats taken back" if reply.token == self.token else "seats claimed"] += (
                self._is_claiming
            )
            self.token, self._is_claiming = reply.token, False
        elif isinstance(reply, Error) and not line.view and reply.code not in ("not_allowed", "stale"):
            if reply.code == "unknown_token":
                self.token, self.former_token = None, self.token
            self._is_claiming = reply.code in ("name_taken", "replaced")
            self.drop(0)

    def _look_at(self, view):
        offer, prompt = view.you.offer, view.you.prompt
        if offer and offer.turn not in self._answered:
            self._think_over(offer.turn, choices.answer_offer(view, self._chance))
        if prompt and prompt.id not in self._answered:
            self._think_over(prompt.id, self._answer(view, prompt))

    def _answer(self, view, prompt):
        """A room that has been kept waiting lets its people back in."""
        asked = [ballot.id for ballot in self._world.host.night.ballots if ballot.outlasts_game]
        if self._world.is_calm and prompt.id in asked:
            return {"type": "answer", "prompt": prompt.id, "choice": "yes"}
        return choices.answer_prompt(view, self._chance, self._world.is_calm)

    def _think_over(self, question, answer):
        self._answered.add(question)
        thought_ms = self._chance.choices([0, 700, 3000, 70_000], [10, 20, 5, 1])[0]
        self._world.after(thought_ms, partial(self._send, answer))

    def _ping(self):
        self._world.after(PING_MS, self._ping)
        if self.line and not self.line.closed:
            self.line.post("ping")

    def _send(self, request):
        """In order, as on any of the transports, but perhaps late or twice."""
        if not request or not self.line:
            return
        world = self._world
        for _ in range(2 if self._chance.random() < 0.08 else 1):
            delay_ms = self._chance.choices([0, 30, 2500], [10, 10, 1])[0]
            self._arrives_ms = max(self._arrives_ms, world.now_ms + delay_ms)
            world.after(self._arrives_ms - world.now_ms, partial(world.deliver, self.line, request))


class Impostor(Person):
    """Claims someone else's seat, and plays it if they get it, until they lose interest."""

    def __init__(self, world, name, address):
        self._until_ms = world.now_ms + 100_000
        super().__init__(world, name, address)

    def _live(self):
        if self._world.now_ms < self._until_ms:
            super()._live()
        else:
            self.drop(0)

    def _ping(self):
        if self._world.now_ms < self._until_ms:
            super()._ping()
