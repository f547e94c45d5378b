"""The sentences for facts about faces, picks and reactions."""

from table_display.host.views.wording import numbers

SENTENCES = {
    "face_is_taken": "Someone else has just taken that face.",
    "photo_wrong_size": "A photo must be {side} pixels square, at three bytes a pixel.",
    "photo_not_yours": "That is not your photo.",
    "photo_needs_vouching": "That photo stays in the season until someone has vouched for you.",
    "photo_not_saved": "The host cannot save the photo ({reason}).",
    "photo_not_removed": "The host cannot delete the photo ({reason}).",
    "removed_photo": "{by:who} removed {name}'s photo",
    "reactions_are_off": "Reactions are switched off.",
    "reacting_too_fast": "Give that one a moment.",
    "too_many_reactions": "The TV is full of reactions. Try again in a moment.",
    "reactions_unchanged": "That is already so.",
    "switched_reactions_on": "{by:who} switched reactions on",
    "switched_reactions_off": "{by:who} switched reactions off",
    "picks_closed": "Picks have closed for that hand.",
    "picks_need_no_cards": "Picks are for those who are out of the hand.",
    "pick_is_out": "That player is out of the hand.",
}

_MOST_NAMED = 3


def called_it(names: tuple[str, ...] | None) -> str:
    """`names` are those whose pick came true, or None if nobody picked. "Called" would read as a bet."""
    if names is None:
        return ""
    if len(names) > _MOST_NAMED:
        return f"{numbers.number(len(names))} people guessed right"
    return f"{numbers.listed(names) if names else 'Nobody'} guessed right"
