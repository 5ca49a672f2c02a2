"""Printers, which set the pages that `book` composes: terminal, Markdown, HTML, PDF and maps.

A printer chooses only how a page looks. What it says, and every rule and number, is settled before.

The package is not called `render`, since importing it would then hide the public function.
"""
