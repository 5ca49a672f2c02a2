"""From a card to its entry: numbers by the dice chain, and rules text in the table's words."""
