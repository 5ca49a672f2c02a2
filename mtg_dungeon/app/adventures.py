"""Building, opening and editing adventures."""

from collections import OrderedDict
from hashlib import sha256

from mtg_dungeon.api.adventures import build_campaign, build_dungeon
from mtg_dungeon.api.editing import make_edits
from mtg_dungeon.app import requests
from mtg_dungeon.app.decks import load_deck
from mtg_dungeon.app.pages import view_pages
from mtg_dungeon.app.replies import Adventure
from mtg_dungeon.app.session import Session
from mtg_dungeon.app.views import view_adventure
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.saves.adventure import read_save
from mtg_dungeon.saves.json_text import as_json

_MOST_REMEMBERED = 8
# The last few adventures by their saves' digests, since reading one is much of an edit's time.
_remembered: OrderedDict[bytes, Dungeon | Campaign] = OrderedDict()


def build_adventure(request: requests.Build, session: Session) -> Adventure:
    """Build a dungeon or a campaign."""
    session("Reading the deck")
    deck = load_deck(request.deck, session, request.commanders)
    choices, seed = request.choices.model_dump(), request.seed or None
    session("Dealing the rooms and trying out the fights")
    # The view has the one warning that a build could give, on fights that do not suit.
    if request.levels is None:
        return _reply_with(build_dungeon(deck, seed=seed, **choices), request, session)
    campaign = build_campaign(deck, levels=request.levels, seed=seed, **choices)
    return _reply_with(campaign, request, session)


def open_adventure(request: requests.Open, session: Session) -> Adventure:
    """Open a save, which comes back in today's format."""
    return _reply_with(recall_save(request.save), request, session)


def edit_adventure(request: requests.ApplyEdits, session: Session) -> Adventure:
    """Make a request's edits."""
    adventure = recall_save(request.save)
    changed = make_edits(adventure, request.edits, session.open_cards, session.notes.append)
    return _reply_with(changed, request, session)


def recall_save(save: str) -> Dungeon | Campaign:
    """Return the adventure in a save's text. Raises `SaveError`."""
    data = save.encode()
    return _remembered.get(sha256(data).digest()) or read_save(data, "This file")


def _reply_with(
    adventure: Dungeon | Campaign,
    request: requests.Build | requests.Open | requests.ApplyEdits,
    session: Session,
) -> Adventure:
    """Return an adventure's save and view, and remember it for the next request."""
    save = as_json(adventure)
    digest = sha256(save.encode()).digest()
    _remembered[digest] = adventure
    _remembered.move_to_end(digest)
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.popitem(last=False)
    view = view_adventure(adventure, with_book=request.with_book, with_maps=request.with_maps)
    if request.with_pages:
        view = view.model_copy(update={"pages": view_pages(adventure, view)})
    return Adventure(save=save, view=view, notes=session.notes)
