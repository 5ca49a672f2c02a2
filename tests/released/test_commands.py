"""Every command, flag and choice of the first release is still accepted. Rows are never removed."""

import json
from pathlib import Path

import pytest

from tests.released.stored import letters

DEALING = (
    "--seed --daily --rooms --layout --stock --avoid --room-die --level --party --system --balance"
    " --no-balance --roll-hp --sentient --rules"
)
CARDS = "--search --random --commander --sideboard --cards --offline --strict --cache-dir"
OUTPUT = "--format -f --output -o --paper --force"
BOOK = "--players --explain --art"
FLAGS = {
    "build": f"{DEALING} {CARDS} {OUTPUT} {BOOK}",
    "stats": f"--deck --level --system --sentient --rules --seed {CARDS} {OUTPUT}",
    "deck": f"--seed --level --party {CARDS} {OUTPUT}",
    "campaign": f"--levels --jobs {DEALING} {CARDS} {OUTPUT} {BOOK}",
    "export": f"--depth --offline --cache-dir {OUTPUT} {BOOK}",
    "reroll": f"--room --depth --seed {OUTPUT}",
    "play": f"{DEALING} {CARDS} --output -o --force",
    "cache info": "--cache-dir --offline",
    "cache import": "--cache-dir --offline",
    "cache clear": "--cache-dir --offline",
}
# What each command is given besides. All that take --offline get it.
ARGUMENTS = {
    "build": "small.txt --offline --cards cards.json --rooms 1",
    "stats": "--offline --cards cards.json",
    "deck": "small.txt --offline --cards cards.json",
    "campaign": "small.txt --offline --cards cards.json --levels 1 --rooms 1",
    "export": "classic.json --offline",
    "reroll": "dungeon.json --room 2",
    "play": "small.txt --offline --cards cards.json --rooms 1",
    "cache import": "cards.json",
}
VALUES = {
    "--seed": "any text", "--rooms": 2, "--layout": "suits", "--stock": "classic",
    "--avoid": "spider", "--room-die": "d4", "--level": 2, "--party": 3, "--system": "5e",
    "--rules": "house.toml", "--search": "t:goblin", "--random": 20, "--commander": "Cellar Ogre",
    "--cards": "cards.json", "--cache-dir": "cache", "--format": "md", "-f": "md",
    "--output": "long", "-o": "short", "--paper": "letter", "--deck": "small.txt", "--levels": 1,
    "--jobs": 1, "--depth": 1, "--room": 2,
}  # fmt: skip
DRAWS = ("--search", "--random")
# Flags that rule out others, each with the format that it needs.
APART = {
    "--daily": "", "--no-balance": "", "-f": "", "-o": "", "--search": "", "--random": "",
    "--players": "svg", "--depth": "svg", "--art": "html",
}  # fmt: skip
CHOICES = {
    "--layout": "cards suits fate gauntlet none",
    "--stock": "deal classic ose",
    "--system": "d20 5e ose dcc shadowdark",
    "--room-die": "d4 d20 6 1d6",
    "--paper": "a4 letter",
    "--format": "text md json html svg 5etools homebrewery improved-initiative",
}
MOVES = (
    "go g open back b flee to listen li search se force bash pick unlock disarm loot take talk try"
    " buy wait rest hit attack damage heal kill spare use cast round next summon draw roll r look"
    " l x exits foes map m status i inventory boons terms glossary undo help h ? quit q exit"
)


def with_values(flags):
    return [word for flag in flags for word in (flag, VALUES.get(flag)) if word is not None]


@pytest.mark.parametrize("name", FLAGS)
def test_its_flags_work_together(command, name):
    flags = [flag for flag in FLAGS[name].split() if flag not in APART]
    command(*name.split(), *ARGUMENTS.get(name, "").split(), *with_values(flags))


@pytest.mark.parametrize(
    ("name", "flag"), [(name, f) for name in FLAGS for f in FLAGS[name].split() if f in APART]
)
def test_a_flag_works_alone(command, request, name, flag):
    arguments = ARGUMENTS[name].split()
    if flag in DRAWS:
        arguments = [word for word in arguments if word != "small.txt"]
        arguments += ["--cache-dir", request.getfixturevalue("full_cache"), "--seed", 1]
    elif name == "stats":
        arguments += ["Cellar Ogre", "Twine Spider"]
    if APART[flag]:
        arguments += ["--format", APART[flag]]
    command(name, *arguments, *with_values([flag]))


@pytest.mark.parametrize("flag", CHOICES)
def test_a_flag_takes_its_choices(command, flag):
    for choice in CHOICES[flag].split():
        assert command("build", *ARGUMENTS["build"].split(), "--seed", 1, flag, choice).out


@pytest.mark.parametrize("name", ["", "cache", "cache sync", *FLAGS])
def test_there_is_help(command, name):
    for flag in ("--help", "-h"):
        assert command(*name.split(), flag).out


def test_sync_takes_its_flags(command):
    assert command("cache", "sync", "--cache-dir", "cache", "--offline", "--help").out


def test_the_version_is_shown(command):
    assert command("--version").out.startswith("mtg-dungeon ")


def test_repeatable_flags_add_up(command):
    bosses = ["Cellar Ogre", "Overdue Customer"]
    repeated = ["--avoid", "rat", "--avoid", "bat", "-f", "md", "-f", "text"]
    repeated += ["--commander", bosses[0], "--commander", bosses[1]]
    command("campaign", *ARGUMENTS["campaign"].split(), *repeated)
    folder = Path("campaigns/small")
    save = json.loads((folder / "campaign.json").read_bytes())
    assert sorted(save["villains"]) == bosses
    assert sorted(save["levels"][0]["options"]["avoid"]) == ["bat", "rat"]
    assert {"book.md", "book.txt"} <= {path.name for path in folder.iterdir()}


def test_exit_statuses_tell_a_failure_from_a_wrong_call(command):
    command("build", "missing.txt", "--offline", status=1)
    command("build", "--offline", "--rooms", 0, status=2)
    command("build", "--offline", "--unheard-of", status=2)


def test_play_knows_its_words(command):
    def answer(word):
        """To a request for help on it, less the echo of the request."""
        shown = command("play", "spoils.game.json", "--offline", typed=[f"help {word}"]).out
        return shown.partition(f"help {word}\n")[2]

    assert "zzzz" in answer("zzzz")
    typed = [f"help {word}" for word in MOVES.split()]
    shown = command("play", "spoils.game.json", "--offline", typed=typed).out
    assert letters(answer("zzzz").partition("zzzz")[0]) not in letters(shown)
