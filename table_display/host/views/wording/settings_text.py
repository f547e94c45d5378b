"""Settings, and what is wrong with them, as the form and a settings file both write them."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from table_display.facts import fact
from table_display.host.views.wording import numbers
from table_display.host.views.wording.sentences import sentence
from table_display.night.games.levels import blinds_at
from table_display.night.state.declarations import BadSetting
from table_display.night.state.settings import DECLARED, UNLIMITED, Settings
from table_display.poker.rules import Rules


def as_written(settings: Settings) -> dict[str, str | float | bool]:
    """Every setting in force, in a form that `host/settings/reading.py` takes back."""
    least, most = settings.stack_limits
    blinds = blinds_at(replace(settings, levels=()), 1)
    values = asdict(settings) | asdict(settings.hand_rules)
    values |= {"small_blind": blinds.small, "big_blind": blinds.big, "starting_stack": settings.stack}
    values |= {"min_stack": least, "max_stack": most}
    if settings.is_in_money:
        values["min_buy_in"], values["max_buy_in"] = settings.buy_in_limits
    for key, setting in DECLARED.items():
        match setting.parser, values[key]:
            case "money_limit" | "stakes", None:
                values[key] = ""
            case "money" | "money_limit", hundredths:
                values[key] = figures(settings, hundredths)
            case "stakes", stakes:
                values[key] = stakes_in_figures(stakes)
            case "limit", None:
                limits = {variant.limit for variant in settings.variants}
                values[key] = limits.pop() if len(limits) == 1 else "usual"
            case "mix", mix:
                values[key] = ", ".join(mix)
            case "levels", levels:
                values[key] = ", ".join(f"{small}/{big}" for small, big in levels)
            case "prizes", tuple(shares):
                values[key] = "/".join(f"{share:g}" for share in shares)
            case "rebuys", count if count == UNLIMITED:
                values[key] = "unlimited"
            case _, float(figure) if figure.is_integer():
                values[key] = int(figure)
    return {key: values[key] for key in DECLARED}


def figures(settings: Settings, hundredths: int) -> str:
    written = numbers.written(numbers.in_currency("", 2), hundredths)
    # With three decimals, "2,500" would be refused as ambiguous.
    return written.replace(",", "") if settings.decimals > 2 else written


def stakes_in_figures(stakes: tuple[int, int]) -> str:
    """With their decimals, nobody can take them for small change."""
    return "/".join(f"{each // 100}.{each % 100:02}" for each in stakes)


def follows_others(settings: Settings, key: str) -> bool:
    """Whether the value in force comes from other settings, rather than from this one."""
    return getattr(settings, key) is None or (settings.is_in_money and DECLARED[key].in_money is False)


def as_configured(settings: Settings) -> dict[str, str]:
    """What turns any other game into this one, when it is sent from the form."""
    typed = {}
    for key, value in as_written(settings).items():
        if not follows_others(settings, key):
            typed[key] = str(value).lower() if isinstance(value, bool) else str(value)
        elif key not in Rules.__struct_fields__:
            typed[key] = ""
    return typed


def explained(error: BadSetting, labels: Mapping[str, str] | None = None) -> str:
    """The refusal as a sentence, which calls a setting by its label if it has one, and else by its key."""
    names = {key: key for key in DECLARED} | dict(labels or {})
    details = dict(error.fact.details)
    for role in ("key", "other"):
        if isinstance(key := details.get(role), str):
            details[role] = names.get(key, key)
    return sentence(fact(error.fact.kind, **names | details))
