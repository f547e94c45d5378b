"""Arriving, taking a seat, and going home."""

from msgspec.structs import replace

from table_display.night import buying, names, polls, seating
from table_display.night.bots import Level
from table_display.night.state import Night, Player, Poll, Refused, require
from table_display.night.table import Seat

MOST_PLAYERS = 500
COLOURS = 10
_BOT_NAMES = ("Ace", "Deuce", "Trey", "Jack", "Queenie", "Kicker", "River", "Chip", "Maverick", "Lucky")


def named(night: Night, name: str) -> Player | None:
    wanted = names.identity(name)
    return next((player for player in night.players.values() if names.identity(player.name) == wanted), None)


def join(night: Night, typed_name: str, device: str) -> Night:
    """In the lobby a new player is seated. Later they watch, and are offered an entry if one is open."""
    name = names.tidy(typed_name)
    namesake = named(night, name)
    if namesake and not namesake.gone:
        require(not namesake.bot, "A bot has that name. Choose another.", "bad_name")
        raise Refused(f"Someone here is already called {namesake.name}.", "name_taken")
    require(not night.locked, "The organiser has locked the room.", "locked")
    if namesake:
        player = namesake.id
        night = night.with_player(player, gone=False, bot=None, device=device, offline_since_ms=None)
        # Only their word says that the account in the ledger is theirs.
        night = night.recording(f"{namesake.name} is back, on a new device")
    else:
        night, player = _admit(night, name, device=device)
    if night.organiser is None:
        night = replace(night, organiser=player)
    if night.game.phase == "lobby":
        return seat_in_lobby(night, player)
    night = night if namesake else night.announcing(f"{name} has arrived")
    return buying.offer(night, player) if buying.on_sale(night, player) else night


def may_add_bot(night: Night) -> bool:
    return night.game.phase == "lobby" and not night.settings.buy_in and len(night.players) < MOST_PLAYERS


def add_bot(night: Night, level: Level) -> Night:
    require(night.game.phase == "lobby", "Bots join only in the lobby.")
    require(not night.settings.buy_in, "Bots play only when there is no buy-in.")
    taken = {names.identity(player.name) for player in night.players.values()}
    candidates = (
        f"{name} Bot {lap}".removesuffix(" 1") for lap in range(1, MOST_PLAYERS) for name in _BOT_NAMES
    )
    return seat_in_lobby(
        *_admit(night, next(name for name in candidates if names.identity(name) not in taken), bot=level)
    )


def _admit(night: Night, name: str, device: str = "", bot: Level | None = None) -> tuple[Night, int]:
    require(len(night.players) < MOST_PLAYERS, f"The room holds {MOST_PLAYERS} people.", "room_full")
    night, number = night.numbered()
    used = [player.colour for player in night.players.values()]
    player = Player(number, name, min(range(COLOURS), key=used.count), min(night.tables), device, bot)
    return replace(night, players=night.players | {number: player}), number


def seat_in_lobby(night: Night, player: int) -> Night:
    """The first empty seat. A new table opens when there is none."""
    table = next((table for table in night.tables.values() if len(table.seats) < night.settings.seats), None)
    if table is None:
        night, table = seating.open_table(night)
    seat = Seat(player, night.settings.starting_stack)
    return seating.sit(night, table.id, seating.empty_seats(night, table)[0], seat)


def may_pick_seat(night: Night) -> bool:
    """Several tables are always drawn for."""
    return night.game.phase == "lobby" and len(night.tables) == 1


def pick_seat(night: Night, by: int) -> Night:
    require(may_pick_seat(night), "Seats are picked in the lobby, when there is one table.")
    _, seat = night.seat_of(by)
    night = polls.withdraw_all(night, lambda poll: poll.kind == "seat" and poll.about == by)
    return polls.put(night, "seat", [by], about=by, bounds=(1, night.settings.seats, seat, 1))


def take_seat(night: Night, poll: Poll) -> Night:
    """Whoever has that seat gets this player's."""
    if not may_pick_seat(night) or poll.amount > night.settings.seats:
        return night
    table, own = night.seat_of(poll.subject)
    swap = {own: poll.amount, poll.amount: own}
    return night.with_table(replace(table, seats={swap.get(n, n): seat for n, seat in table.seats.items()}))


def draw_seats(night: Night, by: int | None) -> Night:
    require(may_pick_seat(night), "Seats are drawn for in the lobby.")
    return seating.draw_all(night, list(night.tables)).announcing(f"{night.name_of(by)} drew for seats")


def dismiss(night: Night, player: int) -> Night:
    """Send away someone who has no chips in play."""
    night = polls.withdraw_all(buying.cancel(night, player), lambda poll: poll.about == player)
    night = night.with_player(player, gone=True, device="")
    table = night.table_of(player)
    if (seat := table.seat_of(player)) is not None and night.game.phase == "lobby":
        night = night.with_table(table.without_seat(seat))
        if len(table.seats) == 1 and len(night.tables) > 1:
            night = seating.close_table(night, table.id)
    night = replace(night, deputies=tuple(each for each in night.deputies if each != player))
    if night.organiser == player:
        heir = first_person(night)
        # An empty room that stayed locked could never be entered to unlock it.
        night = replace(night, organiser=None, locked=False) if heir is None else appoint(night, heir)
    # Once a game has begun, the ledger or a vote may speak of anyone who was here.
    if night.games[0].phase == "lobby":
        night = replace(
            night, players={number: each for number, each in night.players.items() if number != player}
        )
    return night


def appoint(night: Night, person: int) -> Night:
    deputies = tuple(each for each in night.deputies if each != person)
    night = replace(night, organiser=person, deputies=deputies)
    return night.announcing(f"{night.name_of(person)} is now the organiser")


def first_person(night: Night) -> int | None:
    """The likeliest organiser: the first to have arrived of those who are online, or else of the rest."""
    people = sorted(
        (player for player in night.players.values() if player.is_person), key=lambda p: not p.is_here
    )
    return people[0].id if people else None
