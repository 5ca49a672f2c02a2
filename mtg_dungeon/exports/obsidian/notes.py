"""A book cut into notes: one for each section and each room, beside its maps and its monsters."""

from collections import defaultdict
from collections.abc import Sequence

from mtg_dungeon.book.page import (
    Box,
    Bullets,
    Cover,
    Heading,
    Paragraph,
    Part,
    Picture,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.english import folded
from mtg_dungeon.exports.obsidian.statblock import monster_anchor, monster_links
from mtg_dungeon.exports.obsidian.writer import Image, Target
from mtg_dungeon.exports.roster.model import Roster
from mtg_dungeon.exports.roster.text import Stems
from mtg_dungeon.rendering.maps.svg import as_svg

HOME = "Start-here.md"


class Vault:
    """`targets` says where each of the book's anchors went, and `monsters` where each monster."""

    def __init__(self, page: Sequence[Part], roster: Roster):
        self.notes: dict[str, list[Part | Image]] = {HOME: []}
        self.maps: dict[str, str] = {}
        self.targets = {HOME: Target(HOME)}
        self._roster = roster
        self._stems: dict[str, Stems] = defaultdict(Stems)
        self._stems[""].new(HOME.removesuffix(".md"))
        self._section = self._note = HOME
        self._contents: list[Span] = []
        self.monsters = {name: self._path("Monsters/", name) for name in roster.creatures}
        self.targets |= {monster_anchor(n): Target(path) for n, path in self.monsters.items()}
        if not (page and isinstance(page[0], Cover)):
            self.notes[HOME].append(Heading(1, roster.title))
        for part in page:
            self._place(part)
        self._close()

    def _place(self, part: Part) -> None:
        if isinstance(part, Heading):
            self._heading(part)
        elif isinstance(part, Picture):
            self._picture(part)
        elif isinstance(part, Box):
            self._box(part)
        else:
            self.notes[self._note].append(part)

    def _heading(self, heading: Heading) -> None:
        if heading.anchor.startswith("room-"):
            self._room(heading)
        elif heading.level <= 2:
            self._open(heading)
        else:
            self._note = self._section
            self.notes[self._note].append(heading._replace(level=2))
            # Obsidian drops some punctuation from a heading's address.
            is_plain = heading.words.replace(" ", "").isalnum() and not heading.tags
            self._mark(heading.anchor, heading.words if is_plain else "")
        fights = (e for e in self._roster.encounters if e.anchor == heading.anchor)
        if names := [name for fight in fights for name in fight.creatures]:
            self.notes[self._note].append(_stat_blocks(names))

    def _open(self, heading: Heading) -> None:
        self._section = self._begin("", heading, Span("Start here", link=HOME))
        self._contents.append(Span(heading.words, link=self._section))

    def _room(self, heading: Heading) -> None:
        _, _, depth = heading.anchor.partition("-on-")
        back = self._contents[-1] if self._contents else Span("Start here", link=HOME)
        path = self._begin(f"Level-{depth}/" if depth else "Rooms/", heading, back)
        section, line = self.notes[self._section], text(Span(heading.words, link=path))
        if isinstance(section[-1], Bullets):
            section[-1] = Bullets((*section[-1].items, line))
        else:
            section.append(Bullets((line,)))

    def _begin(self, folder: str, heading: Heading, back: Span) -> str:
        self._note = path = self._path(folder, heading.words)
        self.notes[path] = [paragraph("← ", back), heading._replace(level=1)]
        self.targets[path] = Target(path)
        if heading.anchor:
            self.targets.setdefault(heading.anchor, Target(path))
        return path

    def _box(self, box: Box) -> None:
        """A monster's box leads to the notes of its versions."""
        if box.hit_points and (box.anchor or self._note == HOME):
            card = next((span.words for span in box.title if span.style == "bold"), "")
            if names := [n for n, c in self._roster.creatures.items() if c.card == card]:
                box = box._replace(parts=(*box.parts, _stat_blocks(names)))
        self.notes[self._note].append(box)
        self._mark(box.anchor, f"^{box.anchor}")

    def _mark(self, anchor: str, fragment: str) -> None:
        if anchor:
            self.targets.setdefault(anchor, Target(self._note, fragment))

    def _picture(self, picture: Picture) -> None:
        if picture.players and "players" not in self.targets:
            self._open(Heading(2, "Maps for the players", "players"))
        words = picture.dungeon.title + (", for the players" if picture.players else "")
        path = self._path("Maps/", words, ".svg")
        self.maps[path] = as_svg(picture.dungeon, players=picture.players)
        self.notes[self._note].append(Image(words, path))

    def _close(self) -> None:
        if self.monsters:
            self._open(Heading(2, "Monsters"))
            names = sorted(self.monsters, key=folded)
            self.notes[self._note].append(Bullets(tuple(monster_links([name]) for name in names)))
        if "notices" not in self.targets:
            self._open(Heading(2, "Notices", "notices"))
        notices = self.notes[self.targets["notices"].path]
        wanted = (paragraph(Span(notice, "quiet")) for notice in self._roster.notices)
        notices += [notice for notice in wanted if notice not in notices]
        self.notes[HOME] += (Heading(2, "Contents"), Bullets(tuple(map(text, self._contents))))

    def _path(self, folder: str, name: str, extension: str = ".md") -> str:
        return f"{folder}{self._stems[folder].new(name)}{extension}"


def _stat_blocks(names: Sequence[str]) -> Paragraph:
    return paragraph(bold("Stat blocks:"), " ", monster_links(names), ".")
