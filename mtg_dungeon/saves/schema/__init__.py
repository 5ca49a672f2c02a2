"""The shape of each stored file, kept apart from the working classes.

A field's name, place and default here are the file's: its key, the order in which it is written,
and what a missing key means. When a working class changes:

- A renamed field keeps its name here, and gains `Field(alias="its_new_name")`.
- A new field that is not to be stored is listed in `derived`, and has a default or is computed.
- A new field that is to be stored is added here. Then raise the format's version, and add a
  migration from the old one.

tests/saves/test_schema.py fails until one of these is done.
"""
