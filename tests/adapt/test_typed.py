"""Nothing reads the English of an ability or a move: nonsense in its place does as well."""

from dataclasses import replace

import pytest

from mtg_dungeon import build_campaign, build_dungeon
from mtg_dungeon.exports.roster.features import build_move_features
from mtg_dungeon.games.moves import writer
from mtg_dungeon.generate import build
from mtg_dungeon.generate.campaign import build as campaign_build
from mtg_dungeon.translate.card import translate_card


def garble(text):
    """Return text of the same length, with no word and no die left in it."""
    return "z" * len(text)


def translate_to_nonsense(card, options):
    def garble_entry(entry):
        return replace(
            entry,
            abilities=tuple(replace(a, text=garble(a.text)) for a in entry.abilities),
            forms=tuple(map(garble_entry, entry.forms)),
            summons=tuple(map(garble_entry, entry.summons)),
        )

    return garble_entry(translate_card(card, options))


def speak_nonsense(monkeypatch):
    write = writer._MoveWriter.write
    monkeypatch.setattr(writer._MoveWriter, "write", lambda self: garble(write(self)))
    monkeypatch.setattr(build, "translate_card", translate_to_nonsense)
    monkeypatch.setattr(campaign_build, "translate_card", translate_to_nonsense)


def list_facts(dungeon):
    """Return all that is worked out from a dungeon's cards, but for the moves' own words."""
    facts = []
    for room in dungeon.rooms:
        facts += [room.rating, room.tactics, room.monsters, room.held_back, room.furnishings]
        for card in (*room.blocks, *room.things):
            facts += [card.hit_points, card.damage, card.attacks, card.save_dc, card.price_gp]
            facts += [(move.name, move.usage, move.rule) for move in card.moves]
            facts += [(f.section, f.uses, f.recharge, f.rolls) for f in build_move_features(card)]
    return facts


@pytest.mark.parametrize("system", ["d20", "5e", "ose", "dcc", "shadowdark"])
def test_ratings_tuning_tactics_and_exports_come_from_effects(system, monkeypatch):
    def make():
        choices = {"seed": 1, "rooms": 8, "level": 5, "balance": True, "system": system}
        return build_dungeon("starter-commander", offline=True, **choices)

    worded = make()
    speak_nonsense(monkeypatch)
    garbled = make()
    texts = {move.text for room in garbled.rooms for b in room.blocks for move in b.moves}
    assert set("".join(texts)) == {"z"}
    assert list_facts(garbled) == list_facts(worded)


def test_a_campaigns_lair_comes_from_effects(monkeypatch):
    def list_lair():
        campaign = build_campaign("starter-commander", offline=True, seed=1, system="5e")
        return [[move.rule for move in act.moves] for act in campaign.lair]

    worded = list_lair()
    speak_nonsense(monkeypatch)
    assert list_lair() == worded != []
