"""The drawing of each emblem, about the origin and within 50 units of it either way."""

from typing import NamedTuple

from mtg_dungeon.book.tables.emblems import Emblem


class Drawing(NamedTuple):
    """A silhouette as SVG paths. Where two outlines of one shape overlap, there is a hole."""

    shapes: tuple[str, ...]
    lines: str = ""
    pen: int = 7  # the width of its lines
    is_half: bool = False  # it is the right half, and the left is its mirror image
    turn: int = 0  # degrees clockwise


def _disc(x: int, y: int, r: int) -> str:
    """Return the outline of a circle."""
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


def _whole(*shapes: str, lines: str = "", pen: int = 7, turn: int = 0) -> Drawing:
    """Return a drawing that is given in full."""
    return Drawing(shapes, lines, pen, turn=turn)


def _mirrored(*shapes: str, lines: str = "", pen: int = 7, turn: int = 0) -> Drawing:
    """Return a drawing that is given by its right half."""
    return Drawing(shapes, lines, pen, is_half=True, turn=turn)


# fmt: off
DRAWINGS: dict[Emblem, Drawing] = {
    "anchor": _mirrored("M44 4L44 28L25 15Z", lines="M0-46a9 9 0 0 1 0 18V42Q28 40 37 16M0-14H20", pen=8),
    "angel": _mirrored(_disc(0, -17, 9), "M0-5H7L17 46H0Z", "M11-4Q20-28 48-34Q49-18 39-10L46-10Q43 2 33 6L39 8Q33 20 19 22Z", lines="M0-45a15 6 0 0 1 0 12", pen=4),
    "axe": _mirrored("M0-27Q16-27 25-44Q54-16 25 12Q16-7 0-7Z", lines="M0-40V48", pen=9, turn=25),
    "bat": _mirrored("M0-18H5L15-33L14-10Q14 18 0 27Z" + _disc(6, -7, 2), "M12-4L31-30Q50-12 48 22Q41 6 33 17Q26 2 19 13Q15 7 9 10Z", lines="M5 20L9 33", pen=4),
    "bear": _mirrored("M0-32Q36-32 41 8Q40 40 0 42V34Q17 34 17 19Q16 3 0 3Z" + _disc(17, -7, 5), _disc(30, -29, 14) + _disc(32, -31, 5), "M0 11H8Q7 20 0 22Z"),
    "beetle": _mirrored("M3-8H19Q27 34 3 42Z", "M0-28Q17-28 17-14H0Z", _disc(0, -29, 8), lines="M4-34Q15-36 15-46M15-18L31-22L36-33M20 4H35L43 12M17 22L31 30L33 42", pen=5),
    "bird": _mirrored("M0-12H8Q24-14 48-36Q49-18 39-10L46-8Q41 3 31 5L36 9Q26 19 10 16L8 22L20 42L8 39L0 47Z", "M0-38Q9-38 9-26L7-8H0Z", "M0-47L5-35H0Z"),
    "bow": _whole("M52 0L33-11V11Z", "M-28 0L-37-9H-49L-42 0L-49 9H-37Z", lines="M-8-46Q-6-38 4-32Q34 0 4 32Q-6 38-8 46L-22 0ZM-36 0H36", pen=6, turn=-45),
    "bull": _mirrored("M0-18H19L24 0L15 24Q24 45 0 45Z" + "M8-4L18-7L15 4Z" + _disc(8, 33, 3), "M16-19Q38-20 34-46Q58-12 20-6Z", "M22-2L40 2Q32 12 20 8Z"),
    "cat": _mirrored("M0-22Q10-22 16-19L36-42Q41-22 36-6Q44 30 0 38V23L8 14H0Z" + "M8 2Q13-10 27-7Q24 5 8 2Z", lines="M28 15L48 12M26 23L45 29", pen=4),
    "chalice": _mirrored("M0-20H31Q31 10 6 15V32L23 40V46H0Z", lines="M0-31V-46M15-30L21-42", pen=6),
    "chest": _mirrored("M0-34H26Q44-32 44-7H12V-14H0Z", "M12-1H44V36H0V17H12Z", "M0-9H7V12H0V5A3 3 0 0 0 0-1Z"),
    "claws": _whole("M-8-44Q-16-4-44 26Q-38-16-8-44Z", "M22-44Q10 8-24 46Q-14-6 22-44Z", "M44-26Q36 16 8 44Q16 4 44-26Z"),
    "crab": _mirrored("M0-4Q28-4 28 14Q22 32 0 32Z", "M34-13Q10-20 18-42L29-27L35-45Q54-28 34-13Z", lines="M22 4Q37 0 34-16M27 14L40 12L47 21M24 22L36 27L39 38M16 28L24 35V43M7-2V-11", pen=6),
    "crown": _mirrored("M0-30L17 0L41-20L33 22H0Z", "M0 28H33V38H0Z", _disc(0, -34, 7), _disc(41, -23, 6)),
    "demon": _mirrored("M0-22Q26-22 28 0L41-5L27 15L14 34L0 48V31Q12 29 16 18L0 23Z" + "M5 5L22-5L18 9Z", "M12-19Q30-26 27-48Q50-24 25-6Z"),
    "dinosaur": _whole("M-46-26Q-45-37-32-37H-18Q-6-36-4-20Q2-10 16-6Q32 0 49-10Q42 14 20 20L15 30L19 44H-4L7 37L0 22Q-14 16-19 3L-27 6L-30 12L-34 8L-30 1L-21-4L-23-11L-41-13L-27-20Z" + _disc(-22, -29, 3)),
    "dragon": _whole("M-48-10L-44-20L-24-24L-14-32L2-35L22-48L15-32L41-38L26-21L42-14L32-7L46 5L35 9L45 25L35 26L39 44H-8Q12 24 2 8L-12 11L-36 22L-41 16L-34 13L-33 7L-28 10L-14-4L-31-6L-35 0L-39-7Z" + "M-15-18L2-26L-2-16Z"),
    "eye": _mirrored("M0-26Q28-26 47 0Q28 26 0 26V18A18 18 0 0 0 0-18Z", "M0-14Q11 0 0 14Z", lines="M0-26V-44M19-21L28-37M0 26V44M19 21L28 37"),
    "faerie": _mirrored("M6-4Q16-42 45-38Q48-2 6 1Z" + _disc(30, -22, 6), "M6 6Q38 2 36 32Q14 44 6 6Z", _disc(0, -20, 7), lines="M0-8V30", pen=6),
    "fangs": _mirrored("M0-27Q9-39 19-34Q32-24 48-20Q46 38 0 40V27Q34 25 37-12H28L20 18L11-12H0Z"),
    "fish": _whole("M-48 2Q-32-20-10-21L8-37L10-17Q20-12 27-5L47-24L40 1L47 26L27 8Q18 16 6 20L4 33L-9 23Q-32 23-44 12L-30 6Z" + _disc(-27, -5, 4)),
    "flame": _whole("M2-48Q6-28 18-18Q24-22 24-30Q46 4 32 28Q24 42 8 45Q24 28 0 2Q-22 28-8 45Q-40 38-36 6Q-34-8-24-20Q-23-8-16-6Q-20-32 2-48Z"),
    "flask": _mirrored("M0 8H26Q28 37 0 38Z" + _disc(11, 20, 3), "M0-49H8L7-39H0Z", lines="M0-33H15M10-33V-16Q34-6 34 14Q32 46 0 46", pen=6),
    "frog": _mirrored("M0-20H26Q48-6 46 6Q24 17 0 17Z" + _disc(7, 2, 2), "M0 24Q24 24 44 14Q36 38 0 38Z", _disc(23, -25, 15) + _disc(23, -28, 6)),
    "ghost": _mirrored("M0-45Q29-45 30-10L45-4L31 12L35 45L22 34L11 45L0 35V13Q7 13 7 4Q7-5 0-5Z" + _disc(12, -19, 6)),
    "goblin": _mirrored("M0-30Q20-30 24-13L49-26Q46 4 25 8Q22 34 0 38V27Q13 26 17 13L11 16L8 22L5 17H0Z" + "M5-1L20-9Q18 5 5-1Z"),
    "golem": _mirrored("M0-46H13V-24H0Z" + "M3-38H9V-33H3Z", "M0-20H17V-28H34L40-14L22-8L16 14H0V2L7-6L0-14Z", "M28-5L41-9L47 20H28Z", "M3 18H17L23 46H5Z"),
    "hammer": _whole("M-30-42H30V-10H-30Z", "M-6-6H6L7 48H-7Z", turn=35),
    "hand": _whole("M-18-8H20L17 14L11 22V34H-12V22L-18 14Z", "M-42 46Q0 26 42 46Z", lines="M-14-6L-22-22L-21-33M-4-8L-7-28L-4-43M7-8L10-27L15-40M16-4L25-17L31-25M-14 12L-29 4L-34-5", pen=8),
    "hat": _whole("M-25 18L-8-34Q4-50 32-36Q16-36 12-26L25 18Z" + "M0-14L3-5L11-2L3 1L0 10L-3 1L-11-2L-3-5Z", "M-26 24H26L48 32Q0 50-48 32Z"),
    "helm": _mirrored("M0-46Q30-36 32-14L34 34L5 46V4L25 0V-11H0Z" + _disc(17, 16, 2) + _disc(17, 27, 2)),
    "hood": _mirrored("M0-47Q34-26 33 14L45 34Q22 45 0 45V30Q18 22 22 2Q16-16 0-21Z", "M4 3L15-2L13 7Z"),
    "horse": _whole("M-42 6L-18-26L-16-46L-4-33Q38-30 38 44H-20Q-18 22 0 4Q-8 8-16 6L-30 19Q-42 17-42 6Z" + _disc(-14, -14, 4)),
    "leaf": _mirrored("M0-52Q46-8 3 34V18L19 0L16-4L3 8V-8L12-20L9-23L3-17L0-32Z", lines="M0 30V50", pen=6, turn=35),
    "lizard": _whole("M0-48Q14-36 7-24Q16-4 7 18Q6 40 32 34Q16 54 0 40Q-8 30-7 18Q-16-4-7-24Q-14-36 0-48Z", lines="M6-16L23-13L29-28M-6-16L-23-13L-29-28M6 10L22 8L30 20M-6 10L-22 8L-30 22", turn=20),
    "lute": _mirrored("M0-12Q25 6 25 27Q23 49 0 49V36H10V31H0V22A8 8 0 0 0 0 6Z", "M0-52H8V-35H4V-6H0Z", turn=40),
    "mask": _mirrored("M0-34Q20-34 36-42Q46 30 0 46V31Q16 29 21 12Q10 19 0 19Z" + "M7-8Q16-24 29-11Q18-4 7-8Z"),
    "mushroom": _mirrored("M0-42Q42-40 46 4H0Z" + _disc(27, -9, 5) + _disc(11, -24, 6), "M0 10H11L17 39Q10 45 0 45Z"),
    "octopus": _mirrored("M0-46Q26-46 25-20Q24-8 18 4H0Z" + _disc(10, -11, 5), lines="M16 0Q34 12 42 0Q46-8 40-14M12 4Q18 28 34 28Q42 27 42 20M5 4Q4 44 20 43"),
    "ogre": _mirrored("M0-42Q24-42 28-16L41-19L34 2Q46 42 0 43V29H26L23 4L14 21H0Z" + "M5-10L22-17L19-5Z"),
    "ooze": _whole("M-46 36Q-50 24-36 20Q-36-34 0-34Q34-34 34 16Q50 22 46 34Q40 40 26 36Q20 48 10 38Q-4 34-12 42Q-24 46-28 37Z" + _disc(-12, -6, 7) + _disc(13, -2, 5), _disc(35, -36, 5)),
    "paw": _mirrored("M0-2Q12-2 18 12Q36 24 27 38Q20 44 0 37Z", "M13-44Q26-34 23-19Q15-6 6-17Q2-32 13-44Z", "M40-22Q48-8 42 3Q32 12 27 1Q27-14 40-22Z"),
    "person": _mirrored(_disc(0, -22, 20), "M0 4Q38 4 39 42H0Z"),
    "rat": _whole("M-48 8L-26-10Q-12-10-4-18Q32-28 36 8Q34 20 20 20H-24Z" + _disc(-28, 3, 3), _disc(-19, -18, 10), lines="M34 8Q50 16 42 30Q34 40 0 38M-16 18L-22 26M14 18L8 26", pen=5),
    "scroll": _whole("M-24-42H28Q22-38 22-28V22H-16V34Q-17 42-24 42Q-32 41-32 32V-32Q-32-40-24-42Z" + "M-22-26H12V-21H-22ZM-22-12H12V-7H-22ZM-22 2H2V7H-22Z", "M27-24V-30Q28-42 35-42Q44-40 43-24Z", "M-11 27H36Q37 42 26 42H-16Q-10 38-11 27Z"),
    "skull": _mirrored("M0-44Q38-44 38-8Q38 12 23 20V42H15V30H11V42H3V30H0V20H7L0 7Z" + _disc(17, -6, 10)),
    "snake": _whole("M-2-42Q-22-50-36-31Q-22-17-2-26Z" + _disc(-19, -35, 2), "M-22 28Q-36 30-46 18Q-42 42-20 41Z", lines="M-4-34Q26-36 24-18Q22-8 0-4Q-20 2-12 10Q-4 14 18 10Q38 12 34 26Q30 36-20 35", pen=13),
    "spider": _mirrored(_disc(0, 17, 16), _disc(0, -9, 10), lines="M6-14L18-27L14-45M8-9L31-17L37-34M8-3L34 1L45 17M10 4L28 20L27 43", pen=6),
    "stag": _mirrored("M0-6H13L33-8Q28 5 16 6L8 42L0 46Z" + _disc(8, 11, 2), lines="M7-6Q12-20 28-22Q42-26 42-42M14-17L10-34M28-22L26-43M34-24L46-19", pen=6),
    "star": _mirrored("M0-49L8-18L30-30L18-8L49 0L18 8L30 30L8 18L0 49V8A8 8 0 0 0 0-8Z"),
    "swords": _mirrored("M42-42L39-27L-14 24L-24 14L27-39Z", lines="M-32 8L-8 32M-20 20L-37 37"),
    "tree": _mirrored("M0-46Q18-47 23-31Q42-30 39-12Q50 0 37 12Q24 19 8 12Q6 34 24 45H0Z" + "M6-10L20-16L17-6Z"),
    "trident": _mirrored("M0-49L9-30H0Z", "M29-42L38-22H21Z", lines="M0-32V46M29-24Q30 6 0 6", pen=8),
    "turtle": _mirrored("M0-24Q27-22 27 6Q25 34 0 36V22L14 14V-2L0-10Z", "M0-4L9 1V11L0 16Z", _disc(0, -36, 10), "M22-21Q42-28 47-4L31-9Z", "M27 24Q40 32 35 44L19 34Z"),
    "wall": _mirrored("M0-38H9V-24H22V-38H41V-8H0Z", "M3-2H41V17H3Z", "M0 23H18V42H0Z", "M24 23H41V42H24Z"),
    "wave": _whole("M-46 38Q-40-38 8-38Q38-38 42-10Q28-22 14-14Q0-2 12 14Q26 28 46 20V38Z" + "M-24 22Q-24-14 0-25Q-16-6-16 22Z"),
    "wheel": _whole(_disc(0, 0, 44) + _disc(0, 0, 32), _disc(0, 0, 11), lines="M0-36V36M-36 0H36M-25-25L25 25M25-25L-25 25", pen=6),
    "wolf": _mirrored("M0-22H12L33-47L37-12L45 8L33 9L35 19L17 25L10 43L0 47V38L7 30H0Z" + "M7 4L25-7L20 6Z"),
}
# fmt: on
