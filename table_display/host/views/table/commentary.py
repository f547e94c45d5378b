"""The table in words: labels, the headline, why the rules did something, and the hand so far."""

from itertools import accumulate

from protocol.view import Line, Tone
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import SUIT_SIGNS
from table_display.night.games import tournament
from table_display.night.money import prizes, purchases
from table_display.night.money.buy_in_approval import Approval
from table_display.night.play import ceremony, lineup, seven_deuce
from table_display.night.seating import balancing
from table_display.night.state.night import Night
from table_display.night.state.table import Positions, Table
from table_display.night.votes import ballots
from table_display.poker.betting import is_closed_to, options
from table_display.poker.cards import SUITS, Card, Cards
from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand
from table_display.poker.streets import Street

_DEEDS = {
    "ante": "antes {}",
    "blind": "posts {}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {}",
    "bet": "bets {}",
    "raise": "raises to {}",
    "all_in": "is all in",
    "return": "takes back {}",
    "muck": "mucks",
    "win": "wins {}",
    "cut": "cuts the deck",
    "forfeit": "pays {}",
    "seven_deuce": "collects {} for seven-deuce",
}
_DONE_TOGETHER = {"fold": "fold", "check": "check", "call": "call {}", "ante": "ante {}", "forfeit": "pay {}"}
_STREETS = {Street.FLOP: "Flop", Street.TURN: "Turn", Street.RIVER: "River"}
_MAY = {"cut": " may cut the deck", "straddle": " may straddle"}
_SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_LOG_ROOM_BYTES = 120
_ACTIONS = ("fold", "check", "call", "bet", "raise", "muck")


def _deed(night: Night, event: Event, words: dict[str, str] = _DEEDS) -> str:
    amount = event.total if event.kind in ("bet", "raise") else event.amount
    return words[event.kind].format(numbers.chips(night.settings, amount))


def last_actions(table: Table) -> dict[int | None, Event]:
    """Each seat's latest action this street."""
    actions: dict[int | None, Event] = {}
    for event in reversed(table.history):
        if event.kind in ("gather", "board", "return"):
            break
        if event.kind in _ACTIONS:
            actions.setdefault(event.seat, event)
    return actions


def action_label(night: Night, event: Event | None) -> tuple[str, Tone]:
    if event is None:
        return "", "plain"
    return _deed(night, event).capitalize(), "bet" if event.kind in ("bet", "raise") else "plain"


def _written(cards: Cards) -> str:
    return " ".join(rank.replace("T", "10") + SUIT_SIGNS[suit] for rank, suit in map(tuple, cards))


def log(night: Night, table: Table) -> list[str]:
    lines = []
    street = parted_on = Street.PREFLOP
    for event, *alike in _runs(_of_this_hand(table.history)):
        if alike:
            names = (night.sitting_at(table, each.seat or 0).name for each in (event, *alike))
            lines.append(f"{', '.join(names)} {_deed(night, event, _DONE_TOGETHER)}")
        elif event.kind == "board":
            street = (street.later or parted_on.later)[0]
            lines.append(f"{_STREETS[street]}: {_written(event.cards)}")
        elif event.kind == "second_board":
            lines.append(f"Second {_STREETS[street].lower()}: {_written(event.cards)}")
        elif event.kind == "twice":
            parted_on = street
            lines.append("They run it twice")
        elif event.kind == "rabbit":
            lines.append(f"It would have come {_written(event.cards)}")
        elif event.seat in table.seats and (event.kind == "show" or event.kind in _DEEDS):
            deed = f"shows {_written(event.cards)}" if event.kind == "show" else _deed(night, event)
            lines.append(f"{night.sitting_at(table, event.seat).name} {deed}")
    return lines


def latest_of_log(night: Night, table: Table) -> list[str]:
    """As many of the log's last lines as every view has room for, and at least one."""
    lines = log(night, table)
    lengths = accumulate(len(line.encode()) for line in reversed(lines))
    return lines[-max(1, sum(length <= _LOG_ROOM_BYTES for length in lengths)) :]


def _of_this_hand(history: Events) -> Events:
    """A cut that comes after the deal is of the next hand's deck."""
    dealt = next((at for at, event in enumerate(history) if event.kind == "deal"), len(history))
    return (*history[:dealt], *(event for event in history[dealt:] if event.kind != "cut"))


def _runs(history: Events) -> list[list[Event]]:
    """Players who do the same thing one after another share a line."""
    runs: list[list[Event]] = []
    for event in history:
        last = runs[-1][-1] if runs else None
        if last and event.kind in _DONE_TOGETHER and (last.kind, last.amount) == (event.kind, event.amount):
            runs[-1].append(event)
        elif event.kind != "turn":
            runs.append([event])
    return runs


def headline(night: Night, table: Table) -> Line | None:
    def about(seat: int, text: str) -> Line:
        return Line(night.sitting_at(table, seat).name, text)

    if table.hand and table.turn:
        call = options(table.hand, table.turn.seat).call
        text = f" to act · {numbers.chips(night.settings, call)} to call" if call else " to act"
        return about(table.turn.seat, text)
    if table.is_held:
        return Line("", _why_held(night, table))
    if table.stage == "draw" and table.positions:
        return about(table.positions.small_blind, _why_the_button(table.drawn, table.positions.small_blind))
    if table.waits_for_answers:
        return Line("", "Run it twice?")
    if table.is_shuffling and table.questions:
        return about(table.questions[0].seat, _MAY[table.questions[0].kind])
    for event in reversed(_of_this_hand(table.history)):
        if event.kind == "deal":
            return Line("", f"Hand {table.hands_dealt}")
        if event.kind == "board" and table.hand:
            return Line("", f"The {_STREETS[table.hand.street].lower()}")
        if event.kind == "twice":
            return Line("", "They run it twice")
        if event.kind == "show" and table.hand and ceremony.is_face_off(table.hand):
            return Line("", "The cards are turned up")
        if event.seat in table.seats and (event.kind == "show" or event.kind in _DEEDS):
            return about(event.seat, " shows" if event.kind == "show" else f" {_deed(night, event)}")
    if table.is_shuffling:
        return Line("", f"Shuffling for hand {table.hands_dealt + 1}")
    return Line("", f"Hand {table.hands_dealt + 1}") if table.is_free else None


def _why_the_button(drawn: dict[int, Card], button: int) -> str:
    rank, suit = drawn[button][0], drawn[button][1]
    if tied := [card[1] for seat, card in drawn.items() if card[0] == rank and seat != button]:
        return f" takes the button: {_SUIT_NAMES[suit]} beat {_SUIT_NAMES[max(tied, key=SUITS.index)]}"
    return " draws the highest card and takes the button"


def board_in_view(hand: Hand) -> Cards:
    """When it is run twice, the board being dealt or paid."""
    return hand.board_of(hand.awards[-1]) if hand.awards else hand.boards[hand.latest_board]


def board_to_name(hand: Hand, hole: Cards) -> Cards:
    """A seat has room for one name. Until one of two boards is being paid, it is the better hand's."""
    if hand.awards:
        return board_in_view(hand)
    return max(hand.boards_being_dealt, key=lambda board: hand.variant.strength(hole, board))


def _why_held(night: Night, table: Table) -> str:
    if table.busted and tournament.awaits_rebuy(night, table):
        broke = (night.sitting_at(table, seat) for seat in table.busted)
        busted = [player for player in broke if purchases.is_rebuying(night, player.id)]
        asking = {each.about for each in ballots.of(night, Approval)}
        if all(player.id in asking for player in busted):
            return "Waiting for approval of the rebuy" + "s" * (len(busted) > 1)
        return numbers.listed(player.name for player in busted) + " may rebuy"
    if not night.is_running:
        return ""
    is_short = len(lineup.able_to_play(night, table)) < 2 and not balancing.awaits_final_table(night)
    return "Waiting for players" if is_short else "Waiting for the other tables"


def waiting_label(night: Night, table: Table, number: int) -> str:
    """The label of a seat that has no cards."""
    seat = table.seats[number]
    if night.game.phase != "playing":
        return ""
    if not seat.stack:
        return "No chips"
    if table.hand and table.hand.terms.bomb_boards:
        return "Sits this out"
    if seat.owes and not seat.will_post:
        return "Waits for blind"
    return "In soon" if table.hand else ""


def note(night: Night, table: Table) -> str:
    return _note_on_hand(table) or _note_on_extras(night, table) or _note_on_game(night, table)


def _note_on_extras(night: Night, table: Table) -> str:
    if not (hand := table.hand):
        return ""
    if table.waits_for_answers:
        # The headline gives way to the outs, and the room must still be told what it is waiting for.
        return "Those in the pot are asked whether to run it twice"
    if night.game.phase == "playing" and hand.stage == "done" and seven_deuce.awaited(night, table, hand):
        return "Seven-deuce? Show it now to collect"
    if not hand.terms.bomb_boards or hand.street > Street.FLOP or hand.awards:
        return ""
    if len(hand.boards) > 1:
        return "Each board wins half of the pot"
    is_short = night.settings.bomb_pot_boards > 1
    return (
        "One board only: the deck is too short for two"
        if is_short
        else "No blinds: betting starts on the flop"
    )


def _note_on_game(night: Night, table: Table) -> str:
    if night.game.phase != "playing":
        return ""
    if night.game.ending:
        return "One more hand after this" if table.hand and table.hands_to_go else "The last hand"
    return "Hand for hand: one place from the prizes" if prizes.is_hand_for_hand(night) else ""


def _note_on_hand(table: Table) -> str:
    hand = table.hand
    if table.in_play and table.in_play.rabbit:
        return "The rabbit: what would have come"
    if not hand or not table.positions:
        return ""
    if hand.awards:
        is_uneven = len({chips for _, chips in hand.awards[-1].winnings}) > 1
        return "The odd chip goes to the winner nearest the button's left" if is_uneven else ""
    if table.turn and is_closed_to(hand, hand.player(table.turn.seat)):
        return "That all-in was less than a full raise, so it does not reopen the betting"
    if any(event.kind == "return" for event in table.history[-2:]) and len(hand.contenders) > 1:
        return "The part of a bet that nobody can match goes back"
    stay_down = len(hand.contenders) > 2 and hand.rules.all_in_cards == "two_at_once"
    if stay_down and hand.betting_is_over and hand.has_cards_to_come:
        return "House rule: three or more hands stay face down until the river"
    is_first_round = hand.street == Street.PREFLOP and hand.stage == "betting"
    return _note_on_blinds(hand, table.positions) if is_first_round else ""


def _note_on_blinds(hand: Hand, positions: Positions) -> str:
    big_blind = hand.player(positions.big_blind)
    if not big_blind.stack and big_blind.bet < hand.big_blind:
        return "The big blind is short, but it still costs a whole one to play"
    if len(hand.players) == 2:
        return "Heads-up: the button posts the small blind and acts first"
    dealt_in = [player.seat for player in hand.players]
    if positions.small_blind not in dealt_in:
        return "No small blind this hand: that seat is empty"
    if positions.button not in dealt_in:
        return "The button is on an empty seat, so that nobody skips a blind"
    return ""
