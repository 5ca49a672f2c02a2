"""An adventure as a folder of linked notes for Obsidian."""

from mtg_dungeon.exports.obsidian.notes import Vault
from mtg_dungeon.exports.obsidian.statblock import monster_note
from mtg_dungeon.exports.obsidian.writer import NoteWriter
from mtg_dungeon.exports.roster.gather import roster_of
from mtg_dungeon.exports.subject import Files, Subject


def files(subject: Subject) -> Files:
    roster = roster_of(subject, may_be_empty=True)
    vault = Vault(subject.page, roster)
    notes = {
        path: NoteWriter(path, vault.targets).note(parts) for path, parts in vault.notes.items()
    }
    for name, creature in roster.creatures.items():
        path = vault.monsters[name]
        notes[path] = monster_note(creature, roster, NoteWriter(path, vault.targets))
    return {**notes, **vault.maps}
