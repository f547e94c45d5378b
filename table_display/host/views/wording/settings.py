"""The sentences for facts about the settings.

`{key}` is the setting at fault. It, and a gap such as `{buy_in}`, read as the key for a file and as the label
on the form. A sentence that begins with a small letter follows the file's name.
"""

from table_display.night.state.settings import DECLARED

SENTENCES = {
    "game_changed": "{by:who} changed the game",
    "changed_with_it": "{changes:settings}",
    "no_such_setting": "“{typed}” is not a setting: did you mean {nearest}?",
    "setting_given_twice": "{key} is given twice: keep one.",
    "setting_out_of_range": "{key} must be from {least:number} to {most:number}.",
    "setting_not_above_zero": "{key} must be above 0, and {most:number} at most.",
    "setting_not_whole": "{key} must be whole in {chosen}.",
    "setting_in_other_currency": "{key} is in {sign}, but {currency} is {chosen}: choose one.",
    "rebuys_out_of_range": '{rebuys} must be from 0 to 100, or "unlimited".',
    "small_blind_above_big": "{small_blind} must be {big:number} at most, which is {big_blind}.",
    "big_blind_above_stack": (
        "{big_blind} ({big:number}) cannot be more than {starting_stack} ({stack:number})."
    ),
    "first_level_above_stack": (
        "the first big blind in {levels} ({big:number}) cannot be more than "
        "{starting_stack} ({stack:number})."
    ),
    "too_many_levels": "{levels} can list {most} at most.",
    "impossible_level": "{levels} cannot have {small}/{big}.",
    "min_stack_out_of_range": "{min_stack} must be from 1 to {starting_stack}.",
    "max_stack_too_small": "{max_stack} must be {starting_stack} or more.",
    "max_stack_too_large": "{max_stack} must be {most:number} at most.",
    "impossible_stakes": "{stakes} must give the small blind first, and then a big blind above 0.",
    "ambiguous_stakes": (
        '{stakes} of “{typed}” may be small change or not. Write "{small}c/{big}c" or "{small}.00/{big}.00".'
    ),
    "blind_in_money": (
        "{key} counts whole chips, and “{typed}” is money. "
        'For a cash game in money, give {stakes} instead, such as "25c/50c".'
    ),
    "blind_against_stakes": (
        "{key} is {typed}, but {stakes} make it {chips:number} of the smallest coin: "
        "leave out {key}, or change {stakes}."
    ),
    "stack_against_stakes": (
        "{key} is {typed}, but with {stakes} a stack is the {buy_in}, "
        "which is {chips:number} of the smallest coin: leave out {key}, or change {buy_in}."
    ),
    "limit_against_stakes": (
        "{key} is {typed}, but with {stakes} it counts the smallest coin, and that does not fit {buy_in}: "
        "give {other} instead, in money."
    ),
    "limits_differ": "{key} and {other} differ: keep one.",
    "buy_in_below_stakes": "{buy_in} must cover the big blind of {stakes}. To play for fun, clear {stakes}.",
    "min_buy_in_out_of_range": "{min_buy_in} must be from the big blind of {stakes} up to {buy_in}.",
    "max_buy_in_too_small": "{max_buy_in} must be {buy_in} or more.",
    "max_buy_in_too_large": "{max_buy_in} must be {most:number} at most.",
    "bounty_above_buy_in": "{bounty} is part of {buy_in}, and cannot exceed it.",
    "prize_of_nothing": "{prizes} must give every place more than 0%.",
    "prizes_out_of_order": "{prizes} must run from the largest down.",
    "prizes_not_a_whole": "{prizes} must add up to 100%, not {total}%.",
    "time_of_day_wanted": "Give a time of day, such as 23:00 or 11 pm.",
    "unreadable_setting": "{key} cannot be “{typed}”: {cause:clause}",
    # The rest are the causes of an unreadable setting.
    "not_a_single_value": "it takes a single value.",
    "value_too_long": "it is too long.",
    "not_one_of_the_words": "choose {words:or}.",
    "name_wanted": "give the name of the player who collects the money.",
    "count_of_rebuys_wanted": 'say how many each player may have, or "unlimited".',
    "percentages_wanted": 'give percentages, such as "50/30/20".',
    "duration_wanted": 'write a length of time, such as 30, "45 s", "20 min" or "1h30".',
    "currency_wanted": "give a sign or a short code, such as $, € or CHF.",
    "small_change_typed": "write small change after the point, such as 0.50.",
    "stakes_wanted": 'give the small blind and the big, such as "25c/50c" or "$1/$2".',
    "no_small_change": "this currency has no cents. Write the amounts in full.",
    "ambiguous_small_change": "it is ambiguous. Write 25c or 0.25, and not both at once.",
    "unknown_currency": "“{sign}” is not a currency that Cardroom knows. Type only the amount.",
    "two_currencies_typed": "give one currency.",
    "ambiguous_money": "it is ambiguous. Write 7.50 or 7500, with two decimal places at most.",
    "ambiguous_duration": 'it is ambiguous. Give the unit, such as "90 min" or "90 s".',
    "ambiguous_levels": (
        'it is ambiguous. Write small/big, with a comma and a space between levels: "10/20, 20/40".'
    ),
}


def changed(changes: tuple[str, ...]) -> str:
    """Each of the changes is "key=value", and reads as the form has it."""
    parts = []
    for key, _, value in (each.partition("=") for each in changes):
        setting = DECLARED[key]
        parts.append(f"{setting.label}: {(setting.choices or {}).get(value, value) or 'none'}")
    return " · ".join(parts)
