"""A notice that later ones have overtaken, which both clients must read alike."""

from protocol import view as v

OVERTAKEN = v.Notice(
    "",
    6000,
    [
        v.Announcement(7000, "Bob is now the organiser"),
        v.Announcement(9000, "Ann has taken their seat back"),
        v.Announcement(9000, "Ann is now the organiser"),
    ],
)
LATEST = "Ann has taken their seat back · Ann is now the organiser"
