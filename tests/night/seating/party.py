"""Playing at one table of several."""


def names(count):
    return " ".join(f"P{number}" for number in range(1, count + 1))


def sizes(evening):
    return sorted(len(table.seats) for table in evening.night.tables.values())


def at_table(evening, number):
    return [
        device
        for device in evening.devices.values()
        if device.view.you.seat and device.view.table.id == number
    ]


def start(evening, count):
    """Run until every table has its first turn."""
    evening.start(names(count))
    evening.until(lambda: all(table.turn for table in evening.night.tables.values()))


def play_at(evening, number, move):
    """Finish this table's hand, while the others wait on their players."""
    while (table := evening.night.tables.get(number)) and table.hand:
        device = next((device for device in at_table(evening, number) if device.view.you.offer), None)
        move(device) if device else evening.tick()


def knock_out_one(evening, number):
    """The first two to be dealt to go all in, and the second loses."""
    winner, loser = (held.seat for held in evening.night.tables[number].hand.players[:2])
    victim = next(device for device in at_table(evening, number) if device.view.you.seat == loser)
    play_at(
        evening,
        number,
        lambda device: device.shove() if device.view.you.seat in (winner, loser) else device.act("fold"),
    )
    return victim
