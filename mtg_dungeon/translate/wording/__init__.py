"""Turns a parsed ability into the English that the game master reads.

`abilities.word_ability` is the way in. It picks a template from each phrasebook row that the parser
matched, and fills it; docs/phrasebook.md lists what a template may hold. The parse tree says most
of what is needed, but `abilities`, `aims`, `naming` and a few others also search the card's text.
"""
