"""The builder of the static site, and the files that only that site has."""
