import re
from pathlib import Path

import pytest

from mtg_dungeon.errors import OptionError
from mtg_dungeon.games.scales import list_characters
from mtg_dungeon.play.characters import complete_sheet, list_ready_sheets, read_sheets

ADA = '[[character]]\nname = "Ada"\nclass = "fighter"\n'


@pytest.fixture
def read(tmp_path):
    def characters(text, system="5e", encoding="utf-8"):
        path = tmp_path / "party.toml"
        path.write_bytes(text.encode(encoding))
        return [complete_sheet(sheet, system, 3) for sheet in read_sheets(str(path), system, 3)]

    return characters


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_example_is_read(read, encoding):
    manual = (Path(__file__).parents[2] / "docs/play.md").read_text(encoding="utf-8")
    example = re.search("```toml\n(.*?)```", manual, re.DOTALL)[1].replace("\n", "\r\n")
    brakka, wren = read(example, encoding=encoding)
    assert (brakka.hit_points, brakka.armor_class, brakka.saves["Mind"]) == (31, 16, 1)
    assert brakka.weapon[:4] == ("Greataxe", 5, "1d12+3", 1)
    assert (wren.name, wren.level, wren.spells.slots) == ("Wren", 3, (2, 1, 1, 1))


@pytest.mark.parametrize("system", ["d20", "5e", "ose", "dcc", "shadowdark"])
def test_ready_characters_are_the_games_own(system):
    made = [complete_sheet(sheet, system, 5) for sheet in list_ready_sheets(system, 6)]
    assert [each[1:] for each in made] == [each[1:] for each in list_characters(system, 5, 6)]
    assert len({each.name for each in made}) == 6


def test_an_ose_sheet_is_read_in_its_own_terms(read):
    (ada,) = read(ADA.replace("fighter", "Thief") + "saves = { body = 12 }", "ose")
    assert (ada.saves["Body"], ada.weapon.name) == (8, "Short bow")
    with pytest.raises(OptionError, match="the ascending one, which is 15"):
        read(ADA + "armor_class = 4", "ose")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("version = 2\nparty = 1", "newer mtg-dungeon"),
        ("", r"lists no characters. Begin each character with a line \[\[character"),
        ('[character]\nname = "Ada"', "lists no characters"),
        ('[[character]\nname = "Ada"', r"line 1 .* Begin each character"),
        ('name = "Ada"', "name is out of place"),
        (ADA + "hp = 9", r"Ada has hp, which is not a key. Did you mean hit_points\?"),
        (ADA + "hit_points = 0", "Ada has 0 for hit_points, .* like hit_points = 24"),
        (ADA + "hit_points = true", "whole number"),
        (ADA + 'damage = "lots"', "it should be dice"),
        (ADA + "saves = { luck = 1 }", "might = 5, body"),
        (ADA + "spells = [2]", "a fighter casts none"),
        (ADA.replace("fighter", "bard"), "the nearest of"),
        ('[[character]]\nclass = "rogue"', "character 1 has no name"),
        (ADA * 2, "two characters are named Ada"),
        (ADA * 13, "at most 12"),
    ],
)
def test_a_mistake_is_named_with_what_to_try(read, text, complaint):
    with pytest.raises(OptionError, match=complaint):
        read(text)
