"""What the whole room is told of a vote or a claim to a seat."""

from protocol import view
from protocol.replies import Claiming
from table_display.host.views.wording import numbers
from table_display.host.views.wording.sentences import question, sentence
from table_display.night.games.prize_deals import PrizeDeal
from table_display.night.people import roll_call, seat_claims
from table_display.night.state.night import Night
from table_display.night.votes import ballots


def asking(night: Night) -> str:
    """The question that the TV shows for as long as it is open."""
    ballot = ballots.for_host(night)
    asked = ballot.question_on_tv(night) if ballot else None
    return question(asked, night.settings)[0] if asked else ""


def claiming(night: Night, claim: seat_claims.SeatClaim) -> Claiming:
    """What the claimant is told, but for the time."""
    match claim:
        case seat_claims.Handover():
            return Claiming("Asking the device that has the seat.", 0)
        case seat_claims.ClaimAfterHand():
            return Claiming("The seat is yours when this hand is over.", 0)
        case seat_claims.ClaimAtTable(needed=1):
            return Claiming("Someone else must say that it is you, on their own phone.", 0)
        case seat_claims.ClaimAtTable():
            return Claiming("Two others must say that it is you, on their own phones.", 0)
    put = roll_call.list_with(night, claim)
    people = put.voters if put else seat_claims.back_at(night, night.players[claim.about].table)
    names = [sentence(name) for name in seat_claims.names_on_list(night, people)]
    if put is None:
        return Claiming("Waiting for most of your table to be back.", 0, names)
    if put.awaits(claim.about):
        return Claiming("Has each of these people just asked for their own seat?", 0, names, put.id)
    return Claiming("Waiting for the others to agree.", 0, names)


def holding_play(night: Night) -> view.Stoppage | None:
    if (vote := next((ballot for ballot in night.ballots if ballot.holds_play), None)) is None:
        return None
    ms_left = max(0, vote.until_ms - night.now_ms)
    if not isinstance(vote, PrizeDeal):
        return view.Stoppage("vote", "Make this hand void?", "Everyone still in it must agree.", ms_left)
    shares = [
        view.Share(night.name_of(player), numbers.money(night.settings, amount))
        for player, amount in zip(vote.voters, vote.amounts, strict=True)
    ]
    text = " · ".join(f"{each.name} {each.amount}" for each in shares)
    title = "A deal by ICM?" if vote.split == "icm" else "A deal by chips?"
    so_far = f" {len(vote.ayes)} agreed" if vote.ayes else ""
    return view.Stoppage("vote", title + so_far, text, ms_left, shares)
