"""Maps: inked as SVG, as PNG, and in characters."""
