"""The build options have one definition, which the library and the commands both follow."""

from dataclasses import fields

import pytest

import mtg_dungeon
from mtg_dungeon.cli.options import BuildFlags
from mtg_dungeon.model.options import Choices, Request, check_choices
from tests.cards.fakes import card, write_cards
from tests.cli.running import call

NAMES = {field.name for field in fields(Request)}


def test_every_option_is_an_argument_and_a_flag():
    assert {*Choices.__annotations__, "rules"} == NAMES
    assert {field.name for field in fields(BuildFlags)} == NAMES | {"seed", "daily"}


def test_the_flags_and_the_arguments_have_the_same_defaults():
    assert check_choices(BuildFlags().choices) == check_choices({}) == Request()


@pytest.mark.parametrize("build", [mtg_dungeon.build_dungeon, mtg_dungeon.build_campaign])
def test_an_unknown_or_empty_option_is_refused(build):
    with pytest.raises(TypeError, match="romos"):
        build(romos=3)
    with pytest.raises(mtg_dungeon.OptionError, match="--party"):
        build(party=None)


@pytest.mark.parametrize("build", [mtg_dungeon.build_dungeon, mtg_dungeon.build_campaign])
def test_a_build_reads_its_list_offline_from_the_cache_that_it_is_given(build, tmp_path, capsys):
    body = {"type_line": "Creature — Ox", "power": "1", "toughness": "1"}
    cards = write_cards(tmp_path / "cards.json", [card("Ox", **body), card("Yak", **body)])
    call(capsys, "cache", "import", cards, "--cache-dir", tmp_path / "mine")
    built = build(b"15 Ox\n15 Yak", cache_dir=tmp_path / "mine", offline=True, rooms=2)
    assert "Ox" in mtg_dungeon.render(built, format="md")
    with pytest.raises(mtg_dungeon.UnknownCardsError):
        build(b"15 Ox\n15 Yak", offline=True)


@pytest.mark.parametrize("command", ["", "build", "campaign", "play", "cache", "cache info"])
def test_help_shows_no_type_beside_a_flag(command, capsys):
    status, out, _ = call(capsys, *command.split(), "--help")
    assert (status, "--help" in out, "bool" in out.lower()) == (0, True, False)
