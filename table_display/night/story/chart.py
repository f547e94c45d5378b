"""Everyone's chips, hand by hand."""

from bisect import bisect_right
from collections import defaultdict

from table_display.night.record import HandRecord

_MOST_POINTS = 150


class Chart:
    def __init__(self) -> None:
        self.hands = 0
        self._chips: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """By player, and then by how many of the night's hands were over."""

    def take(self, record: HandRecord) -> None:
        for held in record.hand.players:
            chips = self._chips[record.players[held.seat].player]
            if not chips:
                chips[self.hands] = held.began_with
            chips[self.hands + 1] = held.stack
        self.hands += 1

    def players(self) -> list[int]:
        return list(self._chips)

    def line(self, player: int, is_still_seated: bool) -> list[int | None]:
        """At even steps, the same for everyone. None before they sat down, and after they left."""
        chips = self._chips[player]
        times = list(chips)
        steps = min(self.hands, _MOST_POINTS - 1)
        line: list[int | None] = []
        has_left = False
        for step in range(steps + 1):
            time = step * self.hands // steps
            passed = bisect_right(times, time)
            line.append(chips[times[passed - 1]] if passed and not has_left else None)
            has_left = passed == len(times) and not is_still_seated
        return line
