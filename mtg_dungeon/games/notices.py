"""Notices that the owners of what we use ask for."""

FAN_CONTENT = (
    "mtg-dungeon is unofficial Fan Content permitted under the Fan Content Policy. Not"
    " approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the"
    " Coast. ©Wizards of the Coast LLC."
)
OPEN_GAME_CONTENT = (
    "Hoards are rolled on a table that is Open Game Content, under the Open Game License 1.0a,"
    " which comes with mtg-dungeon as OGL.md."
)

_OPEN_FIGURES = (
    "The figures behind the monsters' {} are Open Game Content, under the Open Game License 1.0a,"
    " which comes with mtg-dungeon as OGL.md."
)
# Those for 5e and Shadowdark are in their licences' own words, which must not be changed.
BY_GAME = {
    "5e": (
        "This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards"
        " of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed"
        " under the Creative Commons Attribution 4.0 International License, available at"
        " https://creativecommons.org/licenses/by/4.0/legalcode.",
        "This work includes material taken from the Lazy GM's 5e Monster Builder Resource Document"
        " written by Teos Abadía of Alphastream.org, Scott Fitzgerald Gray of Insaneangel.com, and"
        " Michael E. Shea of SlyFlourish.com, available under a Creative Commons Attribution 4.0"
        " International License.",
        "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by"
        " Wizards of the Coast LLC and available at"
        " https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed"
        " under the Creative Commons Attribution 4.0 International License available at"
        " https://creativecommons.org/licenses/by/4.0/legalcode.",
    ),
    "ose": (
        _OPEN_FIGURES.format("saves, morale and XP"),
        "Old-School Essentials is a trademark of Necrotic Gnome, which has not endorsed this book"
        " and is not affiliated with it.",
    ),
    "dcc": (
        _OPEN_FIGURES.format("saves"),
        "Dungeon Crawl Classics is a trademark of Goodman Games, which has not endorsed this book"
        " and is not affiliated with it.",
    ),
    "shadowdark": (
        "mtg-dungeon is an independent product published under the Shadowdark RPG Third-Party"
        " License and is not affiliated with The Arcane Library, LLC. Shadowdark RPG © 2023 The"
        " Arcane Library, LLC.",
    ),
}
