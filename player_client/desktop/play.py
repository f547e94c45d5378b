"""The latest view, and what the player has done about it that the host does not know yet."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from assets.clock import LOW_TIME_MS
from assets.sound import Cue
from player_client.desktop.browser import page_request
from player_client.desktop.reveal_queue import RevealQueue
from player_client.desktop.sizing import Sizing
from protocol.client.notices import Notices
from protocol.requests import (
    REACTION_GAP_MS,
    Act,
    Answer,
    BrowseFaces,
    ChooseAhead,
    ChooseFace,
    Message,
    Open,
    OpenInBrowser,
    React,
    Reaction,
    RemovePhoto,
)
from protocol.sheet import Sheet
from protocol.view import (
    PHOTO_MARK,
    Ahead,
    Amounts,
    Control,
    Member,
    Offer,
    Option,
    Picking,
    Prompt,
    SeatView,
    View,
    You,
)

Outgoing = Message | dict[str, Any]
Tab = Literal["table", "ranks", "menu", "face", "page"]

_TOAST_MS = 5000
_SET_UP = Control("More settings…", {"type": "open_in_browser"}, "main")
_READ_HERE = ("receipt", "hand")
"""These sheets have nothing to fill in, so they need no browser."""


class Confirmation(NamedTuple):
    """A question asked before a request that cannot be taken back."""

    question: str
    yes: str
    request: Outgoing


class Toast(NamedTuple):
    words: str
    is_refusal: bool
    until_ms: int


class Play:
    def __init__(
        self, view: View, now_ms: int, send: Callable[[Outgoing], bool], face: Callable[[str], bytes | None]
    ) -> None:
        self.face = face
        self.now_ms = now_ms
        self.online = True
        self.focused = True
        self.holding_cards = False
        self.cards_stay_up = False
        self.tab: Tab = "table"
        self.scroll = 0
        self.confirmation: Confirmation | None = None
        self.raise_size: Sizing | None = None
        self.prompt_size: Sizing | None = None
        self.turn_cut_typing_short = False
        """The rest of a top-up's digits, and their Enter, must then not make a bet."""
        self.pages_awaited = 0
        """How many links to the web page have been asked for. No other link is opened."""
        self.face_choices: list[str] = []
        self.page: Sheet | None = None
        self._face_batch = 0
        self._opened_prompt: int | None = None
        self._reacts_at_ms = 0
        self._coming = RevealQueue(view)
        self._send = send
        self._cues: list[Cue] = []
        self.notices = Notices()
        self._toast: Toast | None = None
        self._acted_turn: int | None = None
        self._answered_prompt: int | None = None
        self._warned_turn: int | None = None
        self.view = replace(view, you=None)
        self.show(view)

    def receive(self, view: View) -> None:
        self._coming.add(view, self.now_ms)
        self.move_on(self.now_ms)

    def move_on(self, now_ms: int) -> None:
        self.now_ms = now_ms
        for view, came_ms in self._coming.take_due(now_ms):
            self.show(view)
            self._shown_ms = came_ms

    def show(self, view: View) -> None:
        before = self.you
        # A turn that the host is about to play is no call to act, so the rest of the client never sees it.
        if view.you and view.you.offer and view.you.offer.automatic:
            view = replace(view, you=replace(view.you, offer=None))
        self.view = view
        self._shown_ms = self.now_ms
        self.notices.take(view.night, self.now_ms)
        if self.you.offer != before.offer:
            self._take_offer(self.you.offer)
        if _identity(self.you.prompt) != _identity(before.prompt):
            self._take_prompt(self.you.prompt)
        if self.you.moved and self.you.moved != before.moved:
            self._cues.append("blinds_up")
        asked = self.confirmation.request if self.confirmation else None
        if isinstance(asked, dict) and asked not in (control.send for control in self.controls):
            self.confirmation = None

    def refused(self, message: str) -> None:
        self.tell(message, is_refusal=True)
        self._acted_turn = self._answered_prompt = None

    def tell(self, words: str, is_refusal: bool = False) -> None:
        self._toast = Toast(words, is_refusal, self.now_ms + _TOAST_MS)

    def take_cues(self) -> list[Cue]:
        left_ms = self.game_ms_left(self.view.table.ms_left)
        if (
            self.offer
            and left_ms is not None
            and left_ms <= LOW_TIME_MS
            and self._warned_turn != self.offer.turn
        ):
            self._warned_turn = self.offer.turn
            self._cues.append("time_low")
        cues, self._cues = self._cues, []
        return cues

    # What to draw.

    @property
    def you(self) -> You:
        return self.view.you or You(None, [], None)

    @property
    def seat(self) -> SeatView | None:
        return next((seat for seat in self.view.table.seats if seat.seat == self.you.seat), None)

    @property
    def names(self) -> frozenset[str]:
        view = self.view
        accounts = view.settlement.accounts if view.settlement else []
        groups = (view.table.seats, view.roster, view.night.standings, accounts)
        return frozenset(each.name for group in groups for each in group)

    @property
    def offer(self) -> Offer | None:
        """The offer, while it can be answered."""
        offer = self.you.offer
        return offer if offer and self.online and offer.turn != self._acted_turn else None

    @property
    def prompt(self) -> Prompt | None:
        """The prompt that is open. One about the next hand is open only when the player has unfolded it."""
        prompt = self._unanswered_prompt
        return prompt if prompt and (not prompt.button or prompt.id == self._opened_prompt) else None

    @property
    def folded_prompt(self) -> Prompt | None:
        return prompt if (prompt := self._unanswered_prompt) and prompt.button else None

    @property
    def _unanswered_prompt(self) -> Prompt | None:
        prompt = self.you.prompt
        return prompt if prompt and self.online and prompt.id != self._answered_prompt else None

    @property
    def may_react(self) -> bool:
        return self.online and self.now_ms >= self._reacts_at_ms

    @property
    def has_photo(self) -> bool:
        return self.you.face.startswith(PHOTO_MARK)

    @property
    def controls(self) -> list[Control]:
        """The host's, the organiser's among them first; then what an organiser can do to each player."""
        given = sorted(self.view.controls, key=lambda control: control.place != "organiser")
        if self.you.organiser and self.view.night.phase == "lobby":
            given.append(_SET_UP)
        return given + [control for member in self.view.roster for control in _organiser_controls(member)]

    @property
    def sizing(self) -> Sizing | None:
        """The amount that the keyboard changes. While the menu is open, digits are its own."""
        if self.confirmation or self.tab == "menu":
            return None
        # Under a fixed limit there are no presets, and nothing to type.
        raise_size = self.raise_size if self.offer and self.offer.presets else None
        return raise_size or (self.prompt_size if self.prompt else None)

    @property
    def peeking(self) -> bool:
        return self.focused and (self.holding_cards or self.cards_stay_up)

    @property
    def toast(self) -> Toast | None:
        return self._toast if self._toast and self.now_ms < self._toast.until_ms else None

    def chips(self, amount: int) -> str:
        return self.view.night.amounts.write(amount)

    def ms_left(self, sent_ms: int) -> int:
        return max(0, sent_ms - (self.now_ms - self._shown_ms))

    def game_ms_left(self, sent_ms: int | None) -> int | None:
        return sent_ms if sent_ms is None or self.view.night.phase == "paused" else self.ms_left(sent_ms)

    # What the buttons do.

    def fold(self, offer: Offer) -> None:
        question = "" if offer.call else "Checking is free. Fold anyway?"
        self._request(Act(offer.turn, "fold"), question, "Fold")

    def call(self, offer: Offer) -> None:
        question = f"Call all in for {self.chips(offer.call)}?" if offer.call_is_all_in else ""
        self._request(Act(offer.turn, "call" if offer.call else "check"), question, "All in")

    def bet(self, offer: Offer) -> None:
        if self.raise_size and (to := self.raise_size.amount) is not None:
            is_all_in = offer.most_is_all_in and to == self.raise_size.most
            question = f"Go all in for {self.chips(self.you.stack)}?" if is_all_in else ""
            self._request(Act(offer.turn, "raise", to), question, "All in")

    def choose_ahead(self, ahead: Ahead, key: Any) -> None:
        self._request(ChooseAhead(ahead.spot, None if key == ahead.chosen else key))

    def answer(self, prompt: Prompt, key: str) -> None:
        size = self.prompt_size
        if not size or size.amount is not None or key == prompt.default:
            self._request(Answer(prompt.id, key, size.amount if size else None))

    def switch_prompt(self) -> None:
        self._opened_prompt = None if self.prompt or not self.you.prompt else self.you.prompt.id
        self._close_menu()

    def pick(self, picking: Picking, seat: int) -> None:
        self._request(picking.send | {"seat": seat})

    def react(self, reaction: Reaction) -> None:
        self._reacts_at_ms = self.now_ms + REACTION_GAP_MS
        self._request(React(reaction))

    def choose_option(self, option: Option) -> None:
        self._request(option.send)

    def open_faces(self) -> None:
        self.open_tab("face")
        if self.tab == "face":
            self.browse_faces()

    def browse_faces(self) -> None:
        self._request(BrowseFaces(self._face_batch))
        self._face_batch += 1

    def choose_face(self, face: str) -> None:
        self._request(ChooseFace(face))
        self.open_tab("table")

    def remove_photo(self) -> None:
        self._request(RemovePhoto(self.you.face))

    def read(self, sheet: Sheet) -> None:
        self.page = sheet
        self.scroll_tab("page", 0)

    def open_in_browser(self, page: str) -> None:
        self._request(OpenInBrowser(page))

    def retype(self, sizing: Sizing) -> None:
        self._close_menu()
        sizing.type("")

    def use(self, control: Control) -> None:
        self.open_tab("table")
        self._request(control.send, control.confirm and f"{control.confirm} {control.detail}".strip(), "Yes")

    def confirm(self) -> None:
        if asked := self.confirmation:
            self.confirmation = None
            self._request(asked.request)

    def cancel(self) -> None:
        self.confirmation = None

    def open_tab(self, tab: Tab) -> None:
        self.tab = "table" if tab == self.tab else tab
        self.scroll = 0

    def scroll_tab(self, tab: Tab, row: int) -> None:
        self.tab, self.scroll = tab, row

    def _close_menu(self) -> None:
        """Digits now type an amount, and must not pick from the menu."""
        if self.tab == "menu":
            self.open_tab("table")

    def scroll_within(self, least: int, most: int) -> int:
        self.scroll = min(max(self.scroll, least), most)
        return self.scroll

    def switch_cards_up(self) -> None:
        self.cards_stay_up = not self.cards_stay_up

    def _request(self, request: Outgoing, question: str = "", yes: str = "") -> None:
        if question:
            self.confirmation = Confirmation(question, yes, request)
            return
        if isinstance(request, dict):
            is_read_here = request.get("type") == "open" and request.get("page") in _READ_HERE
            request = Open(request["page"]) if is_read_here else page_request(request) or request
        if not self._send(request):
            self.refused("The link to the table is down. Try again in a moment.")
        elif isinstance(request, OpenInBrowser):
            self.pages_awaited += 1
        elif isinstance(request, Act):
            self._acted_turn = request.turn
        elif isinstance(request, Answer):
            self._answered_prompt = request.prompt

    def lose_link(self) -> None:
        """What was on its way may be lost, so the next view's offer and prompt must be answerable."""
        self.confirmation = self._acted_turn = self._answered_prompt = None
        self.online = False
        self.notices = Notices()

    def _take_offer(self, offer: Offer | None) -> None:
        self._acted_turn = None
        if offer or (self.confirmation and isinstance(self.confirmation.request, Act)):
            self.confirmation = None
        self.raise_size = None
        self.turn_cut_typing_short = bool(self.prompt_size and self.prompt_size.typed)
        if offer:
            self._cues.append("turn")
            if offer.raise_to:
                self.raise_size = Sizing(self.view.night.amounts, *offer.raise_to, 0, offer.step)
            self._close_menu()

    def _take_prompt(self, prompt: Prompt | None) -> None:
        self._answered_prompt = self._opened_prompt = None
        amount = prompt.amount if prompt else None
        self.prompt_size = None
        if amount:
            reads = Amounts() if amount.is_count else self.view.night.amounts
            self.prompt_size = Sizing(
                reads, amount.least, amount.most, amount.start, amount.step, in_lots=True
            )
        if amount and self.prompt:
            self._close_menu()
        if prompt and prompt.urgent:
            self._cues.append("turn")


def _organiser_controls(member: Member) -> Iterator[Control]:
    name = member.name
    if not member.bot:
        send = {"type": "pass_role", "player": member.id}
        yield Control(f"Make {name} the organiser", send, confirm=f"Hand the organiser’s role to {name}?")
    yield Control(f"Remove {name}", {"type": "remove", "player": member.id}, confirm=f"Remove {name}?")


def _identity(prompt: Prompt | None) -> Prompt | None:
    return replace(prompt, ms_left=0) if prompt else None
