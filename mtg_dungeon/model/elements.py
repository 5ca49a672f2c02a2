"""What each of Magic's colours stands for at the table."""

# A colour's element, the type of its damage, and what protection from it halves.
ELEMENTS = {
    "white": ("air", "lightning", "lightning and air"),
    "blue": ("water", "cold", "cold and water"),
    "black": ("death", "necrotic", "poison and necrotic"),
    "red": ("fire", "fire", "fire and heat"),
    "green": ("earth", "acid", "acid and stone"),
}
COLORLESS_DAMAGE = "force"
