"""What a simulated player does: something that their view offers, at random. No feature is named here."""

from typing import get_args

from protocol.requests import Reaction

_MAIN, _MINOR, _DRASTIC = 0.5, 0.04, 0.003


def answer_offer(view, chance):
    offer = view.you.offer
    # Players loosen up as the night goes on, which keeps it short.
    weights = [5 if offer.call else 0.2, 9, 2, 0.1 + view.table.hand / 20]
    move = chance.choices(["fold", "call", "raise", "shove"], weights)[0]
    if move == "fold":
        return {"type": "act", "turn": offer.turn, "action": "fold"}
    if move == "call" or not offer.raise_to:
        return {"type": "act", "turn": offer.turn, "action": "call" if offer.call else "check"}
    least, most = offer.raise_to
    sizes = [least - 1, chance.randint(least, min(most, 2 * least)), *(each.to for each in offer.presets[:2])]
    to = most if move == "shove" else chance.choice(sizes)
    return {"type": "act", "turn": offer.turn, "action": "raise", "to": to}


def answer_prompt(view, chance, is_bored):
    prompt = view.you.prompt
    # Leaning towards the last choice, which is yes, lets the questions that need everyone pass now and then.
    choice = chance.choice([*prompt.choices, prompt.choices[-1]]).key
    request = {"type": "answer", "prompt": prompt.id, "choice": prompt.default if is_bored else choice}
    if amount := prompt.amount:
        between = chance.randint(amount.least, amount.most)
        request["amount"] = chance.choice([amount.start, amount.least, amount.most, between, amount.most + 1])
    return request


def fiddle(view, chance, is_bored):
    """One of the things that nobody is waiting for, or None."""
    options = [(dict(control.send), _weight(control, view)) for control in view.controls]
    if view.you and (ahead := view.you.ahead):
        choice = chance.choice([*(each.key for each in ahead.choices), None])
        options.append(({"type": "choose_ahead", "spot": ahead.spot, "choice": choice}, _MAIN))
    if view.you and (picking := view.you.picking) and picking.seats:
        options.append((picking.send | {"seat": chance.choice(picking.seats)}, _MAIN))
    if view.you:
        options.append(({"type": "choose_face", "face": str(chance.randrange(20))}, _MINOR))
    if view.you and not view.night.no_reactions:
        options.append(({"type": "react", "reaction": chance.choice(get_args(Reaction))}, _MINOR))
    if view.roster:
        member = chance.choice(view.roster).id
        options.append(({"type": "remove", "player": member}, 3 * _DRASTIC))
        options.append(({"type": "pass_role", "player": member}, _MINOR))
    if view.form:
        fields = chance.sample(view.form, chance.randint(1, min(3, len(view.form))))
        typed = {field.key: _fill_in(field, chance) for field in fields}
        options.append(({"type": "configure", "settings": typed}, _MAIN))
    return chance.choices(*zip(*options, (None, 0.1 if is_bored else 1), strict=True))[0]


def use_sheet(sheet, chance):
    """One of its controls, with its section's fields filled in; or None."""
    options = [
        (each, section)
        for section in sheet.sections
        for part in (section, *section.rows)
        for each in part.controls
    ]
    if not options or chance.random() < 0.2:
        return None
    control, section = chance.choice(options)
    if control.confirm and chance.random() < 0.7:
        return None
    values = {field.key: _fill_in(field, chance) for field in section.fields}
    return control.send | ({"values": values} if values else {})


def _weight(control, view):
    # A cash game goes on until somebody has had enough.
    if control.confirm and view.night.level.is_cash and (view.table.hand > 15 or view.table.stage == "idle"):
        return _MINOR
    if control.confirm:
        return _MINOR if control.place == "main" else _DRASTIC
    return _MAIN if control.place in ("main", "clock", "cards") else _MINOR


def _fill_in(field, chance):
    if field.choices:
        return chance.choice(field.choices).key
    return chance.choice([field.value, field.value, "0", "7.50", "45", "2", "11 pm", "lots", ""])
