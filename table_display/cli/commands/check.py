"""`cardroom check`: recorded hands, played through the rules."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import typer

from table_display.cli.output import printable
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_histories import why
from table_display.poker import phh

Outcome = Literal["legal", "unfinished", "illegal", "with another result", "unreadable"]
_EXIT_CODES: Mapping[Outcome, int] = {
    "legal": 0,
    "unfinished": 0,
    "illegal": 1,
    "with another result": 1,
    "unreadable": 2,
}


class RuleBook(StrEnum):
    house = "house"
    casino = "casino"


class _Verdict(NamedTuple):
    outcome: Outcome
    sentence: str
    for_json: Mapping[str, object]


def check(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", readable=False, help="PHH files (.phh, .phhs), or - for standard input."
        ),
    ],
    rules: Annotated[
        RuleBook | None,
        typer.Option(help="The rules to judge by: house, unless an exported hand names its own."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each hand.")] = False,
) -> None:
    """Play recorded hands through the rules.

    Exits 1 if a hand is illegal or disagrees with its recorded result, and 2 if one cannot be read.
    """
    tally: Counter[Outcome] = Counter()
    for file in files:
        for heading, verdict in _verdicts(file, rules):
            tally[verdict.outcome] += 1
            _report(str(file) if heading is None else f"{file}, hand {heading}", verdict, as_json)
    if not as_json and tally.total() > 1:
        typer.echo(
            ", ".join(f"{tally[outcome]:,} {outcome}" for outcome in _EXIT_CODES if tally[outcome]) + "."
        )
    raise typer.Exit(max(_EXIT_CODES[outcome] for outcome in tally))


def _verdicts(file: Path, rules: RuleBook | None) -> Iterator[tuple[str | None, _Verdict]]:
    try:
        with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as stream:
            hands = phh.hands_from(stream)
    except OSError as error:
        yield None, _unreadable(f"{error.strerror}.")
    except phh.Unreadable as error:
        yield None, _unreadable(why(error))
    else:
        for heading, fields in hands:
            yield heading, _verdict(fields, rules)


def _verdict(fields: Mapping[str, object], rules: RuleBook | None) -> _Verdict:
    try:
        record = phh.read_record(fields)
        result = phh.result_of(record, phh.rules_for(fields, rules))
    except phh.Unreadable as error:
        return _unreadable(why(error))
    except phh.IllegalAction as illegal:
        sentence = f"Action {illegal.index}, {record.lines[illegal.index]!r}, is illegal. {why(illegal)}"
        return _Verdict("illegal", sentence, {"illegal_action": illegal.index, "reason": why(illegal)})
    if result is None:
        return _Verdict("unfinished", "The hand is unfinished.", {"unfinished": True})
    return _judged(record, result)


def _judged(record: phh.Record, result: phh.Result) -> _Verdict:
    for_json: dict[str, object] = {"finishing_stacks": _numbers(result.stacks)}
    sentence = f"The stacks finish at {_listed(record, result.stacks)}"
    if record.unknown_stacks:
        for_json["net"] = _numbers(result.net)
        moves = [
            f"p{seat} is {'up' if net > 0 else 'down'} {_written(record, abs(net))}"
            for seat, net in enumerate(result.net, 1)
            if net
        ]
        sentence = f"Not every stack is recorded: {', '.join(moves) or 'nobody wins or loses'}"
    if result.rake:
        for_json["rake"] = _number(result.rake)
        sentence += f", after {_written(record, result.rake)} of rake"
    if result.agrees:
        return _Verdict("legal", f"{sentence}.", for_json)
    stated = _listed(record, record.stated_stacks or ())
    return _Verdict("with another result", f"{sentence}, but the file says {stated}.", for_json)


def _unreadable(cause: str) -> _Verdict:
    return _Verdict("unreadable", cause, {})


def _number(amount: Decimal) -> float:
    return float(amount) if amount % 1 else int(amount)


def _numbers(amounts: Iterable[Decimal | None]) -> list[float | None]:
    return [None if amount is None else _number(amount) for amount in amounts]


def _written(record: phh.Record, amount: Decimal) -> str:
    """In the hand's currency, if it names one. Commas between thousands would be lost in a list."""
    if not record.currency:
        return str(_number(amount))
    decimals = max(len(str(record.chips_per_unit)) - 1, -int(amount.normalize().as_tuple().exponent))
    money = numbers.in_currency(record.currency, decimals)
    return f"{money.before}{amount:.{decimals if amount % 1 else 0}f}{money.after}"


def _listed(record: phh.Record, amounts: Iterable[Decimal | None]) -> str:
    return f"[{', '.join('inf' if each is None else _written(record, each) for each in amounts)}]"


def _report(where: str, verdict: _Verdict, as_json: bool) -> None:
    line = printable(f"{where}: {verdict.sentence}")
    if as_json:
        typer.echo(json.dumps(verdict.for_json or {"error": line}))
    if verdict.outcome == "unreadable" or (as_json and verdict.outcome == "with another result"):
        typer.echo(line, err=True)
    elif not as_json:
        typer.echo(line)
