"""The panel beside the cards: a confirmation, the host's prompt, why play has stopped, or the news."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from assets import palette, text
from assets.clock import clock_face
from player_client.desktop.layout.actions import sizing_row
from player_client.desktop.layout.zones import BUTTON_ROWS, QUESTION, columns, fan, strip
from player_client.desktop.play import Confirmation, Play
from player_client.desktop.widgets import Button, CardSpot, Label, Panel, Tone, Widget
from protocol.view import Amount, Amounts, Line, Prompt, Stoppage, TableView

_CHOICE_KEYS = ("U", "I", "O", "P", "Tab")
_MARGIN = 14
_MOST_OUTS = 30


def question(play: Play) -> Iterator[Widget]:
    """Nothing, unless something is being asked, the player must move, or play has stopped."""
    if play.confirmation:
        yield from _confirmation(play, play.confirmation)
    elif play.prompt:
        yield from _prompt(play, play.prompt)
    elif play.you.moved:
        yield Panel(QUESTION, palette.MINT)
        yield Label(QUESTION.inflate(-60, -20), play.you.moved, 40, palette.INK, "black", "centre", True)
    elif play.view.night.stoppage:
        yield from _stoppage(play, play.view.night.stoppage)


def accepting_key(play: Play) -> str | None:
    """The key of the prompt's one choice that is not its default."""
    if not (prompt := play.prompt):
        return None
    keys = [
        key for key, each in zip(_CHOICE_KEYS, prompt.choices, strict=False) if each.key != prompt.default
    ]
    return keys[0] if len(keys) == 1 else None


def news(play: Play, panel: Rect) -> Iterator[Widget]:
    table, help = play.view.table, play.you.help
    if play.offer and help and help.buttons:
        yield from _button_help(help.buttons[:3], _whole(table.lesson))
    elif table.lesson:
        yield from text_panel(panel, _whole(table.lesson), table.note)
    elif table.outs and not table.awards:
        yield from text_panel(
            panel, table.at_stake or _whole(table.headline), _whole(table.outs.line), foot=64
        )
        cards = table.outs.cards[:_MOST_OUTS]
        yield from map(CardSpot, fan(strip(panel, panel.height - 60, 50, _MARGIN), len(cards)), cards)
    else:
        yield from text_panel(panel, *_latest(table))


def _whole(line: Line | None) -> str:
    return str(line or "")


def _latest(table: TableView) -> tuple[str, str]:
    if table.awards:
        award = table.awards[-1]
        hand = " · ".join(filter(None, (award.hand, award.edge)))
        earlier = [_whole(each.line) for each in table.awards[-3:-1]]
        return _whole(award.line), ". ".join(filter(None, (hand or table.note, table.at_stake, *earlier)))
    first, *rest = [*filter(None, (table.at_stake, _whole(table.headline), _whole(table.title))), ""]
    return first, ". ".join(filter(None, (*rest, table.note)))


def _button_help(buttons: list[Line], lesson: str) -> Iterator[Widget]:
    yield Panel(QUESTION)
    yield Label(
        strip(QUESTION, 8, 50, 20), lesson or "What each button would do", 16, palette.MUTED, wraps=True
    )
    for index, line in enumerate(buttons):
        row = strip(QUESTION, 62 + 30 * index, 30, 20)
        yield Label(row.move_to(width=64), line.lead, 19, palette.GOLD, "black")
        yield Label(Rect(row.left + 64, row.top, row.width - 64, row.height), line.text.strip(), 19)


def text_panel(panel: Rect, title: str, body: str, foot: int = 0) -> Iterator[Widget]:
    """A title and a few lines, together in the middle of what lies above the panel's foot."""
    yield Panel(panel)
    parts = [(title, text.Style(23, weight="bold")), (body, text.Style(17, palette.MUTED))]
    room = panel.height - foot
    most_lines = (3, 6) if room > QUESTION.height else (2, 2) if room >= BUTTON_ROWS.height else (1, 1)
    heights = [
        len(text.wrap(words, style, panel.width - 48, most)) * (style.line_px + 1)
        for (words, style), most in zip(parts, most_lines, strict=True)
    ]
    top = (panel.height - foot - sum(heights) - 8) // 2
    for (words, style), height in zip(parts, heights, strict=True):
        if height:
            yield Label(strip(panel, top, height, 20), words, *style, align="centre", wraps=True)
        top += height + 8


def _stoppage(play: Play, stoppage: Stoppage) -> Iterator[Widget]:
    if stoppage.reason == "break" and stoppage.ms_left is not None:
        yield Panel(QUESTION)
        yield Label(strip(QUESTION, 8, 30, 20), stoppage.title, 23, weight="bold", align="centre")
        left = clock_face(play.ms_left(stoppage.ms_left))
        yield Label(strip(QUESTION, 38, 80, 20), left, 60, palette.GOLD, "black", "centre")
        yield Label(
            strip(QUESTION, 118, 36, 20), stoppage.text, 17, palette.MUTED, align="centre", wraps=True
        )
        return
    left = "" if stoppage.ms_left is None else f" ({clock_face(play.ms_left(stoppage.ms_left))})"
    yield from text_panel(QUESTION, stoppage.title + left, stoppage.text)


def _confirmation(play: Play, asked: Confirmation) -> Iterator[Widget]:
    yield Panel(QUESTION, palette.TURN_PANEL, palette.GOLD)
    yield Label(strip(QUESTION, 8, 86, 20), asked.question, 24, weight="bold", align="centre", wraps=True)
    no, yes = columns(strip(QUESTION, 100, 48, _MARGIN), 2)
    yield Button(no, "Back", "N", play.cancel, size=19)
    yield Button(yes, asked.yes, "Y", play.confirm, tone="red", size=19, meaning=asked)


def _cost(amount: Amount | None, chosen: int | None) -> str:
    if not (amount and (price := amount.price) and chosen):
        return ""
    money = Amounts(price.before, price.after, price.decimals)
    return money.write(chosen // max(1, amount.step) * price.a_step)


def _prompt(play: Play, prompt: Prompt) -> Iterator[Widget]:
    yield Panel(QUESTION, edge=palette.GOLD if prompt.urgent else palette.BLUE)
    choices, sizing = prompt.choices[: len(_CHOICE_KEYS)], play.prompt_size
    boxes = columns(strip(QUESTION, 96, 38, _MARGIN), len(choices), gap=6)
    for box, choice, key in zip(boxes, choices, _CHOICE_KEYS, strict=False):
        usable = not sizing or sizing.amount is not None or choice.key == prompt.default
        press = partial(play.answer, prompt, choice.key)
        # The button stays enabled over a half-typed amount, or the guard would hold it after the last digit.
        tone: Tone = "plain" if usable else "outline"
        yield Button(box, choice.label, key, press, tone=tone, size=16, meaning=(prompt.id, choice))
    limits, deadline = columns(strip(QUESTION, 136, 20, _MARGIN), 2)
    stoppage, high = play.view.night.stoppage, 86
    if sizing and prompt.amount:
        high = 46
        words = (
            f"{prompt.amount.label.capitalize()}: {sizing.write(sizing.least)} to {sizing.write(sizing.most)}"
        )
        yield Label(limits, words, 14, palette.MUTED)
        yield from sizing_row(play, strip(QUESTION, 56, 34, _MARGIN), sizing)
    elif stoppage and stoppage.reason == "vote":
        # Nobody should agree to a deal without seeing what the others get.
        high = 40
        yield Label(
            strip(QUESTION, 48, 46, _MARGIN), stoppage.text, 16, palette.MUTED, align="centre", wraps=True
        )
    asked = " ".join(filter(None, (prompt.text, _cost(prompt.amount, sizing.amount if sizing else None))))
    yield Label(strip(QUESTION, 6, high, _MARGIN), asked, 20, weight="bold", align="centre", wraps=True)
    left = clock_face(play.ms_left(prompt.ms_left))
    default = next((f"“{each.label}” in {left}" for each in choices if each.key == prompt.default), left)
    yield Label(deadline, "For the next hand" if prompt.button else default, 14, palette.MUTED, align="right")
