"""Every setting, each declared once, in the order of the organiser's form.

A field's docstring is its help in docs/settings.md, whose tables `make docs` writes.
"""

from functools import lru_cache, partial
from math import gcd
from typing import Annotated, Literal

from msgspec import Struct

from table_display.night.state.currencies import Decimals
from table_display.night.state.declarations import GameKind, Setting, check, declared_in
from table_display.poker.rules import RULE_BOOKS, AllInCards, BeatenHands, FirstToShow, LeastRaise, Rules
from table_display.poker.variant import MOST_SEATS, Variant
from table_display.poker.variants import VARIANTS

MOST_CHIPS = 100_000_000
MOST_LEVELS = 100
UNLIMITED = 10**9
"""This is more rebuys than any night has hands."""

MOST_GAMES_IN_A_MIX = 12

VariantName = Literal["holdem", "omaha", "omaha_hi_lo", "omaha_5", "omaha_5_hi_lo"]
_tournament, _cash = partial(Setting, only="tournament"), partial(Setting, only="cash")
_in_chips, _in_money = partial(Setting, in_money=False), partial(_cash, in_money=True)
_CHOICE_WITH_NO_MIX = ("holdem", "omaha", "omaha_hi_lo")
_SOME_CHIPS, _A_LEVEL, _MINUTES, _SECONDS = (1, MOST_CHIPS), (0, MOST_LEVELS), (None, 24 * 60), (0, 3600)


class Settings(Struct, frozen=True):
    game: Annotated[GameKind, Setting(None, "Game")] = "tournament"
    """Keys for the other kind of game are kept, and have no effect. When the game changes, a kept bounty
    above the buy-in, or a stack limit that shuts out the starting stack, goes back to its default."""
    teach: Annotated[bool, Setting(None, "Teach us")] = False
    """Start plays three hands for nothing, with each step explained. The room then goes back to the lobby,
    where this is off and every other setting is as it was."""
    # Money is in hundredths, whatever the currency. `price` is in the currency's smallest unit.
    stakes: Annotated[
        tuple[int, int] | None, _cash("", "Stakes", "Such as 25c/50c or £1/£2", parser="stakes")
    ] = None
    """The blinds in money, which makes it [a game in money](#games-in-money). With no `game` or `preset`
    beside it, it also makes it a cash game."""
    buy_in: Annotated[int, Setting("", "Buy-in", "0 plays for fun", within=(0, 10**6), parser="money")] = 0
    """The price of one starting stack. 0 plays for fun. With `stakes` it is the usual buy-in, and is 100 big
    blinds unless it is given."""
    starting_stack: Annotated[int, _in_chips("", "Chips each", within=_SOME_CHIPS)] = 2000
    rules: Annotated[
        Literal["house", "casino"], Setting("", "Rules", "Casino has larger raises, and losers muck")
    ] = "house"
    """It sets the rules below, unless they are given too."""

    variant: Annotated[
        VariantName,
        Setting(
            "Poker",
            "Kind of poker",
            parser="variant",
            choices={
                "holdem": "Hold'em",
                "omaha": "Omaha",
                "omaha_hi_lo": "Omaha hi-lo",
                "omaha_5": "5-card Omaha",
                "omaha_5_hi_lo": "5-card hi-lo",
            },
        ),
    ] = "holdem"
    """A table has no more seats than the deck can serve, which is eight with five cards each."""
    limit: Annotated[
        Literal["no", "pot", "fixed"] | None,
        Setting(
            "Poker",
            "Limit",
            "The usual is none for Hold'em, and the pot for Omaha",
            parser="limit",
            choices={"usual": "The usual", "no": "No limit", "pot": "Pot limit", "fixed": "Fixed limit"},
            unset='`"no"` for Hold\'em, `"pot"` for Omaha',
        ),
    ] = None
    """Once it is given, it holds for every game in a mix."""
    mix: Annotated[
        tuple[VariantName, ...], Setting("Poker", "A mix of games", "Such as Hold'em, Omaha", parser="mix")
    ] = ()
    """Such as `"holdem, omaha"`, in place of `variant`. The game changes each orbit, from the first."""
    dealers_choice: Annotated[bool, Setting("Poker", "Dealer's choice", "The button picks from the mix")] = (
        False
    )
    """The button picks each hand's game from `mix`. With no mix, the choice is `variant`, Hold'em, Omaha and
    Omaha hi-lo."""
    bomb_pot_every: Annotated[
        int, _cash("Poker", "Hands to a bomb pot", "0 is only when the table agrees", within=(0, 1000))
    ] = 0
    """Every so many hands is a bomb pot: with 5, hands 5, 10 and so on. The first hand never is."""
    bomb_pot_boards: Annotated[
        int, _cash("Poker", "Boards in a bomb pot", within=(1, 2), choices={"1": "One", "2": "Two"})
    ] = 1
    """A second board is dealt only when the deck has the cards for it."""
    bomb_pot_blinds: Annotated[int, _cash("Poker", "Bomb pot ante", "In big blinds", within=(1, 100))] = 2
    """The ante, in big blinds."""
    seven_deuce: Annotated[
        int, _cash("Poker", "Seven-deuce", "Big blinds from each player. 0 for none", within=(0, 100))
    ] = 0
    """Big blinds from each player, for a win with seven-deuce in Hold'em."""

    big_blind: Annotated[int, _in_chips("Blinds", "Big blind", within=_SOME_CHIPS)] = 20
    """No more than the starting stack."""
    small_blind: Annotated[
        int | None,
        _in_chips("Blinds", "Small blind", "Empty is half the big", parser="chips", unset="half the big"),
    ] = None
    level_minutes: Annotated[
        float, _tournament("Blinds", "Minutes a level", within=_MINUTES, parser="minutes")
    ] = 40
    level_hands: Annotated[
        int, _tournament("Blinds", "Hands a level", "Instead of minutes. 0 goes by time", within=(0, 1000))
    ] = 0
    """Above 0, levels go by hands instead, as counted at the quickest table."""
    ladder: Annotated[
        Literal["doubling", "gentle"],
        _tournament("Blinds", "Blinds rise", choices={"doubling": "By doubling", "gentle": "Gently"}),
    ] = "doubling"
    """The gentle one is 10/20, 15/30, 20/40, 30/60 and so on."""
    levels: Annotated[
        tuple[tuple[int, int], ...],
        _tournament("Blinds", "Your own blinds", "Such as 10/20, 15/30, 25/50", parser="levels"),
    ] = ()
    """Your own blinds: `"10/20, 15/30, 25/50"`. The ladder goes on from the last."""
    ante: Annotated[Literal["none", "everyone", "big_blind"], Setting("Blinds", "Antes")] = "none"
    """Everyone antes a tenth of the big blind, or the big blind antes a whole one."""
    ante_from_level: Annotated[int, _tournament("Blinds", "Antes from level", within=(1, MOST_LEVELS))] = 1
    break_every: Annotated[
        int, _tournament("Blinds", "Levels between breaks", "0 for none", within=_A_LEVEL)
    ] = 0
    """Levels between breaks. 0 is none."""
    break_minutes: Annotated[
        float, _tournament("Blinds", "Minutes a break", within=_MINUTES, parser="minutes")
    ] = 10

    min_stack: Annotated[
        int | None,
        _cash("Buying in", "Least chips", parser="chips", unset="half the starting stack", in_money=False),
    ] = None
    """The least that a buy-in may leave a player with."""
    max_stack: Annotated[
        int | None,
        _cash("Buying in", "Most chips", parser="chips", unset="twice the starting stack", in_money=False),
    ] = None
    """The most that a buy-in may leave a player with."""
    min_buy_in: Annotated[
        int | None,
        _in_money("Buying in", "Least buy-in", parser="money_limit", unset="two fifths of the buy-in"),
    ] = None
    """With `stakes`, the least that a buy-in may leave a player with."""
    max_buy_in: Annotated[
        int | None, _in_money("Buying in", "Most buy-in", parser="money_limit", unset="twice the buy-in")
    ] = None
    """With `stakes`, the most that a buy-in may leave a player with."""
    late_entry_levels: Annotated[
        int, _tournament("Buying in", "Late entry through level", "0 for none", within=_A_LEVEL)
    ] = 2
    """Entry is open through this level."""
    rebuys: Annotated[
        int, _tournament("Buying in", "Rebuys each", "0 for none, or unlimited", parser="rebuys")
    ] = 0
    """The most for each player."""
    rebuy_levels: Annotated[int, _tournament("Buying in", "Rebuys through level", within=_A_LEVEL)] = 2
    """Rebuys are open after any hand dealt through this level."""
    add_on_chips: Annotated[
        int,
        _tournament("Buying in", "Add-on chips", "For one more buy-in. 0 for none", within=(0, MOST_CHIPS)),
    ] = 0
    """0 is no add-on."""
    add_on_levels: Annotated[int, _tournament("Buying in", "Add-on through level", within=_A_LEVEL)] = 2
    """The add-on is open through this level, and the break after it."""
    approval: Annotated[
        Literal["organiser", "automatic"],
        Setting("Buying in", "Buy-ins", choices={"organiser": "I approve", "automatic": "Automatic"}),
    ] = "organiser"
    """Who approves a buy-in after the start."""

    currency: Annotated[str, Setting("Money", "Currency", "Such as $, € or CHF", parser="currency")] = ""
    """A sign or code in `buy_in` sets it too. Its decimals come from Babel: none for yen, won and the like,
    three for KWD, and two for one that it does not know. One night has one currency, and keeps the decimals
    that it began with."""
    # The currency's decimals are stored, because tables of currencies change and stored amounts must not.
    decimals: Decimals = 2
    prizes: Annotated[
        Literal["winner", "suggested"] | tuple[float, ...],
        _tournament(
            "Money",
            "Prizes",
            "The split pays two places from five players",
            parser="prizes",
            choices={"winner": "Winner takes all", "suggested": "Suggested split"},
        ),
    ] = "winner"
    """The suggested split is one prize for up to 4 entrants, 65/35 up to 7, 50/30/20 up to 20, and then
    about one in seven paid, the nth place getting an nth of the first."""
    bounty: Annotated[
        int, _tournament("Money", "Bounty", "Out of each buy-in. 0 for none", parser="money")
    ] = 0
    """The part of each entry and rebuy that goes to whoever takes those chips."""
    banker: Annotated[
        str, Setting("Money", "Banker", "Who collects up front. Empty settles afterwards", parser="name")
    ] = ""
    """The player who collects buy-ins up front and pays out. With none, money is settled afterwards."""

    action_seconds: Annotated[
        float, Setting("Play", "Seconds to act", "0 is no clock", within=_SECONDS, parser="clock")
    ] = 60
    """0 is no clock."""
    time_bank_seconds: Annotated[
        int, Setting("Play", "Seconds in the time bank", within=_SECONDS, parser="seconds")
    ] = 90
    """For each player's whole game, drawn 30 at a time."""
    pace: Annotated[
        Literal["normal", "fast", "instant"],
        Setting("Play", "Pace", choices={"normal": "Normal", "fast": "Fast"}),
    ] = "normal"
    """`"fast"` halves the pauses. `"instant"` is for programs: it has none, and the cut, straddle,
    run-twice and dealer's-choice questions take their default at once."""
    seats: Annotated[int, Setting("Play", "Seats a table", within=(2, MOST_SEATS))] = MOST_SEATS
    """At each table."""
    reactions: Annotated[bool, Setting("Play", "Reactions on the TV")] = True
    """The organiser can also switch them in mid-game, under "Photos and reactions"."""
    straddle: Annotated[bool, _cash("Play", "Straddle")] = False
    run_it_twice: Annotated[bool, _cash("Play", "Run it twice")] = False
    rabbit_hunting: Annotated[bool, _cash("Play", "Rabbit hunting")] = False

    # Each of these, when set, overrules one row of the rule book.
    least_raise: Annotated[
        LeastRaise | None,
        Setting("Rules", "Least raise", choices={"big_blind": "A big blind", "last_raise": "The last raise"}),
    ] = None
    first_to_show: Annotated[
        FirstToShow | None,
        Setting(
            "Rules", "Shows first", choices={"aggressor": "Last to bet", "left_of_button": "Left of button"}
        ),
    ] = None
    beaten_hands: Annotated[
        BeatenHands | None,
        Setting("Rules", "Beaten hands", choices={"shown": "Are shown", "mucked": "Are mucked"}),
    ] = None
    all_in_cards: Annotated[
        AllInCards | None,
        Setting(
            "Rules", "Three all in", choices={"two_at_once": "Show at the end", "all_at_once": "Show at once"}
        ),
    ] = None

    def __post_init__(self) -> None:
        for key, setting in DECLARED.items():
            value = getattr(self, key)
            if setting.parser == "money":
                is_payable = self.decimals or value % 100 == 0
                check(is_payable, "setting_not_whole", key=key, chosen=self.currency)
                value /= 100
            match setting.within:
                case None, most:
                    check(0 < value <= most, "setting_not_above_zero", key=key, most=most)
                case least, most:
                    check(least <= value <= most, "setting_out_of_range", key=key, least=least, most=most)
        check(0 <= self.rebuys <= 100 or self.rebuys == UNLIMITED, "rebuys_out_of_range")
        check(0 <= (self.small_blind or 0) <= self.big_blind, "small_blind_above_big", big=self.big_blind)
        check(len(self.mix) <= MOST_GAMES_IN_A_MIX, "too_many_games", most=MOST_GAMES_IN_A_MIX)
        check(len(self.levels) <= MOST_LEVELS, "too_many_levels", most=MOST_LEVELS)
        for small, big in self.levels:
            check(0 <= small <= big and 0 < big <= MOST_CHIPS, "impossible_level", small=small, big=big)
        if self.is_in_money:
            self._check_stakes()
        elif self.is_cash:
            least, most = self.stack_limits
            check(0 < least <= self.starting_stack, "min_stack_out_of_range")
            check(self.starting_stack <= most, "max_stack_too_small")
            check(most <= 2 * MOST_CHIPS, "max_stack_too_large", most=2 * MOST_CHIPS)
        check(self.is_cash or 0 <= self.bounty <= self.buy_in, "bounty_above_buy_in")
        if isinstance(prizes := self.prizes, tuple):
            check(0 < len(prizes) <= 100 and min(prizes) > 0, "prize_of_nothing")
            check(list(prizes) == sorted(prizes, reverse=True), "prizes_out_of_order")
            check(make_a_whole(prizes), "prizes_not_a_whole", total=f"{sum(prizes):g}")

    def _check_stakes(self) -> None:
        assert self.stakes
        (small, big), (least, most) = self.stakes, self.buy_in_limits
        for key, amount in (("stakes", gcd(small, big)), ("min_buy_in", least), ("max_buy_in", most)):
            check(self.decimals or amount % 100 == 0, "setting_not_whole", key=key, chosen=self.currency)
        check(0 <= small <= big and big > 0, "impossible_stakes")
        check(big <= self.buy_in, "buy_in_below_stakes")
        check(big <= least <= self.buy_in, "min_buy_in_out_of_range")
        check(self.buy_in <= most, "max_buy_in_too_small")
        check(most <= 2 * MOST_CHIPS, "max_buy_in_too_large", most=2 * MOST_CHIPS // 100)

    def uses(self, setting: Setting) -> bool:
        """Whether a setting has any effect in this game."""
        suits_chips = not self.is_cash or setting.in_money in (None, self.is_in_money)
        return setting.only in (None, self.game) and suits_chips

    @property
    def is_in_money(self) -> bool:
        """A chip is the currency's smallest unit, and every amount reads as money."""
        return self.is_cash and self.stakes is not None

    @property
    def stack(self) -> int:
        """The chips that one buy-in buys."""
        return self.price if self.is_in_money else self.starting_stack

    @property
    def first_blinds(self) -> tuple[int, int]:
        if self.is_cash and self.stakes:
            return self.in_smallest_unit(self.stakes[0]), self.in_smallest_unit(self.stakes[1])
        return self.big_blind // 2 if self.small_blind is None else self.small_blind, self.big_blind

    @property
    def coin(self) -> int:
        """In a game in money, the largest amount that both blinds are made of."""
        return gcd(*self.first_blinds)

    @property
    def level_length(self) -> tuple[float, int]:
        return self.level_minutes, self.level_hands

    @property
    def is_cash(self) -> bool:
        return self.game == "cash"

    @property
    def variants(self) -> tuple[Variant, ...]:
        """Every game that may be dealt, with its limit. The first hand is of the first."""
        return _variants(self.mix or (self.variant, *_CHOICE_WITH_NO_MIX * self.dealers_choice), self.limit)

    @property
    def table_size(self) -> int:
        """`seats`, or as many as the deck can serve."""
        return min(self.seats, *(variant.most_seats() for variant in self.variants))

    @property
    def trims_antes(self) -> bool:
        """Part of an ante wins only that much of each other. A big-blind ante or dead blind is anyone's."""
        return self.ante == "everyone"

    @property
    def is_for_a_prize(self) -> bool:
        return bool(self.buy_in) and not self.is_cash

    @property
    def price(self) -> int:
        """What one starting stack costs, in the currency's smallest unit."""
        return self.in_smallest_unit(self.buy_in)

    @property
    def price_on_head(self) -> int:
        return 0 if self.is_cash else self.in_smallest_unit(self.bounty)

    def in_smallest_unit(self, hundredths: int) -> int:
        return int(hundredths * 10**self.decimals // 100)

    @property
    def buy_in_limits(self) -> tuple[int, int]:
        """In a game in money, the least and the most that a player may buy up to, in hundredths."""
        assert self.stakes
        # The least that follows from the buy-in is rounded up to a sum that people would name.
        unit = 100 if self.buy_in % 100 == 0 and (self.buy_in >= 500 or not self.decimals) else 10
        rounded = -(-2 * self.buy_in // (5 * unit)) * unit
        least = min(self.buy_in, max(self.stakes[1], rounded)) if self.min_buy_in is None else self.min_buy_in
        return least, 2 * self.buy_in if self.max_buy_in is None else self.max_buy_in

    @property
    def stack_limits(self) -> tuple[int, int]:
        """What a cash player may buy up to."""
        if self.is_in_money:
            least, most = map(self.in_smallest_unit, self.buy_in_limits)
            return least, most
        least = max(1, self.starting_stack // 2) if self.min_stack is None else self.min_stack
        return least, 2 * self.starting_stack if self.max_stack is None else self.max_stack

    @property
    def hand_rules(self) -> Rules:
        book = RULE_BOOKS[self.rules]
        return Rules(
            self.least_raise or book.least_raise,
            self.first_to_show or book.first_to_show,
            self.beaten_hands or book.beaten_hands,
            self.all_in_cards or book.all_in_cards,
        )


@lru_cache(maxsize=64)
def _variants(names: tuple[str, ...], limit: str | None) -> tuple[Variant, ...]:
    return tuple(VARIANTS[name].with_limit(limit) for name in names)


def make_a_whole(percentages: tuple[float, ...]) -> bool:
    # 33.3, three times over, is near enough.
    return abs(sum(percentages) - 100) < 0.11


DECLARED = declared_in(Settings)
