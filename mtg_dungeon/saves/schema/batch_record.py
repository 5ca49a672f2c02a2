"""The stored shape of the record that a batch keeps in each folder."""

from pathlib import Path

from pydantic import ConfigDict, Field, field_validator

from mtg_dungeon.saves.schema.base import Stored


class StoredRecord(Stored):
    """What a batch wrote in one folder."""

    # A record says which files may be replaced, so one that looks odd in any way is not trusted.
    model_config = ConfigDict(extra="forbid")

    origin: str = ""
    seed: str = ""
    fingerprint: str = ""
    formats: dict[str, list[str]] = Field(default_factory=dict)
    files: dict[str, list[str]] = Field(default_factory=dict)
    entry: dict[str, str] = Field(default_factory=dict)

    @field_validator("files")
    @classmethod
    def _check_files_are_inside(cls, files: dict[str, list[str]]) -> dict[str, list[str]]:
        """Return the files, or raise `ValueError` if one's name leads out of the folder."""
        for name in files:
            if Path(name).anchor or ".." in Path(name).parts:
                raise ValueError(f"{name} is outside the folder")
        return files
