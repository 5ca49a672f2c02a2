"""Build the app as a folder of static files. It needs Node, npm and pip."""

import argparse
from pathlib import Path

from mtg_dungeon.cards.scryfall.session import API_URL
from static_site.build import build_site

parser = argparse.ArgumentParser(prog="python -m static_site", description=__doc__)
parser.add_argument("folder", type=Path, nargs="?", default=Path("site"))
parser.add_argument("--scryfall", default=API_URL, help="the address at which to ask for cards")
args = parser.parse_args()
build_site(args.folder, args.scryfall)
print(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {args.folder}")
