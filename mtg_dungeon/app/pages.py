"""Turning an adventure's book into the values that the front end lays out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby

from mtg_dungeon.app import page_views as views
from mtg_dungeon.app.replies import AdventureView, TextView
from mtg_dungeon.book import page
from mtg_dungeon.book.campaign import build_campaign_page
from mtg_dungeon.book.dungeon import build_dungeon_page
from mtg_dungeon.book.page import Editable, Heading, Part, Span, Text, mark_editable, text
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.rendering.anchor_ids import id_of, id_suffix_of
from mtg_dungeon.rendering.emblems import draw_emblem
from mtg_dungeon.rendering.html.helpers import describe_corner
from mtg_dungeon.rendering.maps.inline import draw_linked_map

# A book's advice names the command's flags, where the app has its own choices.
_CHOICES = {
    "with --balance": "with tuned fights",
    "use --commander NAME": "name it under More choices",
}


def view_pages(adventure: Dungeon | Campaign, view: AdventureView) -> views.PagesView:
    """Return an adventure's book, in which each text that its `view` lists can be edited."""
    if isinstance(adventure, Campaign):
        cover, *parts = build_campaign_page(adventure, explain=False)
    else:
        cover, *parts = build_dungeon_page(adventure, explain=False)
    assert isinstance(cover, page.Cover)
    writer = _SectionWriter(_list_texts(view))
    return views.PagesView(
        title=writer.write_name(Editable("title", cover.title)),
        subtitle=cover.subtitle,
        lines=[writer.write_text(line) for line in cover.lines],
        sections=[writer.write_section(*each) for each in _cut_at_headings(parts)],
        maps=[_view_map(p) for p in parts if isinstance(p, page.Picture) and not p.players],
    )


class _SectionWriter:
    """A writer of a book's sections, in order, which follows the level that they are in."""

    def __init__(self, texts: Iterable[TextView]) -> None:
        self._texts = {(each.part, each.room, each.item, each.depth): each for each in texts}
        self._depth: int | None = None
        self._spare_ids = (f"section-{number}" for number in count(1))

    def write_section(self, heading: Heading, parts: Sequence[Part]) -> views.SectionView:
        """Return a heading with its parts. A room always has words to read out, if only blank."""
        if heading.level <= 2:
            self._depth = heading.anchor.number if heading.anchor and heading.rank else None
        name = views.Run(spans=[views.SpanView(heading.name)])
        if heading.rank:
            name = self.write_name(Editable("title", heading.name))
        elif room := heading.room_number:
            name = self.write_name(Editable("name", heading.name, room))
            if not (parts and isinstance(parts[0], page.Aloud)):
                parts = (page.Aloud("", editable=Editable("read_aloud", "", room)), *parts)
        return views.SectionView(
            id=id_of(heading.anchor) or next(self._spare_ids),
            level=heading.level,
            name=name,
            rank=heading.rank,
            tags=list(heading.tags),
            grade=heading.grade,
            leader=heading.leader,
            room=heading.room_number,
            depth=self._depth,
            parts=[
                self._write_box(part) if isinstance(part, page.Box) else self._write_part(part)
                for part in parts
                if not isinstance(part, page.Picture | page.Chart | page.Cover | Heading)
            ],
        )

    def write_name(self, name: Editable) -> views.Run:
        """Return a title or a room's name, which is one run."""
        return views.Run(spans=[views.SpanView(name.words)], target=self._find_target(name))

    def write_text(self, spans: Text) -> list[views.Run]:
        """Return a text as runs, with one for each editable text in it."""
        return [
            views.Run(
                spans=list(map(_view_span, run)),
                target=self._find_target(editable) if editable else None,
            )
            for editable, run in groupby(spans, lambda span: span.editable)
        ]

    def _find_target(self, editable: Editable) -> views.Target | None:
        """Return what an edit of a text must name, or None if the adventure has no such text.

        That is so of the ties that a campaign prints among a room's features.
        """
        found = self._texts.get((editable.part, editable.room, editable.item, self._depth))
        if found is None or found.text != editable.words:
            return None
        return views.Target(**found.model_dump(exclude={"label"}))

    def _write_part(
        self, part: page.Paragraph | page.Aloud | page.Bullets | page.Grid
    ) -> views.ProseView | views.GridView:
        """Return the view of any part that a box may hold, or of words to read out."""
        match part:
            case page.Paragraph():
                lines = [self.write_text(part.text)]
                return views.ProseView(kind="paragraph", lines=lines, role=part.role)
            case page.Bullets():
                return views.ProseView(kind="bullets", lines=list(map(self.write_text, part.items)))
            case page.Aloud():
                spans = part.text or (Span(""),)
                spans = mark_editable(part.editable, spans) if part.editable else spans
                return views.ProseView(kind="aloud", lines=[self.write_text(spans)])
            case page.Grid():
                rows = [list(map(self.write_text, row)) for row in _list_rows(part)]
                return views.GridView(head=list(part.head), rows=rows)

    def _write_box(self, box: page.Box) -> views.BoxView:
        """Return the view of a box."""
        return views.BoxView(
            id=id_of(box.anchor),
            tone=box.tone,
            name=box.name,
            title=self.write_text(box.title),
            parts=list(map(self._write_part, box.parts)),
            card=box.room_card,
            emblem=draw_emblem(box.emblem) if box.emblem else "",
            original=[
                [
                    f"{face.name} {face.mana_cost}",
                    f"{face.type_line} {describe_corner(face)}",
                    *face.oracle_text.splitlines(),
                ]
                for face in box.printed
            ],
        )


def _view_span(span: Span) -> views.SpanView:
    """Return the view of a span. Unless a user may have written it, it names no flag."""
    words = span.words
    for flag, choice in () if span.editable else _CHOICES.items():
        words = words.replace(flag, choice)
    return views.SpanView(words, span.style, id_of(span.link))


def _list_texts(view: AdventureView) -> Iterator[TextView]:
    """Yield every text of an adventure that can be edited."""
    yield from view.texts
    for level in view.levels:
        yield from level.texts
        for room in level.rooms:
            yield from (*room.texts, *room.features)


def _cut_at_headings(parts: Iterable[Part]) -> list[tuple[Heading, list[Part]]]:
    """Return each heading with the parts before the next. Only a map comes before the first."""
    sections: list[tuple[Heading, list[Part]]] = []
    for part in parts:
        if isinstance(part, Heading):
            sections.append((part, []))
        elif sections:
            sections[-1][1].append(part)
    return sections


def _list_rows(grid: page.Grid) -> Iterator[list[Text]]:
    """Yield each row of a table as texts, with its link and its editable text in their cells."""
    for index, row in enumerate(grid.rows):
        cells = [text(cell) for cell in row]
        if grid.links:
            cells[grid.name_column] = text(Span(row[grid.name_column], link=grid.links[index]))
        if grid.editables:
            editable = grid.editables[index]
            cells[-1] = text(mark_editable(editable), row[-1].removeprefix(editable.words))
        yield cells


def _view_map(picture: page.Picture) -> views.MapView:
    """Return the game master's map of a level."""
    suffix = id_suffix_of(picture.depth)
    drawn = draw_linked_map(picture.dungeon, f"map{suffix}", suffix)
    return views.MapView(depth=picture.depth, svg=drawn.svg, legend=list(drawn.legend))
