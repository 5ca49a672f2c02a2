"""A deck and the advice on it, as values for JSON."""

from collections.abc import Iterable

from mtg_dungeon.generate.advice import Advice, Appraisal
from mtg_dungeon.model.deck import Stack


def appraisal_as_data(appraisal: Appraisal) -> dict[str, object]:
    """Return a deck's zones, problems and advice as the plain values of its JSON."""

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
        "advice": advice and _advice_as_data(advice),
    }


def _advice_as_data(advice: Advice) -> dict[str, object]:
    """Return the advice as plain values, with each card given by its name alone."""
    cards = ("too_low", "too_high", "candidates", "need_rulings")
    return {
        **advice._asdict(),
        "mix": [share._asdict() for share in advice.mix],
        "fits": [fit._asdict() for fit in advice.fits],
        **{field: [entry.name for entry in getattr(advice, field)] for field in cards},
    }
