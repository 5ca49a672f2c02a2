"""A deck and the advice on it, as values for JSON."""

from collections.abc import Iterable

from mtg_dungeon.generate.advice import Advice, Appraisal
from mtg_dungeon.model.deck import Stack


def deck_data(appraisal: Appraisal) -> dict[str, object]:
    def counts(stacks: Iterable[Stack]) -> list[dict[str, object]]:
        return [{"name": stack.name, "count": stack.count} for stack in stacks]

    deck, advice = appraisal
    return {
        "name": deck.name,
        "main": counts(deck.main),
        "sideboard": counts(deck.sideboard),
        "commanders": counts(deck.commanders),
        "ignored": counts(deck.ignored),
        "problems": deck.problems,
        "advice": advice and _advice(advice),
    }


def _advice(advice: Advice) -> dict[str, object]:
    cards = ("too_low", "too_high", "candidates", "need_rulings")
    return {
        **advice._asdict(),
        "mix": [share._asdict() for share in advice.mix],
        "fits": [fit._asdict() for fit in advice.fits],
        **{field: [entry.name for entry in getattr(advice, field)] for field in cards},
    }
