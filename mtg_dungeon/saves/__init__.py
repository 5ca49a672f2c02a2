"""The files that users keep, and the migrations that bring old ones up to date."""
