"""Arriving and taking a seat, and a game's beginning: its settings, its start, and playing again."""

from msgspec.structs import replace

from table_display.night import levels, names
from table_display.night.bots import Level
from table_display.night.settings import Settings
from table_display.night.state import Game, Night, Player, new_night, require
from table_display.night.table import Seat, Table
from table_display.poker.events import Event

MOST_PLAYERS = 500
COLOURS = 10
_BOT_NAMES = ("Ace", "Deuce", "Trey", "Jack", "Queenie", "Kicker", "River", "Chip", "Maverick", "Lucky")


def named(night: Night, name: str) -> Player | None:
    wanted = names.identity(name)
    return next((player for player in night.players.values() if names.identity(player.name) == wanted), None)


def join(night: Night, typed_name: str, device: str) -> Night:
    """In the lobby a new player is seated. Later they watch until the next game."""
    name = names.tidy(typed_name)
    if namesake := named(night, name):
        require(not namesake.bot, "A bot has that name. Choose another.", "bad_name")
        require(False, f"Someone here is already called {namesake.name}.", "name_taken")
    require(not night.locked, "The organiser has locked the room.", "locked")
    require(len(night.players) < MOST_PLAYERS, f"The room holds {MOST_PLAYERS} people.", "room_full")
    night, player = _admit(night, name, device=device)
    if night.organiser is None:
        night = replace(night, organiser=player)
    if night.game.phase != "lobby":
        return night.announcing(f"{name} is watching")
    bots = [other for other in night.seated() if other.bot]
    if bots and _free_seat(night) is None:
        night = _forget(night, bots[-1].id).announcing(f"{bots[-1].name} gives up a seat to {name}")
    return _seat_watchers(night)


def may_add_bot(night: Night) -> bool:
    return night.game.phase == "lobby" and not night.settings.buy_in and _free_seat(night) is not None


def add_bot(night: Night, level: Level) -> Night:
    require(night.game.phase == "lobby", "Bots join only in the lobby.")
    require(not night.settings.buy_in, "Bots play only when there is no buy-in.")
    require(may_add_bot(night), f"All {night.settings.seats} seats are taken.")
    candidates = (
        f"{name} Bot {lap}".removesuffix(" 1") for lap in range(1, MOST_PLAYERS) for name in _BOT_NAMES
    )
    night, _ = _admit(night, next(name for name in candidates if not named(night, name)), bot=level)
    return _seat_watchers(night)


def _admit(night: Night, name: str, device: str = "", bot: Level | None = None) -> tuple[Night, int]:
    night, number = night.numbered()
    used = [player.colour for player in night.players.values()]
    player = Player(number, name, min(range(COLOURS), key=used.count), min(night.tables), device, bot)
    return replace(night, players=night.players | {number: player}), number


def _free_seat(night: Night) -> tuple[Table, int] | None:
    numbers = range(1, night.settings.seats + 1)
    free = ((table, seat) for table in night.tables.values() for seat in numbers if seat not in table.seats)
    return next(free, None)


def _seat_watchers(night: Night) -> Night:
    """Fill the lobby's free seats in order of arrival, people before bots."""
    watchers = [player for player in night.players.values() if not night.is_seated(player.id)]
    for player in sorted(watchers, key=lambda watcher: watcher.bot is not None):
        if free := _free_seat(night):
            table, number = free
            seats = table.seats | {number: Seat(player.id, night.settings.starting_stack)}
            table = replace(table, seats=seats, history=()).telling(Event("join", number))
            night = night.with_table(table).with_player(player.id, table=table.id)
        elif player.bot:
            night = _forget(night, player.id)
    return night


def dismiss(night: Night, player: int) -> Night:
    """Send away someone who has no chips in play."""
    night = _forget(night, player)
    return _seat_watchers(night) if night.game.phase == "lobby" else night


def _forget(night: Night, player: int) -> Night:
    table = night.table_of(player)
    seats = {number: seat for number, seat in table.seats.items() if seat.player != player}
    players = {number: other for number, other in night.players.items() if number != player}
    return replace(
        night.with_table(replace(table, seats=seats)),
        players=players,
        organiser=_first_person(players) if night.organiser == player else night.organiser,
        polls=tuple(poll for poll in night.polls if poll.about != player),
        stoppages=tuple(replace(each, by=None) if each.by == player else each for each in night.stoppages),
    )


def _first_person(players: dict[int, Player]) -> int | None:
    people = sorted((player for player in players.values() if not player.bot), key=lambda p: not p.is_here)
    return people[0].id if people else None


def configure(night: Night, settings: Settings) -> Night:
    require(night.game.phase == "lobby", "The buy-in and the rules are fixed once the game starts.")
    has_bots = any(player.bot for player in night.players.values())
    require(
        not (settings.buy_in and has_bots), "Bots do not play for money. Remove them first.", "bad_setting"
    )
    for table in night.tables.values():
        seats = {
            number: replace(seat, stack=settings.starting_stack)
            for number, seat in table.seats.items()
            if number <= settings.seats
        }
        night = night.with_table(replace(table, seats=seats))
    return _seat_watchers(night.with_game(settings=settings))


def may_start(night: Night) -> bool:
    return night.game.phase == "lobby" and len(night.seated()) >= 2


def start(night: Night) -> Night:
    require(night.game.phase == "lobby", "The game has already started.")
    require(may_start(night), "It takes two to play. Wait for a friend, or add a bot.")
    seated = night.seated()
    for player in seated:
        night = night.with_player(player.id, banked_seconds=night.settings.time_bank_seconds)
    for table in night.tables.values():
        night = night.with_table(replace(table, ring=tuple(sorted(table.seats)), step_at_ms=night.play_ms))
    level_ends_ms = night.play_ms + levels.level_ms(night.game)
    night = night.with_game(phase="playing", entrants=len(seated), level_ends_ms=level_ends_ms)
    return replace(night, taken_up=False, stoppages=())


def play_again(night: Night) -> Night:
    """A new lobby with the same code and everyone who has not left, watchers included."""
    require(night.game.phase == "finished", "The game is not over.")
    for player in night.players.values():
        if player.leaving and not player.is_here:
            night = _forget(night, player.id)
    game = Game(night.game.number + 1, night.settings)
    return _seat_watchers(replace(_with_empty_seats(night), games=(*night.games, game)))


def fresh_start(night: Night) -> Night:
    """Leave the unfinished night as it is, and begin another with those who are here."""
    require(night.taken_up, "A fresh start is offered only when the host has just restarted.")
    settings = night.launched_with
    players = {p.id: p for p in night.players.values() if p.is_here or (p.bot and not settings.buy_in)}
    fresh = replace(
        new_night(night.id + 1, night.code, settings),
        players=players,
        organiser=night.organiser if night.organiser in players else _first_person(players),
        seq=night.seq,
        serial=night.serial,
        now_ms=night.now_ms,
    )
    return _seat_watchers(_with_empty_seats(fresh))


def _with_empty_seats(night: Night) -> Night:
    players = {
        player.id: replace(player, table=1, away=False, timeouts_running=0, leaving=False)
        for player in night.players.values()
    }
    return replace(night, players=players, tables={1: Table(1)})
