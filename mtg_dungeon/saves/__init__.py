"""The files that users keep, and the migrations that bring old ones up to date.

`schema` says what each file holds. `adventure`, `game` and `batch_record` each read one kind of
file: `versions` brings its JSON up to date, the schema validates it, and it is then converted to
the working classes, which are those that the rest of the program uses.
"""
