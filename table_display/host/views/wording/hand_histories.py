"""The sentences for facts about a hand history that cannot be read or saved."""

from decimal import Decimal
from string import Formatter
from typing import Any

from table_display.host.views.wording import numbers, rules
from table_display.poker.phh import IllegalAction, Unreadable

SENTENCES = {
    "no_such_part": "There is no such part.",
    "no_hand_to_save": "You have no finished hand to save.",
    "not_all_dealt": "Not everyone has been dealt their cards yet.",
    "dealt_already": "That player has been dealt their cards already.",
    "wrong_count_dealt": "A player is dealt {due:spelt} cards, not {given}.",
    "wrong_count_shown": "A player shows {due:spelt} cards, not {given}.",
    "board_due_one_card": "The board is due one card, not {given}.",
    "board_due_several_cards": "The board is due {due:spelt} cards, not {given}.",
    "other_cards_shown": "That player was dealt {dealt}, not {shown}.",
    "card_repeated": "{card} has been dealt already.",
    "phh_too_large": "This file is over {most_mb} MB. Split it into smaller ones.",
    "phh_not_toml": "{cause}",
    "phh_other_format": "This is a {format}, and Cardroom reads only PHH. Convert it to PHH first.",
    "phh_no_hands": "There are no hands in this file.",
    "phh_other_variant": "The variant is {code}, and Cardroom plays only "
    "Hold'em ('NT', 'FT') and Omaha ('PO', 'FO/8').",
    "phh_not_a_choice": "{field} must be one of {choices}.",
    "phh_bomb_pot_blinds": "A bomb pot has antes and no blinds.",
    "phh_missing_fields": "This hand has no {fields}.",
    "phh_seat_count": "A table seats 2 to {most} for this game, but starting_stacks lists {given}.",
    "phh_zero_amount": "Every starting stack, and {fields}, must be more than 0.",
    "phh_not_boolean": "{field} must be true or false.",
    "phh_actions_not_list": "actions must be a list of quoted actions.",
    "phh_unknown_rule": "The hand names a rule that Cardroom does not have: {cause}.",
    "phh_second_board": '_second_board must be five cards, such as "Jc3d5c4hJh", '
    "or in a bomb pot as many as the first board has.",
    "phh_amounts_not_list": "{field} must be a list, with an amount for each player.",
    "phh_amount_count": "There are {players} players, but {field} lists {given}.",
    "phh_not_a_number": "{field} has a value that is not a number. Write amounts unquoted: 1200 or 7.50.",
    "phh_amount_range": "{field} has an amount that is negative, or not below {limit:number}.",
    "phh_action_range": "Action {index} has an amount that is not below {limit:number}.",
    "phh_action_amount": "Action {index} is {line}. Write the amount in plain digits, such as 1200 or 7.50.",
    "phh_action_player": "Action {index} is {line}. Players are written p1, p2 and so on.",
    "phh_action_cards": "Action {index} is {line}. {cause}",
    "phh_action_unknown": "Action {index} is {line}. "
    "Actions look like d dh p1 AsKh, d db Jc3d5c, p1 f, p1 cc, p1 cbr 600 or p1 sm.",
    "phh_stops_early": "This hand stops before everyone has their cards.",
    "phh_unknown_board": "The board has unknown cards, so it cannot be shown.",
    "phh_stacks_too_large": "The stacks are too large to be shown.",
}


class _Writer(Formatter):
    """Quotes amounts as the file writes them, and not in the scaled chips that the rules count."""

    def __init__(self, chips_per_unit: int) -> None:
        self._chips_per_unit = chips_per_unit

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "chips":
            return f"{Decimal(value) / self._chips_per_unit:,f}"
        if format_spec == "number":
            return numbers.number(value)
        return numbers.spelt(value) if format_spec == "spelt" else str(value)


def why(error: IllegalAction | Unreadable) -> str:
    writer = _Writer(error.chips_per_unit if isinstance(error, IllegalAction) else 1)
    return writer.vformat((rules.SENTENCES | SENTENCES)[error.fact.kind], (), dict(error.fact.details))
