"""Every question but a turn, in the one shape that both clients draw."""

from protocol import view
from table_display.night import polls, questions
from table_display.night.state import Night, Poll
from table_display.night.table import Question

_QUESTIONS = {"cut": "Cut the deck?", "muck": "You are beaten. Show anyway?", "show": "Show your cards?"}
_CUT = view.Amount(questions.LEAST_CUT, questions.MOST_CUT, questions.MIDDLE_CUT, "cards")


def prompt_for(night: Night, player: int) -> view.Prompt | None:
    if poll := polls.open_to(night, player):
        return _poll(night, poll)
    if question := questions.open_to(night, player):
        return _question(night, question, night.table_of(player).step_at_ms or 0)
    return None


def _question(night: Night, question: Question, until_ms: int) -> view.Prompt:
    return view.Prompt(
        id=question.id,
        text=_QUESTIONS[question.kind],
        choices=[view.Choice(key, label) for key, label in questions.CHOICES[question.kind].items()],
        default="no",
        ms_left=max(0, until_ms - night.play_ms),
        amount=_CUT if question.kind == "cut" else None,
    )


def _poll(night: Night, poll: Poll) -> view.Prompt:
    name = night.name_of(poll.about)
    text, no, yes = {
        "handover": ("Another device wants your seat and your cards.", "Keep it here", "Hand it over"),
        "claim": (f"A new device says it is {name}.", "Veto", "That's fine"),
        "end": ("End the game after this hand, and share the prize by chips?", "Play on", "End it"),
        "remove": (f"Remove {name} from the game?", "No", "Remove"),
    }[poll.kind]
    return view.Prompt(
        id=poll.id,
        text=text,
        choices=[view.Choice("no", no), view.Choice("yes", yes)],
        default="yes" if polls.MOTIONS[poll.kind].needs == "no_veto" else "no",
        ms_left=max(0, poll.until_ms - night.now_ms),
        urgent=True,
    )
